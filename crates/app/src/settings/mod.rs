//! Settings as a front end collects them, by name and as text.

mod name;
pub mod units;
mod unresolved;
mod value;

pub use name::Setting;
pub(crate) use unresolved::{Given, Take};
pub use unresolved::{Options, Settings};
pub use value::Value;
