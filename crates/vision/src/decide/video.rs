//! Decides on a frame of a video, by a Bayesian update of the board that last settled. What has
//! not changed in appearance is very likely as it was.

use boardlens_connect4::{Cell, Colour, Column, Grid};
use boardlens_perception::net::sigmoid;

use super::{
    changes::Changes, decision::Decision, gravity::Stacks, naming::name_newcomer, oddity,
    players::odds_of_first, still,
};
use crate::{
    board::{PerCell, per_cell},
    evidence::{CellEvidence, Evidence},
    prior::Snapshot,
    refusal::Refusal,
};

/// The log odds of a disc in any one hole of a board that is seen for the first time, and in doubt.
/// Most games are filmed from their start.
const DISC_AT_START: f32 = -4.0;
/// The log odds that a new disc has the colour whose turn it is.
const IN_TURN: f32 = 1.5;
/// The log odds that a known disc keeps its colour, if its hole looks the same and if it does not.
const KEEPS_COLOUR_UNCHANGED: f32 = 12.0;
const KEEPS_COLOUR_CHANGED: f32 = 4.0;
/// The log odds from the embeddings are capped, so that they cannot recolour an unchanged disc.
const MOST_EMBEDDING_ODDS: f32 = 8.0;

/// The decision while no board has settled yet. `given` are the user's colours, if any.
pub(super) fn first_sight(cells: &PerCell<CellEvidence>, given: Option<[Colour; 2]>) -> Decision {
    let plain = still::decide(cells, given);
    if plain.objection.is_none() {
        // No game has nothing but whole columns of one colour. That is a post behind the board.
        let is_post = plain.grid.colours().len() == 1 && has_only_uniform_columns(&plain.grid);
        return if is_post { Decision { grid: Grid::EMPTY, ..plain } } else { plain };
    }
    // A disc that seems to fall all through the wait for a first board is something behind it.
    let doubted = cells.map(|seen| {
        CellEvidence { empty: seen.empty + seen.falling, falling: 0.0, ..seen }
            .with_odds(DISC_AT_START)
    });
    let sceptical = still::decide(&doubted, given);
    if sceptical.grid == Grid::EMPTY && sceptical.objection.is_none() { sceptical } else { plain }
}

fn has_only_uniform_columns(grid: &Grid) -> bool {
    Column::ALL.into_iter().all(|column| {
        let mut neighbours = column.cells().zip(column.cells().skip(1));
        neighbours.all(|(lower, upper)| grid[lower] == grid[upper])
    })
}

/// The decision once a board has `settled`. `familiar` names have been given to discs before.
pub(super) fn update(
    evidence: &Evidence,
    settled: &Snapshot,
    familiar: &[Colour],
    given: Option<[Colour; 2]>,
) -> Decision {
    let known = &settled.grid;
    let changes = Changes::new(settled, evidence);
    let posterior = per_cell(|cell| changes.posterior(cell));
    let stacks = Stacks::new(&posterior);
    let discs = || Cell::all().filter(|&cell| stacks.filled(cell) > 0.5);

    let mut kept = Grid::EMPTY;
    for cell in discs() {
        kept[cell] = known[cell];
    }
    let mut grid = kept;
    let mut confidence = per_cell(|cell| stacks.filled(cell).max(1.0 - stacks.filled(cell)));
    let colouring = Colouring { cells: &evidence.cells, familiar, given };
    for cell in discs() {
        // A known disc is compared with the other known ones, and a new disc with new ones too.
        let (colour, probability) = match known[cell] {
            Some(colour) => {
                let is_unchanged = changes.looks_the_same(cell);
                let odds = if is_unchanged { KEEPS_COLOUR_UNCHANGED } else { KEEPS_COLOUR_CHANGED };
                colouring.likeliest(cell, &kept, Some(FormerColour { colour, odds }))
            }
            None => colouring.likeliest(cell, &grid, None),
        };
        grid[cell] = Some(colour);
        confidence[cell.index()] = confidence[cell.index()].min(probability);
    }
    // What seems to float over a column that is as it was may be mere clutter, and stops nothing.
    let has_changed = |column: Column| column.cells().any(|cell| grid[cell] != known[cell]);
    let hanging = Cell::all().find(|&cell| grid[cell].is_none() && changes.shows_new_disc(cell));
    let decision = Decision::new(grid, confidence, &posterior, &stacks, has_changed);
    // A disc that was accepted once stays so, or a glint on it would stop the game.
    let stray = oddity::third_colour(&grid, &evidence.cells, given, |cell| known[cell].is_none());
    let objection = decision.objection.or(stray.map(Refusal::ThirdColour));
    Decision { hanging, objection, ..decision }
}

/// The colour that a disc had, and the log odds that it still has.
struct FormerColour {
    colour: Colour,
    odds: f32,
}

/// Gives a disc the colour of those that it resembles, so that names stay fixed for a sitting.
struct Colouring<'a> {
    cells: &'a PerCell<CellEvidence>,
    familiar: &'a [Colour],
    given: Option<[Colour; 2]>,
}

impl Colouring<'_> {
    /// A disc's colour and the probability of that, by comparison with the discs of `others`.
    fn likeliest(&self, cell: Cell, others: &Grid, former: Option<FormerColour>) -> (Colour, f32) {
        let disc = &self.cells[cell.index()];
        let new_name = |taken| name_newcomer(disc, taken, self.familiar, self.given);
        let (first, second) = match others.colours()[..] {
            [] => return (new_name(None), 1.0),
            [first] => (first, new_name(Some(first))),
            [first, second, ..] => (first, second),
        };
        let clusters: [Vec<CellEvidence>; 2] = [first, second].map(|colour| {
            let members =
                Cell::all().filter(|&other| other != cell && others[other] == Some(colour));
            members.map(|other| self.cells[other.index()]).collect()
        });
        let seen_odds = odds_of_first(disc, &clusters).unwrap_or(0.0);
        let prior_odds = match former {
            Some(former) if former.colour == first => former.odds,
            Some(former) => -former.odds,
            None => {
                let lead = clusters[0].len() as f32 - clusters[1].len() as f32;
                -IN_TURN * lead.clamp(-1.0, 1.0)
            }
        };
        let odds = seen_odds.clamp(-MOST_EMBEDDING_ODDS, MOST_EMBEDDING_ODDS) + prior_odds;
        (if odds > 0.0 { first } else { second }, sigmoid(odds.abs()))
    }
}
