//! The y-variable model of the thesis, section 5.
//!
//! Its constraints 4 to 8 are replaced by equations that say the same and relax more tightly: the
//! patterns that give a cell a shade sum to that cell's x.

use super::{Model, Sense};
use crate::{Point, Rules};

/// A block's shades: top left, top right, bottom left, bottom right.
type Pattern = [u8; 4];

fn patterns(rules: &Rules) -> impl Iterator<Item = Pattern> + Clone + use<> {
    let shades = rules.shades();
    (0..rules.block_patterns()).map(move |number| pattern(number, shades))
}

fn pattern(number: usize, shades: usize) -> Pattern {
    [3, 2, 1, 0].map(|place| (number / shades.pow(place) % shades) as u8)
}

/// The number that has these shades for its digits.
fn number_of(digits: impl IntoIterator<Item = u8>, shades: usize) -> usize {
    digits.into_iter().fold(0, |number, digit| number * shades + usize::from(digit))
}

/// The patterns' numbers, grouped by their shades at these corners.
fn grouped(rules: &Rules, corners: &[usize]) -> Vec<Vec<u32>> {
    let shades = rules.shades();
    let mut groups = vec![Vec::new(); shades.pow(corners.len() as u32)];
    for (number, pattern) in (0..).zip(patterns(rules)) {
        let group = number_of(corners.iter().map(|&corner| pattern[corner]), shades);
        groups[group].push(number);
    }
    groups
}

impl Model<'_> {
    fn first_y(&self, block: usize) -> usize {
        self.problem.variables() + block * self.problem.rules.block_patterns()
    }

    /// Some of a block's variables, by their patterns' numbers, each with this coefficient.
    fn ys(&self, block: usize, weight: i32, numbers: &[u32]) -> impl Iterator<Item = (u32, i32)> {
        let first = self.first_y(block) as u32;
        numbers.iter().map(move |number| (first + number, weight))
    }

    pub(super) fn add_blocks(&mut self) {
        let (problem, rules) = (self.problem, &self.problem.rules);
        let (shape, shades) = (problem.shape(), rules.shades());
        let by_corner = [0, 1, 2, 3].map(|corner| grouped(rules, &[corner]));
        let [top, bottom, left, right] =
            [[0, 1], [2, 3], [0, 2], [1, 3]].map(|edge| grouped(rules, &edge));
        for block in 0..shape.blocks() {
            let cells = shape.block(block);
            self.program.costs.extend(patterns(rules).map(|pattern| problem.cost(cells, pattern)));
            // Constraint 1 follows from these and from each cell having one shade.
            for (corner, shade) in
                (0..4).flat_map(|corner| (0..shades as u8).map(move |shade| (corner, shade)))
            {
                let terms: Vec<_> = self
                    .ys(block, 1, &by_corner[corner][usize::from(shade)])
                    .chain([(self.x(cells[corner], shade), -1)])
                    .collect();
                self.program.add_row(terms, Sense::Equal, 0);
            }
            // Constraints 2 and 3: neighbours agree on the two cells that they share.
            let [beside, below] = shape.blocks_after(block);
            let beside = beside.map(|neighbour| (neighbour, &right, &left));
            let below = below.map(|neighbour| (neighbour, &bottom, &top));
            for (neighbour, own, theirs) in beside.into_iter().chain(below) {
                for (own, theirs) in own.iter().zip(theirs) {
                    let terms: Vec<_> =
                        self.ys(block, 1, own).chain(self.ys(neighbour, -1, theirs)).collect();
                    self.program.add_row(terms, Sense::Equal, 0);
                }
            }
        }
    }

    /// The variable that is 1 for a block of this board.
    #[cfg(feature = "highs")]
    pub(super) fn y_of(&self, block: usize, board: &[u8]) -> u32 {
        let digits = self.problem.shape().block(block).map(|cell| board[cell]);
        (self.first_y(block) + number_of(digits, self.problem.rules.shades())) as u32
    }

    pub(super) fn y_name(&self, variable: usize) -> String {
        let (shape, rules, index) =
            (self.problem.shape(), &self.problem.rules, variable - self.first_y(0));
        let Point { row, col } = shape.point(shape.block(index / rules.block_patterns())[0]);
        let [a, b, c, d] = pattern(index % rules.block_patterns(), rules.shades());
        format!("y_{}_{}_{a}_{b}_{c}_{d}", row + 1, col + 1)
    }
}
