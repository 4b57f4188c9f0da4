//! What equal counts and scarce pieces cost a picture, measured against a mosaic that has neither.

use boardlens_picture::Picture;

use super::{Design, DesignError, Tone};
use crate::{Clock, Mosaic, Objective, Problem, Solver, filter::blur, problem::score::cost_of};

/// A larger board is not judged, since even a sketch of it takes seconds.
const MOST_CELLS: usize = 250 * 250;
/// The σ, in cells, of a view from so far that single pieces do not show.
const FAR_BLUR: f64 = 2.0;
/// Counts spoil a picture if they put it further off by so many percent.
const SPOILING: f64 = 12.0;

/// A design's problem as it would be with any number of pieces, and with no handicap rule.
#[derive(Clone, Debug)]
pub struct Ideal(Problem);

/// How much the counts cost a mosaic, and which counts.
///
/// Its figures are root-mean-square differences from the ideal's target as seen from afar, in
/// percent of the range from the darkest shade to the lightest.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Shortfall {
    /// How far off the mosaic is.
    pub off: f64,
    /// How far off a quick mosaic with free counts is.
    pub off_if_free: f64,
    /// Whether that one breaks the handicap rule.
    pub needs_unequal_counts: bool,
    /// Each shade of which it uses more than the limits allow, with how many it uses.
    pub scarce: Vec<(u8, usize)>,
}

impl Design {
    /// The ideal for this picture. There is one only where counts are restricted, and tones are
    /// fitted for the eye on a board of up to 62,500 cells.
    pub fn ideal(&self, picture: &Picture) -> Result<Option<Ideal>, DesignError> {
        let is_limited = self.materials()?.supplies().iter().any(Option::is_some);
        let is_balanced = self.rules.handicap().is_some() && self.rules.players() > 1;
        let is_fitted = self.tone == Tone::Fit && self.objective == Objective::Eye;
        let is_small = self.sampling(picture)?.shape.cells() <= MOST_CELLS;
        if !(is_fitted && is_small && (is_limited || is_balanced)) {
            return Ok(None);
        }
        let rules = self.rules.with_handicap(None);
        let free = Self { rules, limits: None, board_limits: None, ..self.clone() };
        let problem = free.problem(picture)?;
        Ok((problem.objective == Objective::Eye).then_some(Ideal(problem)))
    }
}

impl Ideal {
    /// What the counts cost a mosaic of the same design and picture, if they spoil it.
    pub fn shortfall(&self, mosaic: &Mosaic) -> Option<Shortfall> {
        let problem = mosaic.problem();
        if problem.shape() != self.0.shape() || problem.palette != self.0.palette {
            return None;
        }
        let off = self.off(mosaic);
        // Most mosaics are cleared here, without the cost of a sketch.
        if off < SPOILING {
            return None;
        }
        let free = Solver::sketcher(0).clock(Clock::NONE).solve(&self.0).ok()?;
        let off_if_free = self.off(&free);
        let needs_unequal_counts = problem.handicap().is_some_and(|most| free.spread() > most);
        let scarce = scarce(problem, &free);
        let is_explained = needs_unequal_counts || !scarce.is_empty();
        let shortfall = Shortfall { off, off_if_free, needs_unequal_counts, scarce };
        (is_explained && off - off_if_free >= SPOILING).then_some(shortfall)
    }

    /// As in a [`Shortfall`]. Cells count by their weights, and pinned ones not at all.
    fn off(&self, mosaic: &Mosaic) -> f64 {
        let ideal = &self.0;
        let shades = mosaic.board().shades();
        let free = || (0..shades.len()).filter(|&cell| ideal.pin(cell).is_none());
        let far = [0, 1, 2].map(|channel| {
            let mut excess = vec![0.0; shades.len()];
            for cell in free() {
                excess[cell] = ideal.excess(cell, shades[cell])[channel];
            }
            blur(ideal.shape(), &excess, FAR_BLUR)
        });
        let error: f64 = free().map(|cell| cost_of(far.each_ref().map(|far| far[cell]))).sum();
        let weight: f64 = free().map(|cell| ideal.gain(cell).powi(2)).sum();
        let [darkest, lightest] = [0, ideal.looks.len() - 1].map(|shade| ideal.looks[shade]);
        let range = cost_of([0, 1, 2].map(|channel| lightest[channel] - darkest[channel]));
        if error > 0.0 && range > 0.0 { 100.0 * (error / weight / range).sqrt() } else { 0.0 }
    }
}

/// The shades of which a free mosaic uses more than this problem has, in all or on one board.
fn scarce(problem: &Problem, free: &Mosaic) -> Vec<(u8, usize)> {
    let shades = free.board().shades();
    let counts_on = |board| {
        problem.rules.counts(problem.layout.cells(problem.shape(), board).map(|cell| shades[cell]))
    };
    let boards: Vec<Vec<usize>> = (0..problem.layout.count()).map(counts_on).collect();
    let mut scarce = Vec::new();
    for shade in problem.rules.player_shades() {
        let index = usize::from(shade);
        let mut on_each = boards.iter().map(|counts| counts[index]);
        let used: usize = on_each.clone().sum();
        if problem.limits[index].is_some_and(|limit| used > limit)
            || problem.board_limits[index].is_some_and(|limit| on_each.any(|count| count > limit))
        {
            scarce.push((shade, used));
        }
    }
    scarce
}
