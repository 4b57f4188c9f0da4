//! What goes to standard output: a line of JSON, or a Connect Four board in the terminal's colours.

use std::io::{self, Write};

use boardlens_app::connect4::{Colour, sized::Grid};
use clap::builder::styling::{Ansi256Color, AnsiColor, Style};
use serde::Serialize;

/// Prints a reply as one line, at once.
pub fn print_json(reply: &impl Serialize) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", serde_json::to_string(reply)?)?;
    out.flush()
}

fn style(colour: Colour) -> Style {
    // The nearest of the 6×6×6 colours that every terminal has.
    let level = |channel: u8| channel.saturating_sub(35) / 40;
    let paper = Ansi256Color(
        16 + colour.srgb().into_iter().fold(0, |sum, channel| 6 * sum + level(channel)),
    );
    let ink = if colour.is_dark() { AnsiColor::BrightWhite } else { AnsiColor::Black };
    ink.on(paper).bold()
}

/// The board, with an arrow over the column to play and brackets around the `marked` discs.
/// Discs are letters, so it reads without colour too.
pub fn board(grid: &Grid, arrow: Option<usize>, marked: &[[usize; 2]]) -> String {
    grid.diagram(arrow, marked, |colour, disc| format!("{0}{disc}{0:#}", style(colour)))
}
