//! The largest inputs that are read.

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 260_000_000;

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

/// The most pixels that a frame may have: those of 8K video.
pub const MAX_FRAME_PIXELS: u64 = 7680 * 4320;
