//! Flags that several commands share, and how they become the libraries' settings.

pub mod board;
pub mod design;
pub mod engine;
pub mod exports;
mod materials;
pub mod reading;
pub mod search;
pub mod seating;

mod units;

use self::units::amount;
pub use self::units::seconds;
use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A parser for a library enum, which also lists its names in the help.
pub fn choice<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |word| boardlens_names::find(all, name, &word).ok_or("unknown choice"))
}
