//! The checker, through which every mosaic passes.

use std::fmt;

use crate::{Board, Game, Palette, Point, Problem};

/// Faults of particular cells are listed up to this many, and the rest only counted.
const MOST_LISTED: usize = 1000;
/// One fault lists at most this many cells, which is more than a Go board has.
const MOST_POINTS: usize = 400;

/// One thing that is wrong with a board, or with what is claimed about it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("the board is {}×{}, but its target is {}×{}", board[0], board[1], target[0], target[1])]
    #[non_exhaustive]
    Size { board: [usize; 2], target: [usize; 2] },
    #[error("shade {shade} at {point} is not in the palette")]
    #[non_exhaustive]
    UnknownShade { point: Point, shade: u8 },
    #[error("{}: {}", game.rule().breach(), in_words(points, *cell_count))]
    #[non_exhaustive]
    Rule { game: Game, points: Vec<Point>, cell_count: usize },
    #[error(
        "the players have {stones:?} pieces, which differ by more than the handicap of {handicap}"
    )]
    #[non_exhaustive]
    Counts { stones: Vec<usize>, handicap: usize },
    #[error("on board {number}, counting row by row: {fault}")]
    #[non_exhaustive]
    OnBoard { number: usize, fault: Box<Fault> },
    #[error("{used} {} pieces are used, but the limit is {limit}", Palette::describe(*colour))]
    #[non_exhaustive]
    Limit { colour: [u8; 3], used: usize, limit: usize },
    #[error("the cell at {point} is pinned to shade {pinned}, but has shade {shade}")]
    #[non_exhaustive]
    Pin { point: Point, pinned: u8, shade: u8 },
    #[error(
        "the stated error is {stated}, but the board's is {actual}; if you edited it, set \"error\" to null"
    )]
    #[non_exhaustive]
    Error { stated: f64, actual: f64 },
    #[error("the stated lower bound {bound} is above the board's error {error}")]
    #[non_exhaustive]
    Bound { bound: f64, error: f64 },
    #[error(
        "the board is called optimal, but no bound meets its error; if you edited it, set \"status\" to \"feasible\""
    )]
    Unproven,
    #[error("the board must be filled, but the cell at {point} is bare")]
    #[non_exhaustive]
    Bare { point: Point },
    #[error("{used} {} pieces are used, but the limit for a board is {limit}", Palette::describe(*colour))]
    #[non_exhaustive]
    BoardLimit { colour: [u8; 3], used: usize, limit: usize },
}

impl Fault {
    /// The cells at fault; none if the fault is the whole board's. Of a huge group, the first 400.
    pub fn points(&self) -> &[Point] {
        match self {
            Self::UnknownShade { point, .. } | Self::Pin { point, .. } | Self::Bare { point } => {
                std::slice::from_ref(point)
            }
            Self::Rule { points, .. } => points,
            _ => &[],
        }
    }

    /// How many cells are at fault, with any that [`points`](Self::points) leaves out.
    pub fn cell_count(&self) -> usize {
        match self {
            Self::Rule { cell_count, .. } => *cell_count,
            _ => self.points().len(),
        }
    }
}

fn in_words(points: &[Point], cell_count: usize) -> String {
    let listed = points.iter().map(Point::to_string).collect::<Vec<_>>().join(", ");
    match cell_count - points.len() {
        0 => listed,
        more => format!("{listed}, and {more} more"),
    }
}

/// What the checker found; at least one fault.
#[derive(Clone, Debug, PartialEq)]
pub struct Faults(Findings);

impl Faults {
    /// Each fault. Past the first 1,000, those of particular cells are left out.
    pub fn all(&self) -> &[Fault] {
        &self.0.listed
    }

    /// How many faults there are, with any that [`all`](Self::all) leaves out.
    pub fn count(&self) -> usize {
        self.0.count
    }
}

/// The faults so far, in memory that does not grow with the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Findings {
    pub listed: Vec<Fault>,
    count: usize,
}

impl Findings {
    /// For a fault of a whole board, of which there can be only a few.
    pub fn add(&mut self, fault: Fault) {
        self.count += 1;
        self.listed.push(fault);
    }

    /// For a fault that can recur at every cell.
    fn add_local(&mut self, fault: impl FnOnce() -> Fault) {
        self.count += 1;
        if self.listed.len() < MOST_LISTED {
            self.listed.push(fault());
        }
    }

    pub fn into_result(self) -> Result<(), Faults> {
        if self.count == 0 { Ok(()) } else { Err(Faults(self)) }
    }
}

/// The first fault, and how many follow it.
impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count() {
            1 => write!(f, "{}", self.all()[0]),
            count => write!(f, "{}; and {} more", self.all()[0], count - 1),
        }
    }
}

impl std::error::Error for Faults {}

/// Faults that leave a board without a meaning, and so without an error.
pub(crate) fn misfits(problem: &Problem, board: &Board) -> Findings {
    let mut faults = Findings::default();
    if board.shape != problem.shape() {
        let target = [problem.target.cols(), problem.target.rows()];
        faults.add(Fault::Size { board: [board.cols(), board.rows()], target });
        return faults;
    }
    for (point, shade) in board.points() {
        if usize::from(shade) >= problem.rules.shades() {
            faults.add_local(|| Fault::UnknownShade { point, shade });
        }
    }
    faults
}

pub(crate) fn is_legal(problem: &Problem, shades: &[u8]) -> bool {
    broken_rules(problem, &Board { shape: problem.shape(), shades: shades.to_vec() }).count == 0
}

pub(crate) fn broken_rules(problem: &Problem, whole: &Board) -> Findings {
    let (rules, rule, layout) = (&problem.rules, problem.rules.game().rule(), problem.layout);
    let mut faults = Findings::default();
    for board in 0..layout.count() {
        let cells: Vec<usize> = layout.cells(whole.shape, board).collect();
        let shades: Vec<u8> = cells.iter().map(|&cell| whole.shades[cell]).collect();
        let point = |&own: &usize| whole.shape.point(cells[own]);
        rule.breaches(layout.board_shape(whole.shape), &shades, rules.empty(), |breach| {
            faults.add_local(|| Fault::Rule {
                game: rules.game(),
                points: breach.iter().take(MOST_POINTS).map(point).collect(),
                cell_count: breach.len(),
            });
        });
        for fault in miscounts(problem, &shades) {
            faults.add(if layout.count() == 1 {
                fault
            } else {
                Fault::OnBoard { number: board + 1, fault: Box::new(fault) }
            });
        }
    }
    for ((used, limit), &colour) in rules
        .counts(whole.shades.iter().copied())
        .into_iter()
        .zip(&problem.limits)
        .zip(problem.palette.colours())
    {
        if let Some(limit) = limit.filter(|&limit| used > limit) {
            faults.add(Fault::Limit { colour, used, limit });
        }
    }
    for ((point, shade), pin) in whole.points().zip(&problem.pins) {
        if let Some(pinned) = pin.filter(|&pinned| pinned != shade) {
            faults.add_local(|| Fault::Pin { point, pinned, shade });
        }
    }
    if problem.filled {
        for (cell, (point, shade)) in whole.points().enumerate() {
            if shade == rules.empty() && problem.pin(cell).is_none() {
                faults.add_local(|| Fault::Bare { point });
            }
        }
    }
    faults
}

/// How the counts of one board, which has these shades, break the handicap and the board limits.
fn miscounts(problem: &Problem, shades: &[u8]) -> Vec<Fault> {
    let stones = problem.rules.stones(shades.iter().copied());
    let mut faults = Vec::new();
    if let Some(handicap) = problem.rules.handicap().filter(|&most| spread(&stones) > most) {
        faults.push(Fault::Counts { stones: stones.clone(), handicap });
    }
    let limits = problem.palette.pieces().zip(problem.board_limits());
    for (used, (colour, limit)) in stones.into_iter().zip(limits) {
        if let Some(limit) = limit.filter(|&limit| used > limit) {
            faults.push(Fault::BoardLimit { colour, used, limit });
        }
    }
    faults
}

/// The largest count less the smallest.
pub(crate) fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap_or(&0) - counts.iter().min().unwrap_or(&0)
}
