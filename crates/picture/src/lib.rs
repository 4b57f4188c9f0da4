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
mod decode;
mod heif;
mod jpeg;
mod netpbm;
mod profile;
pub mod video;

use std::borrow::Cow;

pub use average::{Mean, Region, luma};
pub use decode::{MAX_FILE_BYTES, MAX_PIXELS, PictureError, read_bytes};
use image::{DynamicImage, RgbImage, codecs::png::PngEncoder};

/// A picture, turned as a viewer would show it. It has at least one pixel.
#[derive(Clone, Debug)]
pub struct Picture {
    image: DynamicImage,
    /// The value of white in a PGM or PPM file, whose samples the decoder has scaled and rounded.
    file_maximum: Option<u32>,
}

impl Picture {
    /// A picture from red, green and blue bytes, row by row, such as a camera gives.
    pub fn from_rgb8(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, PictureError> {
        decode::check_size(width, height, MAX_PIXELS)?;
        let found = bytes.len();
        let image = RgbImage::from_raw(width, height, bytes)
            .filter(|_| found == 3 * width as usize * height as usize)
            .ok_or(PictureError::ByteCount { width, height, found })?;
        Ok(Self { image: image.into(), file_maximum: None })
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.image.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.image.height()
    }

    /// The picture with its longer side reduced to at most this many pixels.
    #[must_use]
    pub fn shrunk(self, longer_side: u32) -> Self {
        let side = longer_side.max(1);
        match self.width().max(self.height()) > side {
            true => Self { image: self.image.thumbnail(side, side), file_maximum: None },
            false => self,
        }
    }

    /// The bytes of a PNG file, with eight bits a sample.
    pub fn to_png(&self) -> Result<Vec<u8>, PictureError> {
        let plain: DynamicImage = if self.image.has_alpha() {
            self.image.to_rgba8().into()
        } else {
            self.image.to_rgb8().into()
        };
        let mut bytes = Vec::new();
        plain.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(decode::explain)?;
        Ok(bytes)
    }

    /// Red, green and blue bytes, row by row. Transparent parts are shown over white.
    pub fn rgb8(&self) -> Cow<'_, [u8]> {
        match &self.image {
            DynamicImage::ImageRgb8(pixels) => Cow::Borrowed(pixels),
            image if image.has_alpha() => {
                let over_white = |&image::Rgba([red, green, blue, alpha]): &image::Rgba<u8>| {
                    [red, green, blue]
                        .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
                };
                image.to_rgba8().pixels().flat_map(over_white).collect()
            }
            image => Cow::Owned(image.to_rgb8().into_raw()),
        }
    }
}
