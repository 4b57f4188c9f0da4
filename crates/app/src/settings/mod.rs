//! Settings as a front end collects them, by name and as text.

mod name;
pub mod units;
mod unresolved;

pub use name::Setting;
pub use unresolved::{Given, Options, Settings};
