//! Reading a board that has been read before: what has not changed need not be judged again.

use boardlens_connect4::{Cell, Colour, Column, Grid};

use super::{
    changes::Changes,
    decide::{self, Decision},
    evidence::Evidence,
    gravity::Stacks,
    naming::name_newcomer,
    players::odds_of_first,
};
use crate::{appearance::Appearance, net::sigmoid, reader::PerCell};

/// The log odds against a disc in any one hole of a board that is seen for the first time, and in
/// doubt. Most games are filmed from their start.
const EMPTY_START: f32 = 4.0;
/// The log odds that a new disc has the colour whose turn it is.
const IN_TURN: f32 = 1.5;

/// The log odds of a likeness are capped, so that a disc that looks the same keeps its colour.
const MOST_LIKENESS: f32 = 8.0;

/// What is known from earlier frames.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    /// The settled board, and how it looked.
    pub board: Option<(Grid, Appearance)>,
    /// The names given to the discs so far. They outlast a game.
    pub names: Vec<Colour>,
}

impl Memory {
    pub fn has_no_discs(&self) -> bool {
        self.board.as_ref().is_none_or(|(grid, _)| *grid == Grid::EMPTY)
    }

    pub(super) fn decide(
        &self,
        evidence: &PerCell<Evidence>,
        appearance: &Appearance,
        given: Option<[Colour; 2]>,
    ) -> Decision {
        let Some((known, before)) = &self.board else { return first_sight(evidence, given) };
        let changes = Changes::new(known, before, appearance, evidence);
        let mut weighed = *evidence;
        Cell::all().for_each(|cell| weighed[cell.index()] = changes.weigh(cell));
        let stacks = Stacks::new(&weighed);
        let filled = |cell: Cell| stacks.filled(cell);
        let mut confidence: PerCell<f32> = [1.0; _];
        let mut grid = Grid::EMPTY;
        for cell in Cell::all() {
            confidence[cell.index()] = filled(cell).max(1.0 - filled(cell));
            grid[cell] = known[cell].filter(|_| filled(cell) > 0.5);
        }
        let kept = grid;
        for cell in Cell::all().filter(|&cell| filled(cell) > 0.5) {
            let staying = known[cell]
                .map(|colour| (colour, if changes.looks_the_same(cell) { 12.0 } else { 4.0 }));
            let (colour, sureness) = self.colour_of(
                cell,
                evidence,
                if staying.is_some() { &kept } else { &grid },
                staying,
                given,
            );
            grid[cell] = Some(colour);
            confidence[cell.index()] = confidence[cell.index()].min(sureness);
        }
        // What floats over a column that is as it was holds up no other: it may be mere clutter.
        let has_changed = |column: &Column| column.cells().any(|cell| grid[cell] != known[cell]);
        Decision::new(grid, confidence, &weighed, &stacks, has_changed)
    }

    /// A disc's colour and the probability of that, by its likeness to the discs of `others`.
    /// `staying` is the colour that it had, with the log odds that it still has.
    fn colour_of(
        &self,
        cell: Cell,
        evidence: &PerCell<Evidence>,
        others: &Grid,
        staying: Option<(Colour, f32)>,
        given: Option<[Colour; 2]>,
    ) -> (Colour, f32) {
        let disc = &evidence[cell.index()];
        let team = |colour: Colour| -> Vec<Evidence> {
            let members =
                Cell::all().filter(|&other| other != cell && others[other] == Some(colour));
            members.map(|other| evidence[other.index()]).collect()
        };
        let name = |taken: Option<Colour>| name_newcomer(disc, taken, &self.names, given);
        let present = others.colours();
        let Some(&one) = present.first() else { return (name(None), 1.0) };
        let other = present.get(1).copied().unwrap_or_else(|| name(Some(one)));
        let teams = [team(one), team(other)];
        let likeness =
            odds_of_first(disc, &teams).unwrap_or(0.0).clamp(-MOST_LIKENESS, MOST_LIKENESS);
        let lead = teams[0].len() as f32 - teams[1].len() as f32;
        let prior = staying.map_or(-IN_TURN * lead.clamp(-1.0, 1.0), |(colour, odds)| {
            if colour == one { odds } else { -odds }
        });
        (if likeness + prior > 0.0 { one } else { other }, sigmoid((likeness + prior).abs()))
    }
}

fn first_sight(evidence: &PerCell<Evidence>, given: Option<[Colour; 2]>) -> Decision {
    let plain = decide::decide(evidence, given);
    // No game has nothing but whole columns of one colour. That is a post or a stripe behind them.
    let is_even = |column: Column| {
        column.cells().all(|cell| {
            Some(plain.grid[cell]) == column.cells().next().map(|lowest| plain.grid[lowest])
        })
    };
    if plain.objection.is_none()
        && plain.grid.colours().len() == 1
        && Column::ALL.into_iter().all(is_even)
    {
        return Decision { grid: Grid::EMPTY, ..plain };
    }
    // What looks like a falling disc for as long as a first sight takes is no disc at all.
    let doubted = |seen: Evidence| {
        Evidence { empty: seen.empty + seen.falling, falling: 0.0, ..seen }.with_odds(-EMPTY_START)
    };
    let sceptical = decide::decide(&evidence.map(doubted), given);
    let is_empty = sceptical.grid == Grid::EMPTY && sceptical.objection.is_none();
    if is_empty && plain.objection.is_some() { sceptical } else { plain }
}
