//! A live game in the terminal: where frames come from, who thinks, and what is said and saved.

pub mod camera;
pub mod clip;
pub mod console;
pub mod feed;
pub mod host;
pub mod keyboard;
pub mod recording;
pub mod robot;
pub mod saving;
pub mod stills;
pub mod table;
pub mod thinker;
pub mod typed;
pub mod video;
pub mod voice;
pub mod watch;
