//! The API's routes, by subject.

pub mod about;
pub mod coach;
pub mod picture;
pub mod play;
pub mod saved;
pub mod solve;
