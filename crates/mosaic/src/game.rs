//! The games. Each rule is stated here once; the checker and every solver derive theirs from it.

use crate::{
    board::{Shape, Step},
    names::named,
};

/// The game whose rule a mosaic keeps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// No player has five stones in a row, column or diagonal.
    #[default]
    Gomoku,
    /// No knight attacks another player's.
    Knights,
    /// No knight attacks one of its own player's.
    KnightsAltered,
}

named!(Game, "game", {
    Gomoku => "gomoku",
    Knights => "knights",
    KnightsAltered => "knights-altered",
});

const LINES: &[Step] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
const KNIGHT_MOVES: &[Step] = &[(1, 2), (2, 1), (1, -2), (2, -1)];

impl Game {
    pub(crate) const fn rule(self) -> Rule {
        match self {
            Self::Gomoku => {
                Rule { steps: LINES, ban: Ban::OnePlayer { length: 5 }, breach: "five in a row" }
            }
            Self::Knights => Rule {
                steps: KNIGHT_MOVES,
                ban: Ban::TwoPlayers,
                breach: "knights of two players attack each other",
            },
            Self::KnightsAltered => Rule {
                steps: KNIGHT_MOVES,
                ban: Ban::OnePlayer { length: 2 },
                breach: "knights of one player attack each other",
            },
        }
    }
}

/// A rule that forbids something on every *run*: a few cells, each one step from the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    /// Each step leads to a later cell; its opposite would give the same runs.
    pub steps: &'static [Step],
    pub ban: Ban,
    /// What to call a run that breaks the rule.
    pub breach: &'static str,
}

/// What a run must not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ban {
    /// One player's pieces on all of its cells.
    OnePlayer { length: usize },
    /// Different players' pieces on its two cells.
    TwoPlayers,
}

/// Cells at equal distances in the row-by-row numbering.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: usize,
    pub stride: usize,
    pub length: usize,
}

impl Run {
    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |along| self.first + along * self.stride)
    }
}

impl Rule {
    pub fn length(self) -> usize {
        match self.ban {
            Ban::OnePlayer { length } => length,
            Ban::TwoPlayers => 2,
        }
    }

    /// Every run that fits on the board.
    pub fn runs(self, shape: Shape) -> impl Iterator<Item = Run> {
        self.runs_from(shape, |_| true)
    }

    /// The runs whose first cell is `wanted`.
    pub fn runs_from(
        self,
        shape: Shape,
        wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = Run> {
        let length = self.length();
        (0..shape.cells()).filter(move |&first| wanted(first)).flat_map(move |first| {
            self.steps.iter().filter_map(move |&step| {
                let last = shape.walk(first, step, length as isize - 1)?;
                Some(Run { first, stride: (last - first) / (length - 1), length })
            })
        })
    }

    pub fn is_broken(self, run: Run, shades: &[u8], empty: u8) -> bool {
        let (first, mut rest) = (shades[run.first], run.cells().skip(1).map(|cell| shades[cell]));
        first != empty
            && match self.ban {
                Ban::OnePlayer { .. } => rest.all(|shade| shade == first),
                Ban::TwoPlayers => rest.all(|shade| shade != first && shade != empty),
            }
    }
}
