//! The arithmetic of scores.
//!
//! A score is for the side to move: 0 for a draw, more for a sooner win, and the negative for a loss.
//! On the standard board a win scores 22 less the winner's discs.

use std::ops::Neg;

/// What a win is worth to its winner if it leaves this many cells empty.
#[inline(always)]
pub(crate) const fn win_leaving(empty: i32) -> i32 {
    (empty >> 1) + 1
}

/// How many more discs the winner drops, when the mover has this score and so many cells are empty.
pub(crate) fn discs_to_win(score: i32, empty: i32) -> usize {
    let beyond = win_leaving(empty + i32::from(score > 0));
    (beyond as usize).saturating_sub(score.unsigned_abs() as usize)
}

/// How a game ends for the side to move, with best play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

boardlens_names::choices!(Prospect, { Loss => "loss", Draw => "draw", Win => "win" });

impl Prospect {
    /// What a score comes to.
    pub const fn of(score: i32) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// What is known of a score. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { lower: -64, upper: 64 };

    pub const fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub fn prospect(self) -> Option<Prospect> {
        Some(Prospect::of(self.lower)).filter(|&least| least == Prospect::of(self.upper))
    }

    /// The bound that says whether the score reaches `goal`, if one does.
    #[inline(always)]
    pub fn deciding(self, goal: i32) -> Option<i32> {
        if self.lower >= goal {
            Some(self.lower)
        } else {
            (self.upper < goal).then_some(self.upper)
        }
    }

    /// With what a search for `goal` has `found`.
    #[inline(always)]
    pub fn narrowed(self, goal: i32, found: i32) -> Self {
        if found >= goal { Self { lower: found, ..self } } else { Self { upper: found, ..self } }
    }
}

/// The same knowledge, from the other side.
impl Neg for Bounds {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
