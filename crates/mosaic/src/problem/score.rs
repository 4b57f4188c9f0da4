//! How far a board, or a few of its cells, are from the target.

use super::Problem;
use crate::{Objective, objective::Measure, palette::Colour};

/// The excess of two parts together.
#[inline]
pub(crate) fn together(a: Colour, b: Colour) -> Colour {
    [0, 1, 2].map(|channel| a[channel] + b[channel])
}

/// What an excess costs: its squared length.
#[inline]
pub(crate) fn cost_of(excess: Colour) -> f64 {
    excess.iter().map(|channel| channel.powi(2)).sum()
}

/// The factor on a cell's excess, whose square is its weight. `weights` is empty if all are one.
#[inline]
pub(crate) fn gain(weights: &[f64], cell: usize) -> f64 {
    weights.get(cell).map_or(1.0, |weight| weight.sqrt())
}

impl Problem {
    /// How many of a colour's three channels count.
    pub(crate) fn channels(&self) -> usize {
        if self.palette.is_coloured() || !self.target.chroma.is_empty() { 3 } else { 1 }
    }

    /// The factor on a cell's excess.
    #[inline]
    pub(crate) fn gain(&self, cell: usize) -> f64 {
        gain(&self.weights, cell)
    }

    /// How far a cell with this shade is from its target, weighted.
    #[inline]
    pub(crate) fn excess(&self, cell: usize, shade: u8) -> Colour {
        let (look, wanted, gain) =
            (self.looks[usize::from(shade)], self.target.colour(cell), self.gain(cell));
        [0, 1, 2].map(|channel| gain * (look[channel] - wanted[channel]))
    }

    /// What some cells' excesses cost together.
    #[inline]
    pub(crate) fn cost<const CELLS: usize>(
        &self,
        cells: [usize; CELLS],
        shades: [u8; CELLS],
    ) -> f64 {
        let mut excess = self.excess(cells[0], shades[0]);
        for index in 1..CELLS {
            excess = together(excess, self.excess(cells[index], shades[index]));
        }
        cost_of(excess)
    }

    /// For each player from the darkest, how many cells of the target are closest to its pieces.
    pub fn wanted_pieces(&self) -> Vec<usize> {
        self.rules.stones((0..self.shape().cells()).map(|cell| self.closest_shade(cell)))
    }

    /// The board that keeps the pins and is otherwise closest to the target, whatever the rules say.
    pub(crate) fn closest_shades(&self) -> Vec<u8> {
        let shade = |cell: usize| self.pin(cell).unwrap_or_else(|| self.closest_shade(cell));
        (0..self.shape().cells()).map(shade).collect()
    }

    fn closest_shade(&self, cell: usize) -> u8 {
        let cost = |shade: u8| cost_of(self.excess(cell, shade));
        let shades = 0..self.rules.shades() as u8;
        shades.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(self.rules.empty())
    }

    /// Whether a cell's error depends on cells of other boards.
    pub(crate) fn looks_across_seams(&self) -> bool {
        self.is_seamless && self.objective == Objective::Eye && self.layout.count() > 1
    }

    pub(crate) fn measure(&self) -> Measure {
        let blurs = self.layout.round_blur().map(|factor| factor * self.blur);
        let apart = if self.looks_across_seams() { [1, 1] } else { self.layout.boards() };
        Measure::new(self.objective, blurs, self.shape(), apart)
    }

    pub(crate) fn error(&self, shades: &[u8]) -> f64 {
        let measure = self.measure();
        let of_channel = |channel: usize| {
            let excess = |(cell, &shade)| self.excess(cell, shade)[channel];
            measure.error(&shades.iter().enumerate().map(excess).collect::<Vec<_>>())
        };
        (0..self.channels()).map(of_channel).sum()
    }
}
