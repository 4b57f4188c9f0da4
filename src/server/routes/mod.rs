//! The API's routes, by subject.

pub mod build;
pub mod coach;
pub mod moves;
pub mod play;
pub mod sight;
pub mod solve;
pub mod studio;
