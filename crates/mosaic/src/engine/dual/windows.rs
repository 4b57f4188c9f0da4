//! Blocks of 3×3 cells, for a tighter relaxation of the block objective.
//!
//! Each 2×2 block's cost is split evenly among the *windows* of 3×3 that hold it, and neighbouring
//! windows agree on the six cells that they share. That alone gains little. But a window knows the
//! shares of three cells in a row, which the [run cuts](super::runs) need.

use super::blocks::{BOTTOM, Edges, LEFT, RIGHT, TOP};
use crate::{Point, Problem, board::Shape};

/// With more shades, a window has too many patterns to try.
const MOST_SHADES: usize = 3;
/// The multipliers take 23 kB a cell.
const MOST_CELLS: usize = 2500;
const CELLS: u32 = 9;

/// For each shade, nine bits that say which cells of a window have it.
pub(super) type Marks = u32;

/// Three cells in a row in one window, of which the first two have a certain shade. The third has it
/// too, or has another.
#[derive(Clone, Copy)]
pub(super) struct Triple {
    pub window: u32,
    /// The cells' numbers in the window, row by row.
    places: [u8; 3],
    shade: u8,
    pub is_alike: bool,
}

impl Triple {
    pub fn new(shape: Shape, cells: [usize; 3], shade: u8, is_alike: bool) -> Self {
        let middle = shape.point(cells[1]);
        let top = middle.row.saturating_sub(1).min(shape.rows - 3);
        let left = middle.col.saturating_sub(1).min(shape.cols - 3);
        let place = |Point { row, col }| (3 * (row - top) + col - left) as u8;
        let places = cells.map(|cell| place(shape.point(cell)));
        Self { window: (top * (shape.cols - 2) + left) as u32, places, shade, is_alike }
    }

    /// The marks that bear on it, and those of them that a pattern must have.
    #[inline]
    pub fn test(self) -> [Marks; 2] {
        let [a, b, c] =
            self.places.map(|place| 1 << (CELLS * u32::from(self.shade) + u32::from(place)));
        [a | b | c, if self.is_alike { a | b | c } else { a | b }]
    }
}

pub(super) struct Windows {
    shape: Shape,
    shades: usize,
    /// For each 2×2 block and each of its patterns, the cost with the multipliers that it had.
    costs: Vec<f64>,
    /// The cells' multipliers that those costs include.
    pub paid: Vec<f64>,
    /// The largest number that went into them.
    pub size: f64,
    /// For each pattern of two rows of three, those of its left 2×2 block and of its right one.
    halves: Vec<[usize; 2]>,
    /// For each edge, the marks of each of its patterns.
    marks: [Vec<Marks>; 4],
    /// The same for the falling diagonal and the rising one, each from its upper end.
    diagonal_marks: [Vec<Marks>; 2],
}

impl Windows {
    pub fn suit(problem: &Problem) -> bool {
        let shape = problem.shape();
        problem.rules.shades() <= MOST_SHADES
            && shape.cols.min(shape.rows) >= 3
            && shape.cells() <= MOST_CELLS
    }

    pub fn new(problem: &Problem, costs: Vec<f64>, paid: &[f64], size: f64) -> Self {
        let shades = problem.rules.shades();
        let (pairs, triples) = (shades.pow(2), shades.pow(3));
        let halves = |edge: usize| {
            let (upper, lower) = (edge / triples, edge % triples);
            [upper / shades * pairs + lower / shades, upper % pairs * pairs + lower % pairs]
        };
        let marks = |places: &[u32]| {
            let mark = |pattern: usize, (digit, &place): (u32, &u32)| {
                1 << (CELLS * (pattern / shades.pow(digit) % shades) as u32 + place)
            };
            let of = |pattern| (0..).zip(places.iter().rev()).map(|cell| mark(pattern, cell)).sum();
            (0..shades.pow(places.len() as u32)).map(of).collect()
        };
        let edges =
            [[0, 1, 2, 3, 4, 5], [3, 4, 5, 6, 7, 8], [0, 1, 3, 4, 6, 7], [1, 2, 4, 5, 7, 8]];
        Self {
            shape: problem.shape(),
            shades,
            costs,
            paid: paid.to_vec(),
            size: 8.0 * size,
            halves: (0..triples * triples).map(halves).collect(),
            marks: edges.map(|places| marks(&places)),
            diagonal_marks: [marks(&[0, 4, 8]), marks(&[2, 4, 6])],
        }
    }

    #[inline]
    pub fn marks(&self, edges: Edges) -> Marks {
        self.marks[TOP][usize::from(edges[TOP])] | self.marks[BOTTOM][usize::from(edges[BOTTOM])]
    }

    /// Adds a window's shares of its four blocks to the costs of its upper and its lower edge.
    pub fn add_blocks(&self, Point { row, col }: Point, edge_costs: &mut [Vec<f64>; 4]) {
        let Shape { cols, rows } = self.shape;
        let patterns = self.shades.pow(4);
        let holders = |index: usize, length: usize| {
            f64::from(u8::from(index > 0) + u8::from(index + 2 < length))
        };
        for (edge, row) in [(TOP, row), (BOTTOM, row + 1)] {
            for (half, col) in [col, col + 1].into_iter().enumerate() {
                // One, a half or a quarter, and so exact.
                let share = 1.0 / (holders(row, rows) * holders(col, cols));
                let costs = &self.costs[(row * (cols - 1) + col) * patterns..][..patterns];
                for (cost, halves) in edge_costs[edge].iter_mut().zip(&self.halves) {
                    *cost += share * costs[halves[half]];
                }
            }
        }
    }

    /// Adds each triple's charge to the patterns that have it: on an edge that holds it, or else on the
    /// diagonals, whose costs it returns.
    pub fn add_charges(
        &self,
        charges: &[(Triple, f64)],
        edge_costs: &mut [Vec<f64>; 4],
    ) -> [Vec<f64>; 2] {
        let mut diagonals = [(); 2].map(|()| vec![0.0; self.shades.pow(3)]);
        for &(triple, charge) in charges {
            let tables = self.marks.iter().zip(&mut *edge_costs);
            let mut tables = tables.chain(self.diagonal_marks.iter().zip(&mut diagonals));
            // A table's first pattern has the first shade on all of its cells.
            let holds =
                |marks: &[Marks]| triple.places.iter().all(|place| marks[0] >> place & 1 == 1);
            let (marks, costs) =
                tables.find(|(marks, _)| holds(marks)).expect("a triple is straight");
            let [asked, wanted] = triple.test();
            for (cost, marks) in costs.iter_mut().zip(marks) {
                *cost += if marks & asked == wanted { charge } else { 0.0 };
            }
        }
        diagonals
    }

    /// Lists at least the patterns within `range` of the cheapest. Returns the cost of that one, and
    /// about how many it has tried.
    pub fn near_cheapest(
        &self,
        edge_costs: &[Vec<f64>; 4],
        [falling, rising]: &[Vec<f64>; 2],
        range: f64,
        near: &mut Vec<(f64, Edges)>,
    ) -> (f64, usize) {
        let (shades, pairs, triples) = (self.shades, self.shades.pow(2), self.shades.pow(3));
        // The two upper rows fix the start of each other edge. These are the best that the third can add.
        let floors = |costs: &[f64], endings: usize| -> Vec<f64> {
            let lowest = |costs: &[f64]| costs.iter().copied().fold(f64::INFINITY, f64::min);
            costs.chunks_exact(endings).map(lowest).collect()
        };
        let bottoms = floors(&edge_costs[BOTTOM], triples);
        let [lefts, rights] = [LEFT, RIGHT].map(|edge| floors(&edge_costs[edge], pairs));
        let on_diagonals = floors(falling, triples)[0] + floors(rising, triples)[0];
        let middles = (0..triples).cycle();
        let starts = edge_costs[TOP].iter().zip(&self.halves).zip(middles);
        let floor = |((own, &[left, right]), middle): ((&f64, &[usize; 2]), usize)| {
            own + bottoms[middle] + lefts[left] + rights[right] + on_diagonals
        };
        let floors: Vec<f64> = starts.map(floor).collect();
        let endings = |top: usize| {
            let (upper, middle, [left, right]) = (top / triples, top % triples, self.halves[top]);
            let centre = middle / shades % shades;
            let [fall, rise] =
                [upper / pairs, upper % shades].map(|corner| (corner * shades + centre) * shades);
            let last_rows = (0..shades).flat_map(move |a| {
                (0..shades).flat_map(move |b| (0..shades).map(move |c| [a, b, c]))
            });
            last_rows.map(move |[a, b, c]| {
                let edges = [
                    top,
                    middle * triples + a * pairs + b * shades + c,
                    left * pairs + a * shades + b,
                    right * pairs + b * shades + c,
                ];
                let on_edges: f64 = (0..4).map(|edge| edge_costs[edge][edges[edge]]).sum();
                (on_edges + falling[fall + c] + rising[rise + a], edges.map(|edge| edge as u16))
            })
        };
        // The most promising start gives a first threshold.
        let best = (0..floors.len()).min_by(|&a, &b| floors[a].total_cmp(&floors[b])).unwrap_or(0);
        let mut least = endings(best).fold(f64::INFINITY, |least, (cost, _)| least.min(cost));
        let mut tried = 6 * floors.len();
        for (top, &floor) in floors.iter().enumerate() {
            if floor <= least + range {
                tried += triples;
                endings(top).for_each(|pattern @ (cost, _)| {
                    if cost <= least + range {
                        least = least.min(cost);
                        near.push(pattern);
                    }
                });
            }
        }
        (least, tried)
    }
}
