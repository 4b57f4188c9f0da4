//! The geometry and the network inference that board readers share. It knows no game: a reader
//! brings its own weights and [`Limits`], and decides what the lattice means.
//!
//! A photo becomes a [`Pyramid`]. A [`Detector`] marks [`Keypoint`]s in it, a [`Finder`] grows them
//! into a [`Lattice`], and the lattice's [`Mapping`] rectifies the board for the reader's own
//! network, which is built from the layers in [`net`].
//!
//! This crate is internal to boardlens, and nothing in it is promised to stay.

mod cholesky;
mod detector;
mod finder;
mod growing;
mod heatmap;
mod lattice;
mod mapping;
mod markup;
pub mod net;
mod pyramid;
pub mod reference;
mod trace;

pub use detector::Detector;
pub use finder::{Finder, Limits};
pub use heatmap::{Heatmap, Keypoint};
pub use lattice::{Extent, Lattice, Node};
pub use mapping::{Correspondence, Mapping, is_clockwise};
pub use markup::Markup;
pub use pyramid::{Level, Pyramid};
pub use trace::Trace;
