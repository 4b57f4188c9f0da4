//! Which disc rests where.

use boardlens_connect4::{Cell, Colour, Grid};
use glam::{IVec2, ivec2};

use crate::{Board, Chance, Discs};

/// A set has 21 discs of each colour, and perhaps a few spares.
const MOST_OF_A_COLOUR: usize = 25;

impl Discs {
    /// Only gravity can show that a board is upside down, which takes a few unfinished columns.
    pub(crate) fn show_which_way_is_up(&self, board: &Board) -> bool {
        self.columns
            .iter()
            .filter(|stack| (1..board.holes.y as usize).contains(&stack.len()))
            .count()
            > 2
    }

    /// The board as a reader should report it. Colours without names are called red and yellow.
    pub fn grid(&self) -> Grid {
        let names = self.names.unwrap_or([Colour::Red, Colour::Yellow]);
        let mut grid = Grid::EMPTY;
        for cell in Cell::all() {
            let column = self.columns.get(cell.column().index());
            grid[cell] =
                column.and_then(|stack| stack.get(cell.row())).map(|&player| names[player]);
        }
        grid
    }

    /// Whose disc rests in a hole, given as a column and a row from the top.
    pub fn player_at(&self, board: &Board, hole: IVec2) -> Option<usize> {
        let height = usize::try_from(board.holes.y - 1 - hole.y).ok()?;
        self.columns.get(usize::try_from(hole.x).ok()?)?.get(height).copied()
    }
}

pub(crate) fn random_columns(chance: &mut Chance, holes: IVec2) -> Vec<Vec<usize>> {
    let IVec2 { x: width, y: height } = holes.max(ivec2(1, 1));
    let (width, height) = (width as usize, height as usize);
    let total = match chance.count(0..20) {
        0..=1 => 0,
        2 => width * height,
        3..=6 => chance.count(1..6).min(width * height),
        _ => chance.count(1..(width * height).max(2)),
    };
    let (by_turns, share) = (chance.odds(0.6), chance.within(-0.12..1.12));
    let appeal: Vec<f32> = (0..width).map(|_| chance.scale(0.05..1.0)).collect();
    let mut columns = vec![Vec::new(); width];
    let (mut placed, first) = (0, chance.count(0..2));
    while placed < total {
        let column = chance.count(0..width);
        if columns[column].len() < height && chance.odds(appeal[column]) {
            let player =
                if by_turns { (placed + first) % 2 } else { usize::from(chance.odds(share)) };
            let used_up = columns.iter().flatten().filter(|&&other| other == player).count()
                == MOST_OF_A_COLOUR;
            columns[column].push(if used_up { 1 - player } else { player });
            placed += 1;
        }
    }
    columns
}
