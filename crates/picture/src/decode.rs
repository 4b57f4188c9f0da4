//! From the bytes of a file to a [`Picture`].

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Seek},
    path::Path,
};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    codecs::pnm::PnmDecoder, metadata::Orientation,
};

use crate::Picture;

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 260_000_000;

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PictureError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(
        "it is not a picture in a known format; save it as PNG, JPEG, WebP, GIF, TIFF, BMP or PGM"
    )]
    UnknownFormat,
    #[error("the picture is damaged or cut short ({0}); export or download it again")]
    Damaged(String),
    #[error("the picture uses a feature that cannot be read ({0}); save it as PNG or JPEG")]
    Unsupported(String),
    #[error("the picture is {width}×{height} pixels, but must have from 1 to {most}; resize it")]
    Size { width: u32, height: u32, most: u64 },
    #[error("{width}×{height} pixels take three bytes each, but {found} bytes were given")]
    ByteCount { width: u32, height: u32, found: usize },
}

fn explain(error: ImageError) -> PictureError {
    match error {
        ImageError::IoError(error) if error.kind() != io::ErrorKind::UnexpectedEof => error.into(),
        ImageError::Unsupported(_) | ImageError::Limits(_) => {
            PictureError::Unsupported(error.to_string())
        }
        _ => PictureError::Damaged(error.to_string()),
    }
}

pub(crate) fn check_size(width: u32, height: u32, most: u64) -> Result<(), PictureError> {
    let fits = (1..=most).contains(&(u64::from(width) * u64::from(height)));
    fits.then_some(()).ok_or(PictureError::Size { width, height, most })
}

impl Picture {
    /// Reads a file. Its content decides the format, not its name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PictureError> {
        read(BufReader::new(File::open(path)?), MAX_PIXELS)
    }

    /// Reads the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        Self::decode_at_most(bytes, MAX_PIXELS)
    }

    /// The same, but a picture of more pixels than this is refused before any is decoded.
    pub fn decode_at_most(bytes: &[u8], pixels: u64) -> Result<Self, PictureError> {
        read(Cursor::new(bytes), pixels.min(MAX_PIXELS))
    }
}

fn read(source: impl BufRead + Seek, most_pixels: u64) -> Result<Picture, PictureError> {
    let mut reader = ImageReader::new(source).with_guessed_format()?;
    match reader.format().filter(ImageFormat::reading_enabled) {
        None => Err(PictureError::UnknownFormat),
        Some(ImageFormat::Pnm) => {
            let decoder = PnmDecoder::new(reader.into_inner()).map_err(explain)?;
            let file_maximum = Some(decoder.header().maximal_sample());
            Ok(Picture { image: upright(decoder, most_pixels)?, file_maximum })
        }
        Some(_) => {
            let mut limits = Limits::default();
            limits.max_alloc = Some(MAX_PIXELS * 8);
            reader.limits(limits);
            let image = upright(reader.into_decoder().map_err(explain)?, most_pixels)?;
            Ok(Picture { image, file_maximum: None })
        }
    }
}

fn upright(mut decoder: impl ImageDecoder, most_pixels: u64) -> Result<DynamicImage, PictureError> {
    let (width, height) = decoder.dimensions();
    check_size(width, height, most_pixels)?;
    // Viewers show a picture whose metadata is broken, so we do too.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    image.apply_orientation(orientation);
    Ok(image)
}
