//! What a robot has been told, so that it hears of each change once.

use boardlens_connect4::{Column, Grid};

use super::{
    claim::{Claim, Order},
    event::{Event, EventKind},
    lookout::Lookout,
    update::Sight,
};
use crate::coach::Placement;

/// The board is located again once a hole has moved by this many pitches.
const LEAST_SHIFT: f64 = 0.2;

/// So many suggestions may overtake one before the robot that is playing it says so.
const KEPT_SUGGESTIONS: usize = 8;

/// What a robot has been told so far, and what it has said.
#[derive(Default)]
pub(super) struct Briefing {
    pub lookout: Lookout,
    placement: Option<Placement>,
    jam: Option<Column>,
    pub is_settled: bool,
    /// The last few suggestions for which no drop has been confirmed, the newest last.
    suggestions: Vec<Order>,
    /// Whether the newest is for the present board.
    is_standing: bool,
    pub claim: Option<Claim>,
}

impl Briefing {
    pub fn note_suggestion(&mut self, order: Order) {
        self.suggestions.drain(..self.suggestions.len().saturating_sub(KEPT_SUGGESTIONS));
        self.suggestions.push(order);
        self.is_standing = true;
    }

    /// The suggestion that was made on this board. Without one, it is the last, until play has gone past it.
    pub fn suggestion_on(&self, board: Option<Grid>) -> Option<Order> {
        let Some(board) = board else {
            return self.suggestions.last().filter(|order| !order.is_answered).copied();
        };
        self.suggestions
            .iter()
            .rfind(|order| order.game.is_some_and(|game| game.grid() == board))
            .copied()
    }

    /// Takes note of a change of the board, which ends any suggestion that it did not fulfil.
    pub fn note_change(&mut self, events: &[Event]) -> Option<Event> {
        for event in events {
            if let EventKind::Move { colour, column, .. } = event.kind
                && let Some(column) = Column::from_number(column)
            {
                let claimed = self.claim.as_mut().map(|claim| &mut claim.order);
                self.suggestions
                    .iter_mut()
                    .chain(claimed)
                    .for_each(|order| order.note_move(colour, column));
            }
        }
        let was_standing = std::mem::take(&mut self.is_standing);
        let order =
            self.suggestions.last().filter(|order| was_standing && order.landing.is_none())?;
        Some(Event::withdrawn(order.game?.to_move(), order.column))
    }

    pub fn note_calm(&mut self, is_settled: bool) -> Option<Event> {
        let is_news = std::mem::replace(&mut self.is_settled, is_settled) != is_settled;
        is_news.then(|| Event::calm(is_settled))
    }

    pub fn note_placement(&mut self, now: &Placement) -> Option<Event> {
        let has_moved =
            self.placement.as_ref().is_none_or(|last| now.shift_from(last) > LEAST_SHIFT);
        has_moved.then(|| Event::located(self.placement.insert(now.clone())))
    }

    pub fn note_jam(&mut self, jam: Option<Column>) -> Option<Event> {
        match (std::mem::replace(&mut self.jam, jam), jam) {
            (None, Some(column)) => Some(Event::jammed(column)),
            (Some(column), None) => Some(Event::freed(column)),
            _ => None,
        }
    }

    pub fn answer_to_claim(&mut self, sight: Sight) -> Option<Event> {
        let claim = self.claim.as_mut()?;
        let event = if let Some(column) = claim.order.landing {
            // That disc must not answer a second claim.
            self.suggestions.retain(|order| order.landing.is_none());
            Event::landed(column)
        } else {
            claim.is_missed(sight, self.is_settled).then(|| Event::missed(claim.order.column))?
        };
        self.claim = None;
        Some(event)
    }
}
