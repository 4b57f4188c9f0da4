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
    /// Every group of stones has a liberty.
    Go,
}

named!(Game, "game", {
    Gomoku => "gomoku",
    Knights => "knights",
    KnightsAltered => "knights-altered",
    Go => "go",
});

const LINES: &[Step] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
const KNIGHT_MOVES: &[Step] = &[(1, 2), (2, 1), (1, -2), (2, -1)];

impl Game {
    /// What people call the game, within a sentence.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Gomoku => "gomoku",
            Self::Knights | Self::KnightsAltered => "knights",
            Self::Go => "Go",
        }
    }

    /// The rule, as a sentence.
    pub const fn rule_in_words(self) -> &'static str {
        match self {
            Self::Gomoku => "No player has five in a row.",
            Self::Knights => "No knight attacks another player's.",
            Self::KnightsAltered => "No knight attacks one of its own.",
            Self::Go => "Every group has a liberty, so nothing is captured.",
        }
    }

    /// Whether its pieces are knights in squares, and not stones on the crossings of lines.
    pub const fn is_chess(self) -> bool {
        match self {
            Self::Knights | Self::KnightsAltered => true,
            Self::Gomoku | Self::Go => false,
        }
    }

    /// The share of its cell that a piece hides, as pieces are drawn and made.
    pub const fn coverage(self) -> f64 {
        if self.is_chess() { 0.65 } else { 0.74 }
    }

    pub(crate) const fn rule(self) -> Rule {
        match self {
            Self::Go => Rule { steps: &[], ban: Ban::Capture, breach: "a group has no liberty" },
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

/// A game's rule. Most forbid something on every *run*: a few cells, each one step from the last.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    /// Each step leads to a later cell; its opposite would give the same runs.
    pub steps: &'static [Step],
    pub ban: Ban,
    /// What to call a run that breaks the rule.
    pub breach: &'static str,
}

/// What a board must not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ban {
    /// One player's pieces on all cells of a run.
    OnePlayer { length: usize },
    /// Different players' pieces on the two cells of a run.
    TwoPlayers,
    /// Not a matter of runs: a group without a liberty. Relaxations leave this rule out.
    Capture,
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
    /// Whether inequalities on runs say all that the rule does.
    pub fn is_linear(self) -> bool {
        match self.ban {
            Ban::OnePlayer { .. } | Ban::TwoPlayers => true,
            Ban::Capture => false,
        }
    }

    pub fn length(self) -> usize {
        match self.ban {
            Ban::OnePlayer { length } => length,
            Ban::TwoPlayers | Ban::Capture => 2,
        }
    }

    /// How many rows or columns apart two cells of any game's run can be.
    pub fn longest_reach() -> usize {
        let of = |rule: Self| {
            let step = rule.steps.iter().map(|&(down, right)| down.abs().max(right.abs())).max();
            step.unwrap_or(0) as usize * (rule.length() - 1)
        };
        Game::ALL.iter().map(|game| of(game.rule())).max().unwrap_or(0)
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

    /// The cells of each place where a board breaks the rule.
    pub fn breaches(self, shape: Shape, shades: &[u8], empty: u8) -> Vec<Vec<usize>> {
        let broken = |run: &Run| {
            let (first, mut rest) =
                (shades[run.first], run.cells().skip(1).map(|cell| shades[cell]));
            match self.ban {
                Ban::OnePlayer { .. } => rest.all(|shade| shade == first),
                Ban::TwoPlayers => rest.all(|shade| shade != first && shade != empty),
                Ban::Capture => false,
            }
        };
        match self.ban {
            Ban::Capture => crate::liberty::captured_groups(shape, shades, empty),
            Ban::OnePlayer { .. } | Ban::TwoPlayers => self
                .runs_from(shape, |first| shades[first] != empty)
                .filter(broken)
                .map(|run| run.cells().collect())
                .collect(),
        }
    }
}
