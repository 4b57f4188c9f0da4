//! The size that the header of a frame states.

use crate::{
    error::{StreamError, check_size},
    limits::MAX_FRAME_PIXELS,
};

pub(super) fn parse(width: &str, height: &str) -> Result<[u32; 2], StreamError> {
    let size = [width, height].map(|word| word.parse::<u32>().unwrap_or(0));
    check_size(size[0], size[1], MAX_FRAME_PIXELS).map_err(|_| StreamError::Size)?;
    Ok(size)
}
