//! A board drawn as text, which can be read back.

use crate::{COLUMNS, Cell, Colour, Column, Grid};

pub(super) const HOLE: char = '·';
pub(super) const WALL: char = '│';
/// Around a marked disc.
pub(super) const BRACKETS: [char; 2] = ['[', ']'];
/// The floor's left end, middle and right end; and the arrow.
pub(super) const TRIMMINGS: [char; 4] = ['└', '─', '┘', '▼'];

impl Grid {
    /// The board in a frame, with an arrow over a column and brackets around the `marked` discs.
    /// `paint` may dress up the three characters of each disc.
    pub fn diagram(
        &self,
        arrow: Option<Column>,
        marked: &[Cell],
        paint: impl Fn(Colour, &str) -> String,
    ) -> String {
        let [left, floor, right, pointer] = TRIMMINGS;
        let cell = |&cell: &Cell| {
            let [open, close] = if marked.contains(&cell) { BRACKETS } else { [' '; 2] };
            let text = format!("{open}{}{close}", self[cell].map_or(HOLE, Colour::letter));
            self[cell].map_or(text.clone(), |colour| paint(colour, &text))
        };
        let row = |cells: &[Cell]| {
            format!("{WALL}{}{WALL}\n", cells.iter().map(cell).collect::<String>())
        };
        let rows: String = Cell::all().collect::<Vec<_>>().chunks(COLUMNS).map(row).collect();
        let above =
            arrow.map_or(String::new(), |column| format!("{pointer:>0$}\n", 3 * column.number()));
        let numbers: String = Column::ALL.iter().map(|column| format!("  {column}")).collect();
        format!("{above}{rows}{left}{}{right}\n{numbers}", floor.to_string().repeat(3 * COLUMNS))
    }
}
