//! The small copy of a picture that the page works from.

use boardlens_picture::Decoder;

use super::limits::WORKING_SIDE;
use crate::error::{Error, Result};

/// Any picture's file, as an upright sRGB PNG that is small enough to send with each request.
pub fn working_copy(file: &[u8]) -> Result<Vec<u8>> {
    working_copy_with(Decoder::ALL, file)
}

/// The same, for a file in the formats of this decoder.
pub fn working_copy_with(decoder: Decoder, file: &[u8]) -> Result<Vec<u8>> {
    let picture = decoder.shrinking_to(WORKING_SIDE).decode(file);
    Ok(picture.map_err(|error| Error::from(error).during("cannot read that file"))?.to_png()?)
}
