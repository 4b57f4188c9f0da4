//! A Connect Four board as text. Discs are letters, so it reads without colour too.

use std::fmt::Write;

use boardlens_connect4::{COLUMNS, Cell, Colour, Column, Grid};
use clap::builder::styling::{AnsiColor, Style};

fn style(colour: Colour) -> Style {
    let paper = match colour {
        Colour::Red => AnsiColor::Red,
        Colour::Yellow => AnsiColor::BrightYellow,
        Colour::Orange => AnsiColor::BrightRed,
        Colour::Green => AnsiColor::Green,
        Colour::Blue => AnsiColor::Blue,
        Colour::White => AnsiColor::BrightWhite,
        _ => AnsiColor::Black,
    };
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
