//! The API's routes, by subject.

pub mod about;
pub mod coach;
pub mod moves;
pub mod picture;
pub mod play;
pub mod saved;
pub mod sight;
pub mod solve;
