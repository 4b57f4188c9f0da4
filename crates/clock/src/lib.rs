//! The one place where the boardlens libraries learn the time, so that they also run where the
//! standard library has no clock, as in a browser.
//!
//! ```
//! use std::time::Duration;
//!
//! use boardlens_clock::Clock;
//!
//! let noon = Clock::from_fn(|| Duration::from_secs(12 * 3600));
//! assert_eq!(noon.now(), Some(Duration::from_secs(43_200)));
//! assert_eq!(Clock::NONE.now(), None);
//! ```

use std::time::Duration;

/// Where a search reads the time. The default is the system's clock, or [`Clock::NONE`] on a
/// target that has none.
#[derive(Clone, Copy, Debug)]
pub struct Clock(Option<fn() -> Duration>);

impl Clock {
    /// No clock. A search then keeps a time limit by counting its work, which repeats exactly but
    /// is only roughly that long.
    pub const NONE: Self = Self(None);

    /// A clock of the caller's. `now` gives the time since any fixed moment, and never goes back.
    pub const fn from_fn(now: fn() -> Duration) -> Self {
        Self(Some(now))
    }

    /// The time since some fixed moment, if there is a clock.
    pub fn now(self) -> Option<Duration> {
        self.0.map(|now| now())
    }
}

impl Default for Clock {
    fn default() -> Self {
        // There `Instant::now` compiles, and panics.
        if cfg!(all(target_family = "wasm", target_os = "unknown")) {
            Self::NONE
        } else {
            Self::from_fn(system_time)
        }
    }
}

fn system_time() -> Duration {
    static START: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
    START.get_or_init(std::time::Instant::now).elapsed()
}
