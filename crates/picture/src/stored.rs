//! The formats that the image crate decodes, with their orientation and colour profile.

use std::io::Cursor;

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits,
    codecs::{jpeg::JpegDecoder, png::PngDecoder, pnm::PnmDecoder},
    metadata::Orientation,
};

use crate::{
    error::{PictureError, check_size, explain},
    jpeg,
    limits::MAX_PIXELS,
    netpbm,
    picture::Picture,
    profile,
};

pub(crate) fn is_common(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg))
}

fn limits() -> Limits {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 8);
    limits
}

/// Pixels as a file stores them, and how it says to show them.
pub(crate) struct Stored {
    pub picture: Picture,
    pub orientation: Option<Orientation>,
    icc: Option<Vec<u8>>,
}

impl Stored {
    pub fn read(bytes: &[u8], most_pixels: u64) -> Result<Self, PictureError> {
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        match reader.format().filter(ImageFormat::reading_enabled) {
            None => Err(PictureError::UnknownFormat),
            Some(ImageFormat::Png | ImageFormat::Jpeg) => Self::read_common(bytes, most_pixels),
            Some(ImageFormat::Pnm) => {
                let decoder = PnmDecoder::new(netpbm::plain(bytes)).map_err(explain)?;
                let file_maximum = Some(decoder.header().maximal_sample());
                Self::decode(decoder, file_maximum, most_pixels)
            }
            Some(_) => {
                reader.limits(limits());
                Self::decode(reader.into_decoder().map_err(explain)?, None, most_pixels)
            }
        }
    }

    /// PNG and JPEG. It names their decoders, since `ImageReader` would link all the others.
    pub fn read_common(bytes: &[u8], most_pixels: u64) -> Result<Self, PictureError> {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => {
                let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits());
                Self::decode(decoder.map_err(explain)?, None, most_pixels)
            }
            Ok(ImageFormat::Jpeg) => {
                let decoder = JpegDecoder::new(Cursor::new(bytes)).map_err(explain)?;
                let stored = Self::decode(decoder, None, most_pixels)?;
                if jpeg::is_cut_short(bytes) {
                    return Err(PictureError::Damaged("the JPEG has no end".into()));
                }
                Ok(stored)
            }
            _ => Err(PictureError::Unsupported("a format other than PNG and JPEG".into())),
        }
    }

    fn decode(
        mut decoder: impl ImageDecoder,
        file_maximum: Option<u32>,
        most_pixels: u64,
    ) -> Result<Self, PictureError> {
        let (width, height) = decoder.dimensions();
        check_size(width, height, most_pixels)?;
        // Viewers show a picture whose metadata is broken, so we do too.
        let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
        // Some writers of WebP and PNG keep the label that EXIF has in a JPEG.
        let labelled = exif.strip_prefix(b"Exif\0\0").and_then(Orientation::from_exif_chunk);
        let orientation = labelled.or(decoder.orientation().ok());
        let icc = decoder.icc_profile().ok().flatten();
        let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
        let image = match image {
            DynamicImage::ImageRgb32F(_) | DynamicImage::ImageRgba32F(_) => {
                image.into_rgba16().into()
            }
            whole_numbers => whole_numbers,
        };
        Ok(Self { picture: Picture { image, file_maximum }, orientation, icc })
    }

    /// It is shrunk first, since turning a picture holds it twice.
    pub fn into_shown(self, longer_side: u32) -> Picture {
        let mut picture = self.picture.shrunk(longer_side);
        if let Some(icc) = self.icc {
            picture.image = profile::apply_icc(picture.image, &icc);
        }
        if let Some(orientation) = self.orientation {
            picture.image.apply_orientation(orientation);
        }
        picture
    }
}
