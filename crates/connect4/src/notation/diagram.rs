//! A board drawn as text, which can be read back.

use crate::{Colour, sized::Grid};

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
        arrow: Option<usize>,
        marked: &[[usize; 2]],
        paint: impl Fn(Colour, &str) -> String,
    ) -> String {
        let [left, floor, right, pointer] = TRIMMINGS;
        let columns = self.size().columns();
        let cell = |&place: &[usize; 2]| {
            let [open, close] = if marked.contains(&place) { BRACKETS } else { [' '; 2] };
            let text = format!("{open}{}{close}", self.get(place).map_or(HOLE, Colour::letter));
            self.get(place).map_or(text.clone(), |colour| paint(colour, &text))
        };
        let row = |places: &[[usize; 2]]| {
            format!("{WALL}{}{WALL}\n", places.iter().map(cell).collect::<String>())
        };
        let rows: String = self.places().collect::<Vec<_>>().chunks(columns).map(row).collect();
        let above = arrow.map_or(String::new(), |column| format!("{pointer:>0$}\n", 3 * column));
        let numbers: String = (1..=columns).map(|column| format!("{column:3}")).collect();
        format!("{above}{rows}{left}{}{right}\n{numbers}", floor.to_string().repeat(3 * columns))
    }
}
