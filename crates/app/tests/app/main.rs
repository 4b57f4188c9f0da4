//! The application library, used as a front end would use it.

mod api;
mod framing;
mod kits;
mod limits;
mod options;
mod session;
