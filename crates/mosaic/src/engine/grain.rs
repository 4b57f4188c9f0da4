//! Objective granularity: rounding a bound up to the next error that a board can have.

use crate::{Objective, Problem, proof::tolerance};

/// The largest value of a 16-bit sample.
const LARGEST_DENOMINATOR: f64 = 65535.0;

/// The spacing of the errors that boards can have.
///
/// With the thesis's greys for n players, let every target be a multiple of 1/M, as from a PGM.
/// Expanding the squares shows that errors then differ by multiples of 1/(n²M). Under the cell
/// objective, those of boards with the same counts differ by multiples of 2/(nM).
#[derive(Clone, Copy)]
pub(super) struct Grain {
    /// The error of the empty board.
    origin: f64,
    /// More than the rounding in `origin` and in the targets.
    slack: f64,
    step: Option<f64>,
    /// With equal counts: what each further piece for every player adds, and the spacing then.
    by_level: Option<(f64, f64)>,
}

impl Grain {
    pub fn new(problem: &Problem) -> Self {
        let (rules, greys) = (problem.rules, &problem.target.greys);
        let players = rules.players() as f64;
        let plain = problem.palette.is_greys()
            && problem.weights.is_empty()
            && problem.channels() == 1
            && problem.objective.has_bound();
        let denominator = if plain { common_denominator(greys) } else { None };
        let square = |shade: u8| problem.looks[usize::from(shade)][0].powi(2);
        let level = rules.player_shades().map(|shade| square(shade) - square(rules.empty())).sum();
        let origin = problem.error(&vec![rules.empty(); greys.len()]);
        let equal = rules.handicap() == Some(0) && problem.objective == Objective::Cell;
        Self {
            origin,
            slack: (greys.len() as f64 + 1e3) * f64::EPSILON * (origin + 1e3),
            step: denominator.map(|denominator| 1.0 / (players * players * denominator)),
            by_level: denominator
                .filter(|_| equal)
                .map(|denominator| (level, 2.0 / (players * denominator))),
        }
    }

    /// The least possible error that is not below `bound`. `level` is every player's number of
    /// pieces, where that is known.
    pub fn raise(self, bound: f64, level: Option<f64>) -> f64 {
        let (origin, step) = match (self.by_level.zip(level), self.step) {
            (Some(((each, step), level)), _) => (self.origin + each * level, step),
            (None, Some(step)) => (self.origin, step),
            (None, None) => return bound,
        };
        let slack = self.slack;
        (origin + step * ((bound - origin - slack) / step).ceil() - slack).max(bound)
    }

    /// How much a bound may lose without failing to prove anything.
    pub fn negligible(self) -> f64 {
        self.step.unwrap_or(0.0).max(tolerance(0.0)) / 4.0
    }
}

/// The least M of which every grey is a multiple of 1/M, to within rounding.
fn common_denominator(greys: &[f64]) -> Option<f64> {
    let mut common = 1.0;
    for &grey in greys {
        let fits = |candidate: &f64| {
            ((grey * candidate).round() / candidate - grey).abs() < 4.0 * f64::EPSILON
        };
        let multiples = (1..).map(|times| common * f64::from(times));
        common = multiples.take_while(|&candidate| candidate <= LARGEST_DENOMINATOR).find(fits)?;
    }
    Some(common)
}
