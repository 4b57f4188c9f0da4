//! Change detection against the board that last settled. How a hole's appearance has moved sets
//! the prior log odds that a disc has come or gone.

use boardlens_connect4::{Cell, Grid};

use crate::{
    appearance::CLEAR_CHANGE,
    board::PerCell,
    evidence::{CellEvidence, Evidence},
    prior::Snapshot,
};

/// A hole looks as it did if its colour has moved by no more than this,
const UNCHANGED: f32 = 0.1;
/// and the network's probability of a disc by less than this.
const MOST_SWING: f32 = 0.75;
/// No change of colour makes a plain arrival of what the network finds less likely than this.
const CONCEIVABLE_DISC: f32 = 0.06;
/// The network's probability of a disc that is sure enough to imply one beneath it.
const EVIDENT_DISC: f32 = 0.9;
/// Two discs of one colour are closer than this.
const SIMILAR: f32 = 0.3;
/// A hole this close to a disc is hardly anything but another.
const IDENTICAL: f32 = 0.15;
/// Another hole has changed along with one if it has moved by this share as much.
const COMPARABLE_CHANGE: f32 = 0.6;
/// More such holes than this, within `NEARBY` cells or on the whole board, are no moves but
/// something behind the board.
const MOST_CHANGED_NEARBY: usize = 4;
const MOST_CHANGED: usize = 12;
const NEARBY: usize = 2;
/// A change is the hole's own if the frame around it has moved by less than this share as much.
const MOST_FRAME_SHARE: f32 = 0.5;

// The log odds that a hole's content has changed, by how it looks.
const ARRIVED_UNSEEN: f32 = -10.0;
const ARRIVED_IN_A_THIRD_COLOUR: f32 = -4.0;
const ARRIVED: f32 = -1.5;
const ARRIVED_PLAINLY: f32 = 3.5;
const ARRIVED_AS_EXPECTED: f32 = 9.5;
const REMOVED_UNSEEN: f32 = -12.0;
const REMOVED: f32 = -4.5;
const REMOVED_PLAINLY: f32 = -1.0;

pub(super) struct Changes<'a> {
    settled: &'a Snapshot,
    evidence: &'a Evidence,
    /// How far each hole's colour has moved.
    holes: PerCell<f32>,
    /// The same for the frame around it.
    frame: PerCell<f32>,
}

impl<'a> Changes<'a> {
    pub fn new(settled: &'a Snapshot, evidence: &'a Evidence) -> Self {
        Self {
            settled,
            evidence,
            holes: evidence.appearance.hole_changes(&settled.appearance),
            frame: evidence.appearance.frame_changes(&settled.appearance),
        }
    }

    pub fn looks_the_same(&self, cell: Cell) -> bool {
        // A disc can have the mean colour of what was behind it, and still be plain to the network.
        let swing = self.seen(cell).disc - self.settled.appearance.disc_probability[cell.index()];
        self.holes[cell.index()] <= UNCHANGED && swing.abs() < MOST_SWING
    }

    /// The network's evidence, weighed with the change.
    pub fn posterior(&self, cell: Cell) -> CellEvidence {
        let mut seen = *self.seen(cell);
        if self.looks_the_same(cell) && self.frame[cell.index()] <= CLEAR_CHANGE {
            // Whatever makes it look hidden or falling was there when it settled.
            seen.hidden = 0.0;
            seen.falling = 0.0;
        } else if seen.falling < 0.5 {
            // Whether it is at rest is better told by waiting.
            seen.disc += seen.falling;
            seen.falling = 0.0;
        }
        match self.known()[cell] {
            Some(_) => seen.with_odds(-self.removal_odds(cell)),
            None => seen.with_odds(self.arrival_odds(cell)),
        }
    }

    /// Whether a disc has plainly come into a hole, all of it or a part, whatever gravity says.
    pub fn shows_new_disc(&self, cell: Cell) -> bool {
        let seen = self.seen(cell);
        // A sliver of a disc hardly moves the hole's mean colour, so the network must then be sure.
        let least_change = match seen.disc + seen.falling {
            EVIDENT_DISC.. => UNCHANGED,
            CONCEIVABLE_DISC.. => CLEAR_CHANGE,
            _ => return false,
        };
        self.known()[cell].is_none()
            && self.stands_out_by(cell, least_change)
            && (seen.falling > seen.disc || self.has_possible_colour(cell))
    }

    fn removal_odds(&self, cell: Cell) -> f32 {
        if self.looks_the_same(cell) {
            REMOVED_UNSEEN
        } else if self.stands_out(cell) {
            REMOVED_PLAINLY
        } else {
            REMOVED
        }
    }

    fn arrival_odds(&self, cell: Cell) -> f32 {
        if self.looks_the_same(cell) {
            // A disc can look just like what was behind its hole, until another lands on it.
            let bears_new_disc = Cell::new(cell.column(), cell.row() + 1).is_some_and(|above| {
                self.holes[above.index()] > CLEAR_CHANGE && self.seen(above).disc > EVIDENT_DISC
            });
            return if bears_new_disc { ARRIVED } else { ARRIVED_UNSEEN };
        }
        let stands_out = self.stands_out(cell);
        let has_possible_colour = self.has_possible_colour(cell);
        if stands_out && self.is_expected(cell) {
            ARRIVED_AS_EXPECTED
        } else if stands_out && has_possible_colour && self.seen(cell).disc > CONCEIVABLE_DISC {
            ARRIVED_PLAINLY
        } else if stands_out || has_possible_colour {
            ARRIVED
        } else {
            ARRIVED_IN_A_THIRD_COLOUR
        }
    }

    fn has_possible_colour(&self, cell: Cell) -> bool {
        self.known().colours().len() < 2
            || Cell::all()
                .any(|disc| self.known()[disc].is_some() && self.distance(cell, disc) < SIMILAR)
    }

    /// Whether a disc could land here, and it looks just like those of a player who is not ahead.
    fn is_expected(&self, cell: Cell) -> bool {
        let known = self.known();
        let discs = Cell::all().filter(|&disc| known[disc].is_some()).count();
        let is_due =
            |disc: Cell| known[disc].is_some_and(|colour| 2 * known.count(colour) <= discs);
        known.landing_cell(cell.column()) == Some(cell)
            && Cell::all().any(|disc| is_due(disc) && self.distance(cell, disc) < IDENTICAL)
    }

    /// Whether the hole has changed, while the frame around it and most other holes have not.
    fn stands_out(&self, cell: Cell) -> bool {
        self.stands_out_by(cell, CLEAR_CHANGE)
    }

    fn stands_out_by(&self, cell: Cell, least_change: f32) -> bool {
        let change = self.holes[cell.index()];
        let changed =
            || Cell::all().filter(|other| self.holes[other.index()] > COMPARABLE_CHANGE * change);
        let is_nearby = |other: &Cell| {
            other.row().abs_diff(cell.row()) <= NEARBY
                && other.column().index().abs_diff(cell.column().index()) <= NEARBY
        };
        change > least_change
            && self.frame[cell.index()] < MOST_FRAME_SHARE * change
            && changed().filter(is_nearby).count() <= MOST_CHANGED_NEARBY
            && changed().count() <= MOST_CHANGED
    }

    fn known(&self) -> &Grid {
        &self.settled.grid
    }

    fn seen(&self, cell: Cell) -> &CellEvidence {
        &self.evidence.cells[cell.index()]
    }

    fn distance(&self, a: Cell, b: Cell) -> f32 {
        self.evidence.appearance.hole_distance(a, b)
    }
}
