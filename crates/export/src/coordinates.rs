//! What a mosaic's cells are called, as its game calls them.

use boardlens_mosaic::Point;

use crate::geometry::Geometry;

impl Geometry {
    /// A column's letters on its own board. After Z comes AA.
    pub fn column_name(self, col: usize) -> String {
        let alphabet = self.look.column_letters.as_bytes();
        let places = std::iter::successors(Some(self.on_board(0, col)), |rest| {
            (rest / alphabet.len()).checked_sub(1)
        });
        let letters: Vec<char> =
            places.map(|rest| alphabet[rest % alphabet.len()].into()).collect();
        letters.into_iter().rev().collect()
    }

    /// A row's number on its own board, from 1 at the bottom.
    pub fn row_number(self, row: usize) -> usize {
        self.lines[1] - self.on_board(1, row)
    }

    pub fn name(self, point: Point) -> String {
        format!("{}{}", self.column_name(point.col), self.row_number(point.row))
    }
}
