//! One grid from the evidence on all 42 cells, or the reason that there is none.

use boardlens_connect4::{Cell, Colour, Column, Grid};

use super::{evidence::Evidence, gravity::Stacks, players::Players};
use crate::{Refusal, reader::PerCell};

/// A board with a cell less sure than this is refused.
pub(crate) const LEAST_CONFIDENCE: f32 = 0.8;
/// More conflict with gravity than this, in nats, is a disc in the air.
const MOST_CONFLICT: f32 = 2.5;
/// The odds by which counts that a game can reach are preferred: enough for a tie, and no more.
const LEGAL_COUNTS: f32 = 2.5;

/// The likeliest grid, whether or not it is sure enough to give.
pub(super) struct Decision {
    pub grid: Grid,
    pub confidence: PerCell<f32>,
    pub objection: Option<Refusal>,
}

impl Decision {
    /// Objects to the gravest fault. What floats counts only in the columns that `matter`.
    pub fn new(
        grid: Grid,
        confidence: PerCell<f32>,
        evidence: &PerCell<Evidence>,
        stacks: &Stacks,
        matter: impl Fn(&Column) -> bool,
    ) -> Self {
        let is_moving = |column: &Column| {
            stacks.conflict_in(*column) > MOST_CONFLICT
                || column.cells().any(|cell| evidence[cell.index()].falling > 0.5)
        };
        let in_flight = Column::ALL.into_iter().filter(matter).find(is_moving);
        let least_sure = Cell::all()
            .filter(|cell| confidence[cell.index()] < LEAST_CONFIDENCE)
            .min_by(|a, b| confidence[a.index()].total_cmp(&confidence[b.index()]));
        let objection = covered(evidence)
            .or(in_flight.map(Refusal::InFlight))
            .or(least_sure.or(grid.floating_disc()).map(Refusal::Unsure));
        Self { grid, confidence, objection }
    }
}

/// The probabilities that a cell is empty, the first player's, or the second's.
type Belief = [f32; 3];

pub(super) fn decide(evidence: &PerCell<Evidence>, colours: Option<[Colour; 2]>) -> Decision {
    let stacks = Stacks::new(evidence);
    let filled = |cell: Cell| stacks.filled(cell);
    let discs: Vec<Evidence> =
        Cell::all().filter(|&cell| filled(cell) > 0.5).map(|cell| evidence[cell.index()]).collect();
    let players = Players::new(&discs, colours);

    let mut beliefs: Vec<Belief> = Cell::all()
        .map(|cell| {
            let seen = &evidence[cell.index()];
            let first = 0.5 + (players.is_first(seen) - 0.5) * (1.0 - seen.hidden);
            [1.0 - filled(cell), filled(cell) * first, filled(cell) * (1.0 - first)]
        })
        .collect();
    let doubtful = Cell::all()
        .min_by(|a, b| likeliest(beliefs[a.index()]).1.total_cmp(&likeliest(beliefs[b.index()]).1));
    if let Some(cell) = doubtful {
        prefer_legal_counts(&mut beliefs, cell);
    }

    let (mut grid, mut confidence) = (Grid::EMPTY, [0.0; _]);
    for cell in Cell::all() {
        let (state, probability) = likeliest(beliefs[cell.index()]);
        grid[cell] = state.checked_sub(1).map(|player| players.names[player]);
        confidence[cell.index()] =
            if state == 0 { probability } else { probability.min(players.certainty) };
    }
    let decision = Decision::new(grid, confidence, evidence, &stacks, |_| true);
    // No set has 42 discs of one colour: that is more likely a coloured wall behind an empty board.
    let is_wall = players.names.iter().any(|&name| grid.count(name) == evidence.len());
    let wall = Cell::all().next().filter(|_| is_wall).map(Refusal::Unsure);
    Decision { objection: decision.objection.or(wall), ..decision }
}

fn likeliest(belief: Belief) -> (usize, f32) {
    belief
        .into_iter()
        .enumerate()
        .fold((0, 0.0), |best, other| if other.1 > best.1 { other } else { best })
}

/// Tips one cell towards the states that leave the players within one disc of each other.
fn prefer_legal_counts(beliefs: &mut [Belief], cell: Cell) {
    const LEAD: [i32; 3] = [0, 1, -1];
    let others = Cell::all().filter(|&other| other != cell);
    let lead: i32 = others.map(|other| LEAD[likeliest(beliefs[other.index()]).0]).sum();
    let belief = &mut beliefs[cell.index()];
    for (probability, own) in belief.iter_mut().zip(LEAD) {
        *probability *= if (lead + own).abs() <= 1 { LEGAL_COUNTS } else { 1.0 };
    }
    let total: f32 = belief.iter().sum();
    *belief = belief.map(|probability| probability / total);
}

pub(super) fn hidden_cells(evidence: &PerCell<Evidence>) -> usize {
    evidence.iter().filter(|cell| cell.hidden > 0.5).count()
}

/// One hidden hole may be glare, and gravity may well say what it holds.
pub(super) fn covered(evidence: &PerCell<Evidence>) -> Option<Refusal> {
    let holes = hidden_cells(evidence);
    (holes > 1).then_some(Refusal::Covered { holes })
}
