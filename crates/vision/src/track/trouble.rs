//! When a board that cannot be read is worth a word.

use std::time::Duration;

use crate::refusal::Refusal;

/// Every move brings a hand, so trouble only counts once it has lasted this long.
const LASTS: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default)]
pub(super) struct Trouble {
    since: Option<Duration>,
    /// The reason, which changes no more often than trouble takes to count.
    pub reason: Option<Refusal>,
}

impl Trouble {
    pub fn note(&mut self, refusal: Option<&Refusal>, time: Duration) {
        if refusal.is_none() {
            *self = Self::default();
        } else if time.saturating_sub(*self.since.get_or_insert(time)) >= LASTS {
            *self = Self { since: Some(time), reason: refusal.cloned() };
        }
    }
}
