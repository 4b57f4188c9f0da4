//! Holes that fit no two-colour game, whatever the network makes of each alone.

use boardlens_connect4::{Cell, Colour, Grid};

use super::naming::mismatch;
use crate::{board::PerCell, evidence::CellEvidence, median::median};

/// Two discs are plainly not one player's below these log odds,
const PLAINLY_TWO: f32 = -3.0;
/// if their looks also differ by this much.
const UNLIKE: f32 = 0.3;
/// Holes that may well be empty say nothing about how many colours there are.
const PLAINLY_A_DISC: f32 = 0.85;
/// A colour with fewer discs than this cannot show that another is the odd one.
const FEWEST_OF_A_COLOUR: usize = 2;
/// From this lead in discs on, the leader's discs must look unlike the empty holes,
const SUSPECT_LEAD: usize = 4;
/// by at least this much.
const LEAST_CONTRAST: f32 = 0.1;
/// Fewer empty holes than this say little about what is behind the board.
const FEWEST_EMPTY: usize = 7;

/// A disc this sure vouches for those that are like it.
const SURE: f32 = 0.995;
/// Training shows the network far more discs of a third colour than life does. These log odds undo that.
const STRAY_ODDS: f32 = -2.5;
/// The log odds by which a disc is doubted if nothing vouches for it.
const UNVOUCHED_ODDS: f32 = -3.0;
/// A disc with less mismatch than this has plainly the colour that it is called.
const GOOD_FIT: f32 = 0.2;

/// A hole that is at least this likely to hold a disc cannot be passed over,
const MAYBE_A_DISC: f32 = 0.3;
/// if it looks this far from every disc and every empty hole.
const FOREIGN: f32 = 0.7;
/// Discs whose colours in white light are this far apart are no one player's, however few they are.
const OTHER_COLOUR: f32 = 0.45;

/// The evidence, given that third colours are rare. Where both players' discs are plain to see, a
/// hole that is like neither more likely has a tray or the room behind it.
pub(super) fn discounting_strays(cells: &PerCell<CellEvidence>) -> PerCell<CellEvidence> {
    let is_stray = strays(cells);
    cells.map(|cell| if is_stray(&cell) { cell.with_odds(STRAY_ODDS) } else { cell })
}

/// A test for holes that are no sure disc, and like neither player's, where both show plainly.
fn strays(cells: &PerCell<CellEvidence>) -> impl Fn(&CellEvidence) -> bool {
    let sure = move || cells.iter().filter(|cell| cell.disc > SURE);
    let usual = || {
        sure().filter(|one| {
            sure().filter(|other| one.same_player(other) > 0.0).count() >= FEWEST_OF_A_COLOUR
        })
    };
    let shows_both = usual().any(|one| usual().any(|other| one.same_player(other) < PLAINLY_TWO));
    move |cell| shows_both && cell.disc <= SURE && sure().all(|other| cell.same_player(other) < 0.0)
}

/// A stray where a disc could rest, which looks like no other hole, empty or not.
pub(super) fn stranger(grid: &Grid, cells: &PerCell<CellEvidence>) -> Option<Cell> {
    let is_stray = strays(cells);
    Cell::all().find(|&cell| {
        let seen = &cells[cell.index()];
        let mut others = Cell::all().filter(|&other| other != cell);
        seen.disc > MAYBE_A_DISC
            && is_stray(seen)
            && cell.column().cells().take(cell.row()).all(|below| grid[below].is_some())
            && others.all(|other| cells[other.index()].look.distance(seen.look) > FOREIGN)
    })
}

/// A disc that is counted among several of a colour, and is like none of them.
pub(super) fn misfit(grid: &Grid, cells: &PerCell<CellEvidence>) -> Option<Cell> {
    Cell::all().filter(|&cell| grid[cell].is_some()).find(|&cell| {
        let mates = || Cell::all().filter(move |&other| other != cell && grid[other] == grid[cell]);
        let seen = &cells[cell.index()];
        seen.hidden < 0.5
            && mates().count() > FEWEST_OF_A_COLOUR
            && mates().all(|mate| seen.same_player(&cells[mate.index()]) < 0.0)
    })
}

/// How sure a disc is if nothing vouches for it: no other is like it, none rests on it, and its
/// colour is not plainly the one that it is called. It may be a part of the frame.
pub(super) fn if_unvouched(grid: &Grid, cells: &PerCell<CellEvidence>, cell: Cell) -> Option<f32> {
    let (seen, name) = (cells[cell.index()], grid[cell]?);
    let is_vouched_for = seen.disc > SURE
        || grid.count(name) > 1
        || cell.column().cells().any(|other| other.row() > cell.row() && grid[other].is_some())
        || mismatch(&[seen], name) < GOOD_FIT;
    (!is_vouched_for).then(|| seen.with_odds(UNVOUCHED_ODDS).disc)
}

/// A disc of a third colour: one of the fewest, where three are plainly unlike each other. Of
/// equals, it is the least like the `given` colours, or like the usual ones.
pub(super) fn third_colour(
    grid: &Grid,
    cells: &PerCell<CellEvidence>,
    given: Option<[Colour; 2]>,
    matters: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let discs: Vec<Cell> = Cell::all()
        .filter(|&cell| grid[cell].is_some() && cells[cell.index()].disc > PLAINLY_A_DISC)
        .collect();
    let odds = |a: Cell, b: Cell| cells[a.index()].same_player(&cells[b.index()]);
    let are_unlike = |a: Cell, b: Cell| {
        odds(a, b) < PLAINLY_TWO && cells[a.index()].look.distance(cells[b.index()].look) > UNLIKE
    };
    let like = |disc: Cell| discs.iter().filter(|&&other| odds(disc, other) > 0.0).count();
    let are_other_colours = |a: Cell, b: Cell| {
        let (one, other) = (&cells[a.index()], &cells[b.index()]);
        one.colour.distance(other.colour) > OTHER_COLOUR
    };
    let is_odd = |&odd: &Cell| {
        let mut others: Vec<Cell> =
            discs.iter().copied().filter(|&one| are_unlike(odd, one)).collect();
        // Nearly all that are not of its own colour must be unlike it, or it only lies between two.
        let is_apart = 10 * others.len() >= 9 * (discs.len() - like(odd));
        others.retain(|&one| like(one) >= like(odd));
        let are_two_more = |a: Cell, b: Cell| {
            let are_usual = like(a).min(like(b)) >= FEWEST_OF_A_COLOUR;
            let pairs = [(odd, a), (odd, b), (a, b)];
            are_unlike(a, b)
                && (are_usual || pairs.iter().all(|&(one, other)| are_other_colours(one, other)))
        };
        is_apart && others.iter().any(|&a| others.iter().any(|&b| are_two_more(a, b)))
    };
    let oddness = |cell: &Cell| {
        let names = given.unwrap_or([Colour::Red, Colour::Yellow]);
        let [one, other] = names.map(|name| mismatch(&[cells[cell.index()]], name));
        one.min(other)
    };
    let odd = discs.iter().copied().filter(|&cell| matters(cell)).filter(is_odd);
    odd.max_by(|a, b| oddness(a).total_cmp(&oddness(b)))
}

/// A disc of a colour that leads by far, and looks just like the empty holes. A row of those is
/// more likely the view through the board.
pub(super) fn mirage(grid: &Grid, cells: &PerCell<CellEvidence>) -> Option<Cell> {
    let leader = grid.colours().into_iter().max_by_key(|&colour| grid.count(colour))?;
    let holding = |content| Cell::all().filter(move |&cell| grid[cell] == content);
    let [leading, empty] = [Some(leader), None].map(|content| holding(content).count());
    let others = cells.len() - leading - empty;
    if leading < others + SUSPECT_LEAD || empty < FEWEST_EMPTY {
        return None;
    }
    let [discs, holes] = [Some(leader), None]
        .map(|content| median(holding(content).map(|cell| cells[cell.index()].look)));
    holding(Some(leader)).next().filter(|_| discs.distance(holes) < LEAST_CONTRAST)
}
