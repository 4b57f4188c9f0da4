//! Which formats are read, and how large a picture may be.

use crate::{
    error::PictureError,
    heif,
    limits::MAX_PIXELS,
    picture::Picture,
    stored::{self, Stored},
    svg,
};

/// Reads the bytes of a file, in the formats and at the size that its user chooses.
///
/// ```
/// use boardlens_picture::Decoder;
///
/// let stripes = b"P2 4 2 9  0 0 9 9  0 0 9 9\n";
/// let small = Decoder::ALL.shrinking_to(2).decode(stripes)?;
/// assert_eq!(*small.rgb8(), [0, 0, 0, 255, 255, 255]);
/// assert!(Decoder::COMMON.decode(stripes).is_err());
/// # Ok::<(), boardlens_picture::PictureError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Decoder {
    /// A function and not an enum, so that the linker drops the formats that nobody names.
    read: fn(&Self, &[u8]) -> Result<Picture, PictureError>,
    most_pixels: u64,
    longer_side: u32,
}

impl Decoder {
    /// Every format that [`Picture::decode`] reads.
    pub const ALL: Self =
        Self { read: Self::read_any, most_pixels: MAX_PIXELS, longer_side: u32::MAX };

    /// PNG and JPEG alone. A program that uses no other decoder is some megabytes smaller.
    pub const COMMON: Self =
        Self { read: Self::read_common, most_pixels: MAX_PIXELS, longer_side: u32::MAX };

    /// Whether a file is in a format that [`COMMON`](Self::COMMON) reads.
    pub fn is_common(bytes: &[u8]) -> bool {
        stored::is_common(bytes)
    }

    /// A picture of more pixels than this is refused before any is decoded.
    #[must_use]
    pub fn at_most(self, pixels: u64) -> Self {
        Self { most_pixels: pixels.min(MAX_PIXELS), ..self }
    }

    /// A picture's longer side is reduced to at most this many pixels. That is done as early as
    /// its format allows, which takes less time and memory than [`Picture::shrunk`] afterwards.
    #[must_use]
    pub fn shrinking_to(self, longer_side: u32) -> Self {
        Self { longer_side: longer_side.max(1), ..self }
    }

    /// Reads a file. Its content decides the format.
    pub fn decode(&self, bytes: &[u8]) -> Result<Picture, PictureError> {
        (self.read)(self, bytes)
    }

    fn read_any(&self, bytes: &[u8]) -> Result<Picture, PictureError> {
        let image = if heif::is_heif(bytes) {
            heif::decode(bytes, self.most_pixels, self.longer_side)?
        } else if svg::is_svg(bytes) {
            svg::decode(bytes, self.most_pixels)?
        } else {
            return Ok(Stored::read(bytes, self.most_pixels)?.into_shown(self.longer_side));
        };
        Ok(Picture { image, file_maximum: None }.shrunk(self.longer_side))
    }

    fn read_common(&self, bytes: &[u8]) -> Result<Picture, PictureError> {
        Ok(Stored::read_common(bytes, self.most_pixels)?.into_shown(self.longer_side))
    }
}
