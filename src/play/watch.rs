//! Plays from video.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use boardlens_vision::{Refusal, Tracker};

use super::{
    feed::{Feed, Next},
    session::{Session, TICK},
};
use crate::events::Report;

/// Trouble is only reported once it has lasted this long, since every move brings a hand.
const TROUBLE_LASTS: Duration = Duration::from_secs(2);
/// A camera may take this many times longer over its first frame, while its user grants access.
const FIRST_FRAME_GRACE: u32 = 3;

pub struct Watch {
    pub feed: Feed,
    pub tracker: Tracker,
    /// A clip waits for the engine, so that its events are the same on every run.
    pub is_clip: bool,
    /// How long a silence ends the game.
    pub patience: Option<Duration>,
}

/// Returns how many frames came, once the video has ended or Ctrl-C is pressed.
pub fn watch(
    session: &mut Session,
    Watch { feed, mut tracker, is_clip, patience }: Watch,
) -> Result<u64> {
    let (mut frames, mut last_frame, mut trouble) = (0, Instant::now(), Trouble::default());
    while !session.interrupt.happened() {
        match feed.next(TICK) {
            Next::Frame(frame, time) => {
                (frames, last_frame, session.voice.time) = (frames + 1, Instant::now(), time);
                if !tracker.wants_frame(time) {
                    continue;
                }
                // A damaged frame is one fewer to look at.
                let settled =
                    frame.decode().map_or(Vec::new(), |picture| tracker.see(&picture, time));
                trouble.note(session, tracker.refusal(), time)?;
                settled.into_iter().try_for_each(|grid| session.see(grid))?;
            }
            Next::Silence if is_clip => {}
            Next::Silence => {
                let grace = if frames == 0 { FIRST_FRAME_GRACE } else { 1 };
                if let Some(patience) = patience
                    .filter(|patience| last_frame.elapsed() > patience.saturating_mul(grace))
                {
                    bail!("no picture came for {} s", patience.saturating_mul(grace).as_secs_f32());
                } else if last_frame.elapsed() > TROUBLE_LASTS * grace {
                    trouble.report(
                        session,
                        "stalled",
                        Report::unreadable("stalled", &"no pictures are coming; check the camera"),
                    )?;
                }
            }
            Next::End(end) => {
                session.hear_engine(true)?;
                end?;
                break;
            }
        }
        session.hear_engine(is_clip)?;
    }
    Ok(frames)
}

/// Says when the board has been unreadable for a while, and when that is over.
#[derive(Default)]
struct Trouble {
    since: Option<Duration>,
    reported: Option<&'static str>,
}

impl Trouble {
    fn note(
        &mut self,
        session: &mut Session,
        refusal: Option<&Refusal>,
        time: Duration,
    ) -> Result<()> {
        let Some(refusal) = refusal else {
            self.since = None;
            return self.reported.take().map_or(Ok(()), |_| session.voice.say(Report::readable()));
        };
        if time.saturating_sub(*self.since.get_or_insert(time)) >= TROUBLE_LASTS {
            self.since = Some(time);
            self.report(session, refusal.code(), Report::refusal(refusal))?;
        }
        Ok(())
    }

    fn report(&mut self, session: &mut Session, code: &'static str, report: Report) -> Result<()> {
        if self.reported.replace(code) != Some(code) {
            session.voice.say(report)?;
        }
        Ok(())
    }
}
