//! Image files as upright pixels, and exact averages over any part of them.
//!
//! ```
//! use boardlens_picture::{Picture, Region};
//!
//! let picture = Picture::decode(b"P2 3 1 10  0 5 10")?;
//! let means = picture.cell_means(Region::whole(&picture), 2, 1);
//! // The left cell covers the first pixel and half of the second.
//! assert!((means[0].grey() - 0.25 / 1.5).abs() < 1e-12);
//! # Ok::<(), boardlens_picture::PictureError>(())
//! ```

mod average;
mod cicp;
mod decode;
mod decoder;
mod error;
mod hdr;
mod heif;
mod jpeg;
mod limits;
mod netpbm;
mod picture;
mod profile;
mod stored;
mod svg;
pub mod video;

pub use average::{Mean, Region, luma};
pub use decode::read_bytes;
pub use decoder::Decoder;
pub use error::PictureError;
pub use limits::{MAX_FILE_BYTES, MAX_PIXELS};
pub use picture::Picture;
