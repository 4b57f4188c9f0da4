//! The header of a PPM frame.

use std::io::BufRead;

use super::size;
use crate::{error::StreamError, netpbm};

/// The size of the pixels that follow, or `None` at the end of the stream.
pub(super) fn next_size(source: &mut impl BufRead) -> Result<Option<[u32; 2]>, StreamError> {
    match netpbm::header(source)? {
        None => Ok(None),
        Some([kind, width, height, white]) if kind == "P6" && white == "255" => {
            size::parse(&width, &height).map(Some)
        }
        Some(_) => Err(StreamError::UnknownFormat),
    }
}
