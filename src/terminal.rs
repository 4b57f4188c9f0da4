//! A Connect Four board as text. Discs are letters, so it reads without colour too.

use std::fmt::Write;

use boardlens_connect4::{COLUMNS, Cell, Colour, Column, Grid};
use clap::builder::styling::{Ansi256Color, AnsiColor, Style};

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
pub fn board(grid: &Grid, arrow: Option<Column>, marked: &[Cell]) -> String {
    let mut text =
        arrow.map_or(String::new(), |column| format!("{}▼\n", " ".repeat(2 + 3 * column.index())));
    for cell in Cell::all() {
        if cell.column().index() == 0 {
            text.push('│');
        }
        let (open, close) = if marked.contains(&cell) { ('[', ']') } else { (' ', ' ') };
        let (letter, style) =
            grid[cell].map_or(('·', Style::new()), |colour| (colour.letter(), style(colour)));
        let _ = write!(text, "{style}{open}{letter}{close}{style:#}");
        if cell.column().number() == COLUMNS {
            text.push_str("│\n");
        }
    }
    let numbers: String = Column::ALL.iter().map(|column| format!("  {column}")).collect();
    text + &format!("└{}┘\n{numbers}", "─".repeat(3 * COLUMNS))
}
