//! Frames and their times, read on a thread of their own.

use std::{
    io::BufRead,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use boardlens_app::picture::video::{Frame, Stream, StreamError};

/// MJPEG states no rate; this is ffmpeg's guess too.
const USUAL_RATE: f64 = 25.0;
/// A stream that is this many times ahead of its rate, and by this many seconds, is a recording.
const RECORDING_SPEED: f64 = 2.6;
const RECORDING_LEAD: f64 = 0.3;

#[derive(Clone, Copy)]
pub enum Pace {
    /// Only the newest frame counts, and time is the wall clock's.
    Live,
    /// Every frame counts, and time is the clip's: at this rate, or else the one that it states.
    Clip(Option<f64>),
    /// Live, unless frames come faster than a camera would send them.
    Either,
}

pub enum Next {
    Frame(Frame, Duration),
    /// Nothing came in time.
    Silence,
    End(Result<Ending, StreamError>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    AfterFrame,
    WithinFrame,
}

#[derive(Default)]
struct Mailbox {
    frame: Option<(Frame, Duration)>,
    end: Option<Result<Ending, StreamError>>,
}

/// Holds one frame at most, so memory stays flat however long the video.
#[derive(Clone, Default)]
pub struct Feed(Arc<(Mutex<Mailbox>, Condvar)>);

impl Feed {
    pub fn new(source: impl BufRead + Send + 'static, pace: Pace) -> Self {
        let feed = Self::default();
        let writer = feed.clone();
        thread::spawn(move || {
            let end = writer.fill(source, pace);
            writer.mailbox().end = Some(end);
            writer.0.1.notify_all();
        });
        feed
    }

    pub fn next(&self, patience: Duration) -> Next {
        let is_empty = |mailbox: &mut Mailbox| mailbox.frame.is_none() && mailbox.end.is_none();
        let waited = self.0.1.wait_timeout_while(self.mailbox(), patience, is_empty);
        let (mut mailbox, _) = waited.unwrap_or_else(PoisonError::into_inner);
        self.0.1.notify_all();
        match mailbox.frame.take() {
            Some((frame, time)) => Next::Frame(frame, time),
            None => mailbox.end.take().map_or(Next::Silence, Next::End),
        }
    }

    fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fill(&self, source: impl BufRead, mut pace: Pace) -> Result<Ending, StreamError> {
        let mut stream = Stream::new(source)?;
        let (stated, started) = (stream.frames_per_second().unwrap_or(USUAL_RATE), Instant::now());
        let mut count = 0.0;
        while let Some(frame) = stream.next_frame()? {
            let lead = count / stated / RECORDING_SPEED - started.elapsed().as_secs_f64();
            if matches!(pace, Pace::Either) && lead > RECORDING_LEAD {
                pace = Pace::Clip(None);
            }
            let mut mailbox = self.mailbox();
            let time = match pace {
                Pace::Clip(rate) => {
                    let taken = self.0.1.wait_while(mailbox, |mailbox| mailbox.frame.is_some());
                    mailbox = taken.unwrap_or_else(PoisonError::into_inner);
                    Duration::from_secs_f64(count / rate.unwrap_or(stated))
                }
                _ => started.elapsed(),
            };
            mailbox.frame = Some((frame, time));
            self.0.1.notify_all();
            count += 1.0;
        }
        Ok(if stream.is_cut_short() { Ending::WithinFrame } else { Ending::AfterFrame })
    }
}
