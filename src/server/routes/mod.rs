//! The API's routes, by subject.

pub mod about;
pub mod coach;
pub mod files;
pub mod play;
pub mod solve;
