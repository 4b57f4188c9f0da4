//! Says when the board is lost from sight, and when it is back.

use std::{fmt::Display, time::Duration};

use super::{event::Event, state::Trouble};
use crate::coach::BAD_FILE;

/// A gap in the pictures is reported once it is this long.
const LONG_GAP: Duration = Duration::from_secs(2);
/// A camera may take this many times longer over its first frame, while its user grants access.
const FIRST_FRAME_GRACE: u32 = 3;

/// Turns the state of a stream of frames into events, each said once: when trouble begins, changes
/// its kind, or ends.
#[derive(Clone, Debug, Default)]
pub struct Lookout {
    /// The code of the trouble that was last reported, while it lasts.
    reported: Option<&'static str>,
    last_picture: Duration,
    has_had_frame: bool,
}

impl Lookout {
    /// After the frame of this time, with [`Session::trouble`](super::Session::trouble) as it then is.
    pub fn frame(&mut self, time: Duration, trouble: Option<&Trouble>) -> Option<Event> {
        self.has_had_frame = true;
        self.last_picture = time;
        match trouble {
            Some(trouble) => self.report(trouble.code, &trouble.text),
            None => self.reported.take().map(|_| Event::readable()),
        }
    }

    /// After a frame that could not be decoded. One such is only one fewer to look at.
    pub fn damaged_frame(&mut self, time: Duration, reason: impl Display) -> Option<Event> {
        self.has_had_frame = true;
        if time.saturating_sub(self.last_picture) < LONG_GAP {
            return None;
        }
        self.report(BAD_FILE, reason)
    }

    /// After no frame has come for this long.
    pub fn silence(&mut self, length: Duration) -> Option<Event> {
        if length <= self.with_grace(LONG_GAP) {
            return None;
        }
        self.report("stalled", "no pictures are coming; check the camera")
    }

    /// This time to wait for a frame, or a longer one while the first is awaited.
    pub fn with_grace(&self, wait: Duration) -> Duration {
        if self.has_had_frame { wait } else { wait.saturating_mul(FIRST_FRAME_GRACE) }
    }

    fn report(&mut self, code: &'static str, reason: impl Display) -> Option<Event> {
        let is_news = self.reported.replace(code) != Some(code);
        is_news.then(|| Event::unreadable(code, reason))
    }
}
