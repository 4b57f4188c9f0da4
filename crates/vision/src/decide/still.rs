//! Decides on a photo that stands alone: each cell takes its state of highest marginal posterior,
//! given gravity and the clustering of the discs.

use boardlens_connect4::{Cell, Colour, Grid};

use super::{decision::Decision, gravity::Stacks, oddity, players::Players, rescue};
use crate::{
    board::{CELLS, PerCell, per_cell},
    evidence::CellEvidence,
    refusal::Refusal,
};

/// The odds by which counts that a game can reach are preferred: enough for a tie, and no more.
const LEGAL_COUNTS_ODDS: f32 = 2.5;
/// Where the counts are further apart, the odds by which a cell is doubted if another state of it
/// would bring them closer.
const NEARER_COUNTS_ODDS: f32 = 4.0;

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
pub(super) fn decide(seen: &PerCell<CellEvidence>, colours: Option<[Colour; 2]>) -> Decision {
    let cells = &oddity::discounting_strays(seen);
    let mut plain = likeliest(cells, colours);
    let odd = oddity::third_colour(&plain.grid, seen, colours, |_| true)
        .or_else(|| oddity::stranger(&plain.grid, seen))
        // A doubtful hole may be a misfit just because it holds no disc.
        .or_else(|| oddity::misfit(&plain.grid, seen).filter(|_| plain.objection.is_none()));
    if let (None | Some(Refusal::Unsure(_)), Some(cell)) = (&plain.objection, odd) {
        plain.objection = Some(Refusal::ThirdColour(cell));
    }
    let Some((given, Refusal::Unsure(_))) = colours.zip(plain.objection.as_ref()) else {
        return plain;
    };
    let rescued = likeliest(&rescue::knowing(cells, given), colours);
    // Had it lost one colour's discs among the empty holes, the counts would show it.
    let [one, other] = given.map(|name| rescued.grid.count(name));
    if rescued.objection.is_none() && one.abs_diff(other) <= 1 { rescued } else { plain }
}

fn likeliest(cells: &PerCell<CellEvidence>, colours: Option<[Colour; 2]>) -> Decision {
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
    let mut confidence = confidence_given_counts(&beliefs);
    for cell in Cell::all() {
        grid[cell] = match beliefs[cell.index()].likeliest() {
            State::Empty => continue,
            State::First => Some(players.names[0]),
            State::Second => Some(players.names[1]),
        };
        confidence[cell.index()] = confidence[cell.index()].min(players.certainty);
    }
    for cell in Cell::all() {
        let alone = oddity::if_unvouched(&grid, cells, cell).unwrap_or(1.0);
        confidence[cell.index()] = confidence[cell.index()].min(alone);
    }
    let mut decision = Decision::new(grid, confidence, cells, &stacks, |_| true);
    // No set has 42 discs of one colour: that is more likely a coloured wall behind an empty board.
    let is_wall = players.names.iter().any(|&name| grid.count(name) == CELLS);
    let suspect = Cell::all().next().filter(|_| is_wall).or(oddity::mirage(&grid, cells));
    decision.objection = decision.objection.or(suspect.map(Refusal::Unsure));
    decision
}

/// An unlikely reading is a reason for doubt, though never for another reading.
fn confidence_given_counts(beliefs: &PerCell<Belief>) -> PerCell<f32> {
    let lead: i32 = beliefs.iter().map(|belief| belief.likeliest().lead()).sum();
    beliefs.map(|belief| {
        let lead_elsewhere = lead - belief.likeliest().lead();
        let weighted = |state: State| {
            let is_nearer = lead.abs() > 1 && (lead_elsewhere + state.lead()).abs() < lead.abs();
            belief.0[state as usize] * if is_nearer { NEARER_COUNTS_ODDS } else { 1.0 }
        };
        belief.confidence() / State::ALL.map(weighted).iter().sum::<f32>()
    })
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
