//! Decides on a photo that stands alone: each cell takes its state of highest marginal posterior,
//! given gravity and the clustering of the discs.

use boardlens_connect4::{Cell, Colour, Grid};

use super::{decision::Decision, gravity::Stacks, players::Players};
use crate::{
    board::{CELLS, PerCell, per_cell},
    evidence::CellEvidence,
    refusal::Refusal,
};

/// The odds by which counts that a game can reach are preferred: enough for a tie, and no more.
const LEGAL_COUNTS_ODDS: f32 = 2.5;

/// What a cell may hold.
#[derive(Clone, Copy)]
enum State {
    Empty,
    First,
    Second,
}

impl State {
    const ALL: [Self; 3] = [Self::Empty, Self::First, Self::Second];

    /// What it adds to the first player's lead in discs.
    fn lead(self) -> i32 {
        match self {
            Self::Empty => 0,
            Self::First => 1,
            Self::Second => -1,
        }
    }
}

/// The probability of each [`State`].
#[derive(Clone, Copy)]
struct Belief([f32; 3]);

impl Belief {
    /// Of equals, the first.
    fn likeliest(self) -> State {
        let mut best = State::Empty;
        for state in State::ALL {
            if self.0[state as usize] > self.0[best as usize] {
                best = state;
            }
        }
        best
    }

    fn confidence(self) -> f32 {
        self.0[self.likeliest() as usize]
    }
}

/// `colours` are those that the user named, if any.
pub(super) fn decide(cells: &PerCell<CellEvidence>, colours: Option<[Colour; 2]>) -> Decision {
    let stacks = Stacks::new(cells);
    let discs: Vec<CellEvidence> = Cell::all()
        .filter(|&cell| stacks.filled(cell) > 0.5)
        .map(|cell| cells[cell.index()])
        .collect();
    let players = Players::new(&discs, colours);

    let mut beliefs = per_cell(|cell| {
        let seen = &cells[cell.index()];
        let filled = stacks.filled(cell);
        // The more a cell is hidden, the less its colour says.
        let first = 0.5 + (players.is_first(seen) - 0.5) * (1.0 - seen.hidden);
        Belief([1.0 - filled, filled * first, filled * (1.0 - first)])
    });
    prefer_legal_counts(&mut beliefs);

    let mut grid = Grid::EMPTY;
    let mut confidence = beliefs.map(Belief::confidence);
    for cell in Cell::all() {
        grid[cell] = match beliefs[cell.index()].likeliest() {
            State::Empty => continue,
            State::First => Some(players.names[0]),
            State::Second => Some(players.names[1]),
        };
        confidence[cell.index()] = confidence[cell.index()].min(players.certainty);
    }
    let mut decision = Decision::new(grid, confidence, cells, &stacks, |_| true);
    // No set has 42 discs of one colour: that is more likely a coloured wall behind an empty board.
    if decision.objection.is_none() && players.names.iter().any(|&name| grid.count(name) == CELLS) {
        decision.objection = Cell::all().next().map(Refusal::Unsure);
    }
    decision
}

/// Tips the least sure cell towards the states that leave the players within one disc of each other.
fn prefer_legal_counts(beliefs: &mut PerCell<Belief>) {
    let total_lead: i32 = beliefs.iter().map(|belief| belief.likeliest().lead()).sum();
    let least_sure = beliefs.iter_mut().min_by(|a, b| a.confidence().total_cmp(&b.confidence()));
    let Some(belief) = least_sure else { return };
    let lead_elsewhere = total_lead - belief.likeliest().lead();
    for state in State::ALL {
        if (lead_elsewhere + state.lead()).abs() <= 1 {
            belief.0[state as usize] *= LEGAL_COUNTS_ODDS;
        }
    }
    let total: f32 = belief.0.iter().sum();
    belief.0 = belief.0.map(|probability| probability / total);
}
