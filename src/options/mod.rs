//! Flags that several commands share, and how they become the libraries' settings.

pub mod design;
pub mod reading;
pub mod search;

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser for a library enum, which also lists its names in the help.
fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |word| {
        all.iter()
            .copied()
            .find(|&choice| word.eq_ignore_ascii_case(name(choice)))
            .ok_or("unknown choice")
    })
}

fn amount(text: &str) -> Result<f64, &'static str> {
    let number =
        text.trim().parse().ok().filter(|number: &f64| number.is_finite() && *number >= 0.0);
    number.ok_or("give a number that is not negative, such as 0.5")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(amount(text)?)
        .map_err(|_| "that is too long; leave the limit out instead")
}
