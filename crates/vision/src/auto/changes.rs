//! What the change in a hole's look since the board last settled says about its content.

use boardlens_connect4::{Cell, Grid};

use super::evidence::Evidence;
use crate::{appearance::Appearance, reader::PerCell};

/// A hole whose colour has moved by less than this, as a logarithm, looks as it did.
const UNCHANGED: f32 = 0.1;
/// One that has moved by more has been stirred.
pub(crate) const STIRRED: f32 = 0.22;
/// No change of colour makes a disc of what the network finds less likely than this.
const CONCEIVABLE: f32 = 0.06;
const CHANGE_OF_MIND: f32 = 0.75;
/// Two discs of one colour are more alike than this.
const ALIKE: f32 = 0.3;
/// So alike, they are hardly anything else.
const IDENTICAL: f32 = 0.15;
/// More stirred holes than this close together are no moves, but something behind the board.
const MOST_NEW_DISCS: usize = 4;

// The log odds that a hole's content has changed, by how it looks.
const ARRIVED_UNSEEN: f32 = -10.0;
const ARRIVED_AS_A_STRANGER: f32 = -4.0;
const ARRIVED: f32 = -1.5;
const ARRIVED_PLAINLY: f32 = 3.5;
const ARRIVED_AS_EXPECTED: f32 = 9.5;
const REMOVED_UNSEEN: f32 = -12.0;
const REMOVED: f32 = -4.5;
const REMOVED_PLAINLY: f32 = -1.0;

pub(super) struct Changes<'a> {
    known: &'a Grid,
    before: &'a Appearance,
    now: &'a Appearance,
    evidence: &'a PerCell<Evidence>,
    holes: PerCell<f32>,
    frame: PerCell<f32>,
}

impl<'a> Changes<'a> {
    pub fn new(
        known: &'a Grid,
        before: &'a Appearance,
        now: &'a Appearance,
        evidence: &'a PerCell<Evidence>,
    ) -> Self {
        Self {
            known,
            before,
            now,
            evidence,
            holes: now.hole_changes(before),
            frame: now.frame_changes(before),
        }
    }

    pub fn looks_the_same(&self, cell: Cell) -> bool {
        // A disc can have the mean colour of what was behind it, and still be plain to the network.
        let swing = self.evidence[cell.index()].disc - self.before.seemed_filled[cell.index()];
        self.holes[cell.index()] <= UNCHANGED && swing.abs() < CHANGE_OF_MIND
    }

    /// The network's evidence, together with the change.
    pub fn weigh(&self, cell: Cell) -> Evidence {
        let mut seen = self.evidence[cell.index()];
        if self.looks_the_same(cell) && self.frame[cell.index()] <= STIRRED {
            // Whatever makes it look hidden or falling was there when it settled.
            (seen.hidden, seen.falling) = (0.0, 0.0);
        } else if seen.falling < 0.5 {
            // Whether it is at rest is better told by waiting.
            (seen.disc, seen.falling) = (seen.disc + seen.falling, 0.0);
        }
        seen.with_odds(if self.known[cell].is_some() {
            -self.removal_odds(cell)
        } else {
            self.arrival_odds(cell)
        })
    }

    fn removal_odds(&self, cell: Cell) -> f32 {
        match (self.looks_the_same(cell), self.stands_out(cell)) {
            (true, _) => REMOVED_UNSEEN,
            (_, true) => REMOVED_PLAINLY,
            _ => REMOVED,
        }
    }

    fn arrival_odds(&self, cell: Cell) -> f32 {
        if self.looks_the_same(cell) {
            // A disc can look just like what was behind its hole, until another lands on it.
            let is_new_disc = |above: Cell| {
                self.holes[above.index()] > STIRRED && self.evidence[above.index()].disc > 0.9
            };
            let is_loaded = Cell::new(cell.column(), cell.row() + 1).is_some_and(is_new_disc);
            return if is_loaded { ARRIVED } else { ARRIVED_UNSEEN };
        }
        if self.stands_out(cell) && self.is_expected(cell) {
            return ARRIVED_AS_EXPECTED;
        }
        let has_twin = Cell::all()
            .any(|disc| self.known[disc].is_some() && self.now.unlikeness(cell, disc) < ALIKE);
        let is_new_colour = self.known.colours().len() < 2;
        match (has_twin || is_new_colour, self.stands_out(cell)) {
            (true, true) if self.evidence[cell.index()].disc > CONCEIVABLE => ARRIVED_PLAINLY,
            (false, false) => ARRIVED_AS_A_STRANGER,
            _ => ARRIVED,
        }
    }

    /// Whether a disc could land here, and it looks just like those of a player who is not ahead.
    fn is_expected(&self, cell: Cell) -> bool {
        let count = |colour| self.known.count(colour);
        let discs: usize = self.known.colours().into_iter().map(count).sum();
        let is_due = |disc: Cell| self.known[disc].is_some_and(|colour| 2 * count(colour) <= discs);
        self.known.landing_cell(cell.column()) == Some(cell)
            && Cell::all().any(|disc| is_due(disc) && self.now.unlikeness(cell, disc) < IDENTICAL)
    }

    /// Whether the hole has changed, while the frame around it and most other holes have not.
    fn stands_out(&self, cell: Cell) -> bool {
        let change = self.holes[cell.index()];
        let company = || Cell::all().filter(|other| self.holes[other.index()] > 0.6 * change);
        let is_near = |other: &Cell| {
            other.row().abs_diff(cell.row()) <= 2
                && other.column().index().abs_diff(cell.column().index()) <= 2
        };
        let is_rare = company().filter(is_near).count() <= MOST_NEW_DISCS
            && company().count() <= 3 * MOST_NEW_DISCS;
        change > STIRRED && is_rare && self.frame[cell.index()] < change / 2.0
    }
}
