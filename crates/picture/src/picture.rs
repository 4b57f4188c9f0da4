//! Pixels in memory.

use std::borrow::Cow;

use image::{DynamicImage, ImageBuffer, Pixel, Rgb, Rgba, codecs::png::PngEncoder};

use crate::{
    error::{PictureError, check_size, explain},
    limits::MAX_PIXELS,
};

/// A picture, turned as a viewer would show it. It has at least one pixel.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(crate) image: DynamicImage,
    /// The value of white in a PGM or PPM file, whose samples the decoder has scaled and rounded.
    pub(crate) file_maximum: Option<u32>,
}

impl Picture {
    /// A picture from red, green and blue bytes, row by row, such as a camera gives.
    pub fn from_rgb8(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, PictureError> {
        Self::from_bytes::<Rgb<u8>>(width, height, bytes)
    }

    /// A picture from red, green, blue and alpha bytes, row by row, such as a browser's canvas
    /// gives. The colours are not premultiplied by alpha.
    ///
    /// ```
    /// use boardlens_picture::Picture;
    ///
    /// let red_and_clear = Picture::from_rgba8(2, 1, vec![255, 0, 0, 255, 0, 0, 0, 0])?;
    /// assert_eq!(*red_and_clear.rgb8(), [255, 0, 0, 255, 255, 255]);
    /// # Ok::<(), boardlens_picture::PictureError>(())
    /// ```
    pub fn from_rgba8(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, PictureError> {
        Self::from_bytes::<Rgba<u8>>(width, height, bytes)
    }

    fn from_bytes<P>(width: u32, height: u32, bytes: Vec<u8>) -> Result<Self, PictureError>
    where
        P: Pixel<Subpixel = u8>,
        DynamicImage: From<ImageBuffer<P, Vec<u8>>>,
    {
        check_size(width, height, MAX_PIXELS)?;
        let found = bytes.len();
        let expected = usize::from(P::CHANNEL_COUNT) * width as usize * height as usize;
        let image = ImageBuffer::<P, _>::from_raw(width, height, bytes)
            .filter(|_| found == expected)
            .ok_or(PictureError::ByteCount { width, height, found, has_alpha: P::HAS_ALPHA })?;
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
        if self.width().max(self.height()) <= side {
            return self;
        }
        Self { image: self.image.thumbnail(side, side), file_maximum: None }
    }

    /// The bytes of a PNG file, with eight bits a sample.
    pub fn to_png(&self) -> Result<Vec<u8>, PictureError> {
        let plain: DynamicImage = if self.image.has_alpha() {
            self.image.to_rgba8().into()
        } else {
            self.image.to_rgb8().into()
        };
        let mut bytes = Vec::new();
        plain.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(explain)?;
        Ok(bytes)
    }

    /// Red, green and blue bytes, row by row. Transparent parts are shown over white.
    pub fn rgb8(&self) -> Cow<'_, [u8]> {
        match &self.image {
            DynamicImage::ImageRgb8(pixels) => Cow::Borrowed(pixels),
            image if image.has_alpha() => {
                let over_white = |&Rgba([red, green, blue, alpha]): &Rgba<u8>| {
                    [red, green, blue]
                        .map(|value| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8)
                };
                image.to_rgba8().pixels().flat_map(over_white).collect()
            }
            image => Cow::Owned(image.to_rgb8().into_raw()),
        }
    }
}
