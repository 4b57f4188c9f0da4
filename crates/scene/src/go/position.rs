//! Which points hold stones.

use glam::{IVec2, Vec2, ivec2};

use crate::{Chance, texture::noise};

/// The stones on a board's points. They need not be those of a legal game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    columns: usize,
    /// Row by row: `.`, `K` or `W`.
    points: Vec<char>,
}

impl Position {
    /// From rows joined by `/`, in which each point is `.`, `K` or `W`.
    pub fn from_grid(grid: &str) -> Self {
        let columns = grid.find('/').unwrap_or(grid.len());
        Self { columns, points: grid.chars().filter(|&point| point != '/').collect() }
    }

    /// Anything from an empty board to a full one, in scattered stones, groups or solid areas.
    pub fn random(chance: &mut Chance, lines: IVec2) -> Self {
        let fullness = match chance.count(0..20) {
            0 => 0.0,
            1..=4 => chance.scale(0.02..0.25),
            5..=16 => chance.within(0.25..0.95),
            _ => 2.0,
        };
        let (origins, patchiness) =
            ([(); 2].map(|()| chance.offset(500.0)), chance.within(0.0..1.0));
        let (frequency, mixing) = (chance.scale(0.12..0.9), chance.scale(0.2..2.5));
        let point = |index: i32| {
            let place = ivec2(index % lines.x, index / lines.x).as_vec2();
            let crowding = 1.0 + 1.5 * patchiness * noise(origins[0] + 0.25 * place);
            match chance.odds(fullness * crowding) || fullness > 1.0 {
                false => '.',
                true if noise(origins[1] + frequency * place) > chance.around(mixing) => 'K',
                true => 'W',
            }
        };
        Self {
            columns: lines.x as usize,
            points: (0..lines.element_product()).map(point).collect(),
        }
    }

    /// How many lines there are, across and down.
    pub fn lines(&self) -> IVec2 {
        ivec2(self.columns as i32, (self.points.len() / self.columns) as i32)
    }

    /// `.`, `K` or `W`, or `None` off the board.
    pub fn at(&self, place: IVec2) -> Option<char> {
        let is_on_board = place.cmpge(IVec2::ZERO).all() && place.cmplt(self.lines()).all();
        is_on_board.then(|| self.points[place.y as usize * self.columns + place.x as usize])
    }

    /// Its rows, joined by `/`.
    pub fn grid(&self) -> String {
        self.points.chunks(self.columns).map(String::from_iter).collect::<Vec<_>>().join("/")
    }

    /// The place of each stone, and whether it is white.
    pub(super) fn stones(&self) -> impl Iterator<Item = (Vec2, bool)> {
        let place =
            |index: usize| Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
        let stones = self.points.iter().enumerate().filter(|&(_, &point)| point != '.');
        stones.map(move |(index, &point)| (place(index), point == 'W'))
    }
}
