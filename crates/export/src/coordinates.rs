//! What a mosaic's cells are called, as its game calls them.

use boardlens_mosaic::{Game, Point};

use crate::geometry::Geometry;

/// The letters of a board's column, counted from zero. After Z comes AA.
pub fn column_name(game: Game, col: usize) -> String {
    letters(game.look().column_letters, col)
}

fn letters(alphabet: &str, col: usize) -> String {
    let alphabet = alphabet.as_bytes();
    let places = std::iter::successors(Some(col), |rest| (rest / alphabet.len()).checked_sub(1));
    let letters: Vec<char> = places.map(|rest| alphabet[rest % alphabet.len()].into()).collect();
    letters.into_iter().rev().collect()
}

impl Geometry {
    /// A column's letters on its own board.
    pub fn column_name(self, col: usize) -> String {
        letters(self.look.column_letters, self.on_board(0, col))
    }

    /// A row's number on its own board, from 1 at the bottom.
    pub fn row_number(self, row: usize) -> usize {
        self.lines[1] - self.on_board(1, row)
    }

    pub fn name(self, point: Point) -> String {
        format!("{}{}", self.column_name(point.col), self.row_number(point.row))
    }
}
