//! The integer program of the thesis.

use super::{Program, Sense, names::x_name};
use crate::{Objective, Problem};

/// More terms than this take gigabytes to hold, and no solver would finish.
const MAX_TERMS: usize = 50_000_000;

/// A problem as the thesis's integer program, for any outside solver.
///
/// The variable `x_i_j_k` is 1 where the cell in row `i` and column `j`, both counted from 1, has
/// shade `k`. Under the block objective, `y_i_j_a_b_c_d` is 1 where the block whose top left cell
/// that is has these four shades. The objective's constant rides on a variable named `one`, which is fixed at 1, since
/// readers disagree about constants.
#[derive(Clone, Debug)]
pub struct Model<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) program: Program,
}

/// Why a problem has no integer program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ModelError {
    #[error(
        "the integer program would have about {0} terms, and the limit is {MAX_TERMS}; choose a smaller board or fewer players"
    )]
    TooLarge(usize),
    #[error("the eye objective has no integer program; choose the cell or the block objective")]
    Eye,
    #[error("Go's rule of liberties has no integer program here; choose another game")]
    Go,
    #[error("a mosaic on several boards has no single integer program; use one board")]
    Boards,
}

impl<'a> Model<'a> {
    /// States the problem.
    pub fn new(problem: &'a Problem) -> Result<Self, ModelError> {
        Self::terms(problem)?;
        let mut model = Self { problem, program: Program::default() };
        model.add_cells();
        if problem.blocks() > 0 {
            model.add_blocks();
        }
        model.add_balance();
        model.add_limits();
        model.add_game();
        Ok(model)
    }

    /// About how many coefficients the problem's model has, if it has one.
    pub fn terms(problem: &Problem) -> Result<usize, ModelError> {
        if problem.objective == Objective::Eye {
            return Err(ModelError::Eye);
        }
        if !problem.rules.game().rule().is_linear() {
            return Err(ModelError::Go);
        }
        if problem.layout.count() > 1 {
            return Err(ModelError::Boards);
        }
        let terms = estimate_terms(problem);
        if terms > MAX_TERMS { Err(ModelError::TooLarge(terms)) } else { Ok(terms) }
    }

    pub(super) fn x(&self, cell: usize, shade: u8) -> u32 {
        self.problem.variable(cell, shade)
    }

    /// Equation 2 and universal constraint 1.
    fn add_cells(&mut self) {
        let shades = 0..self.problem.rules.shades() as u8;
        for (cell, grey) in self.problem.target.greys.iter().enumerate() {
            let weight = f64::from(u8::from(self.problem.objective == Objective::Cell));
            self.program.constant += weight * grey * grey;
            let cost = |shade| weight * (self.problem.cost([cell], [shade]) - grey * grey) + 0.0;
            self.program.costs.extend(shades.clone().map(cost));
            let terms: Vec<_> = shades.clone().map(|shade| (self.x(cell, shade), 1)).collect();
            self.program.add_row(terms, Sense::Equal, 1);
            if let Some(shade) = self.problem.pin(cell) {
                self.program.add_row([(self.x(cell, shade), 1)], Sense::Equal, 1);
            } else if self.problem.filled {
                let bare = self.x(cell, self.problem.rules.empty());
                self.program.add_row([(bare, 1)], Sense::Equal, 0);
            }
        }
    }

    /// Universal constraint 2, with its handicap.
    fn add_balance(&mut self) {
        let cells = self.problem.shape().cells();
        for (a, b, sense, lead) in balances(self.problem) {
            let terms: Vec<_> =
                (0..cells).flat_map(|cell| [(self.x(cell, a), 1), (self.x(cell, b), -1)]).collect();
            self.program.add_row(terms, sense, lead);
        }
    }

    fn add_limits(&mut self) {
        for (shade, limit) in self.problem.limited() {
            let terms: Vec<_> = (0..self.problem.shape().cells())
                .map(|cell| (self.x(cell, shade as u8), 1))
                .collect();
            self.program.add_row(terms, Sense::AtMost, limit as i32);
        }
    }

    fn add_game(&mut self) {
        let patterns = self.problem.rules.game().rule().patterns();
        let forbidden = patterns.fillings(&self.problem.rules);
        for run in patterns.runs(self.problem.shape(), |_| true) {
            for shades in &forbidden {
                let terms: Vec<_> = run
                    .cells()
                    .zip(shades)
                    .map(|(cell, &shade)| (self.x(cell, shade), 1))
                    .collect();
                self.program.add_row(terms, Sense::AtMost, run.length as i32 - 1);
            }
        }
    }

    /// The variables that are 1 for this board.
    #[cfg(feature = "highs")]
    pub(crate) fn ones(&self, board: &[u8]) -> Vec<u32> {
        let xs = board.iter().enumerate().map(|(cell, &shade)| self.x(cell, shade));
        xs.chain((0..self.problem.blocks()).map(|block| self.y_of(block, board))).collect()
    }

    pub(super) fn variable_name(&self, variable: usize) -> String {
        let Some((cell, shade)) = self.problem.choice(variable) else {
            return self.y_name(variable);
        };
        x_name(self.problem.shape().point(cell), shade)
    }

    /// One line that says which problem this is.
    pub(super) fn title(&self) -> String {
        let (rules, shape) = (self.problem.rules, self.problem.shape());
        let handicap = rules.handicap().map_or("none".to_owned(), |handicap| handicap.to_string());
        let (game, players, objective) = (rules.game(), rules.players(), self.problem.objective);
        let fill = if self.problem.filled { " --fill" } else { "" };
        format!(
            "boardlens mosaic --game {game} --players {players} --handicap {handicap} --objective {objective} --size {}x{}{fill}",
            shape.cols, shape.rows
        )
    }
}

/// The pairs of players whose counts are compared, with the lead that the first has or may have.
fn balances(problem: &Problem) -> impl Iterator<Item = (u8, u8, Sense, i32)> + use<> {
    let (handicap, darkest) = (problem.handicap(), problem.rules.player_shades().next());
    problem.rules.pairs().filter_map(move |(a, b)| match handicap? {
        0 => (Some(a) == darkest).then_some((a, b, Sense::Equal, 0)),
        lead => Some((a, b, Sense::AtMost, lead as i32)),
    })
}

fn estimate_terms(problem: &Problem) -> usize {
    // A block's pattern is in a row for each of its four cells, and for each of its four neighbours.
    const ROWS_OF_A_PATTERN: usize = 8;
    let rules = &problem.rules;
    let patterns = rules.game().rule().patterns();
    let of_game = patterns.steps.len() * patterns.length() * patterns.fillings(rules).len();
    let of_balance = 2 * balances(problem).count();
    ROWS_OF_A_PATTERN * problem.patterns()
        + problem.shape().cells() * (rules.shades() + of_balance + of_game)
}
