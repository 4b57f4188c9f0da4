//! A target, the rules and an objective, together.

use crate::{Board, Objective, Rules, Target, board::Shape};

/// Everything that decides which board is best.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub(crate) target: Target,
    pub(crate) rules: Rules,
    pub(crate) objective: Objective,
}

impl Problem {
    /// Any objective works with any rules.
    pub fn new(target: Target, rules: Rules, objective: Objective) -> Self {
        Self { target, rules, objective }
    }

    /// What the board should look like.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// What makes a board legal.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How error is measured.
    pub fn objective(&self) -> Objective {
        self.objective
    }

    pub(crate) fn shape(&self) -> Shape {
        self.target.shape
    }

    /// The board without pieces, which is legal in every game.
    pub(crate) fn empty_board(&self) -> Board {
        Board { shape: self.shape(), shades: vec![self.rules.empty(); self.shape().cells()] }
    }

    /// How much brighter than its target a cell is with this shade.
    pub(crate) fn excess(&self, cell: usize, shade: u8) -> f64 {
        self.rules.brightness(shade) - self.target.greys[cell]
    }

    pub(crate) fn error(&self, shades: &[u8]) -> f64 {
        self.objective.error(self.shape(), |cell| self.excess(cell, shades[cell]))
    }
}
