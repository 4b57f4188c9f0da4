//! From the bytes of a file to a [`Picture`].

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
    codecs::pnm::PnmDecoder, metadata::Orientation,
};

use crate::{Picture, heif, jpeg, netpbm, profile};

/// The most pixels that a picture may have.
pub const MAX_PIXELS: u64 = 260_000_000;

/// The largest file that is read.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

const FIRST_BYTES: u64 = 128 << 10;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PictureError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(
        "it is not a picture in a known format; save it as PNG, JPEG, HEIC, WebP, GIF, TIFF, BMP or PGM"
    )]
    UnknownFormat,
    #[error(
        "it is an AVIF picture, which only ffmpeg can read for boardlens; save it as PNG or JPEG"
    )]
    Avif,
    #[error("the picture is damaged or cut short ({0}); export or download it again")]
    Damaged(String),
    #[error("the picture uses a feature that cannot be read ({0}); save it as PNG or JPEG")]
    Unsupported(String),
    #[error("the picture is {width}×{height} pixels, but must have from 1 to {most}; resize it")]
    #[non_exhaustive]
    Size { width: u32, height: u32, most: u64 },
    #[error("{width}×{height} pixels take three bytes each, but {found} bytes were given")]
    #[non_exhaustive]
    ByteCount { width: u32, height: u32, found: usize },
}

pub(crate) fn explain(error: ImageError) -> PictureError {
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

/// A picture's stream to its end. Of anything else, it reads only the first 128 kB.
pub fn read_bytes(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let may_go_on =
        source.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes)? as u64 == FIRST_BYTES;
    if may_go_on && (image::guess_format(&bytes).is_ok() || heif::is_heif(&bytes)) {
        source.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
    }
    (bytes.len() as u64 <= MAX_FILE_BYTES)
        .then_some(bytes)
        .ok_or(io::ErrorKind::FileTooLarge.into())
}

impl Picture {
    /// Reads a file. Its content decides the format, not its name.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PictureError> {
        Self::read(File::open(path)?)
    }

    /// Reads a stream, as [`read_bytes`] does.
    pub fn read(source: impl Read) -> Result<Self, PictureError> {
        Self::decode(&read_bytes(source)?)
    }

    /// Reads the bytes of a file.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        Self::decode_at_most(bytes, MAX_PIXELS)
    }

    /// The same, but a picture of more pixels than this is refused before any is decoded.
    pub fn decode_at_most(bytes: &[u8], pixels: u64) -> Result<Self, PictureError> {
        match heif::is_heif(bytes) {
            true => {
                Ok(Self { image: heif::decode(bytes, pixels.min(MAX_PIXELS))?, file_maximum: None })
            }
            false => {
                let picture = read(bytes, pixels.min(MAX_PIXELS))?;
                let cut_short = || PictureError::Damaged("the JPEG has no end".into());
                if jpeg::is_cut_short(bytes) { Err(cut_short()) } else { Ok(picture) }
            }
        }
    }

    /// Reads another program's copy of the stored pixels of an AVIF or TIFF file that
    /// [`decode`](Self::decode) refuses, and turns it as that `original` says.
    pub fn decode_copy(copy: &[u8], original: &[u8]) -> Result<Self, PictureError> {
        let mut picture = Self::decode(copy)?;
        let unsupported = |feature: &str| Err(PictureError::Unsupported(feature.into()));
        if image::guess_format(original).is_ok_and(|format| format == ImageFormat::Tiff) {
            // A TIFF file has the form of EXIF data.
            let orientation = Orientation::from_exif_chunk(original);
            picture.image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        } else if !heif::is_heif(original) {
            return unsupported("a rare kind of its format");
        } else if heif::size(original) != Some((picture.width(), picture.height())) {
            return unsupported("a picture in tiles");
        } else if heif::has_alpha(original) && !picture.image.has_alpha() {
            return unsupported("this kind of transparency");
        } else {
            heif::turns(original).for_each(|turn| picture.image.apply_orientation(turn));
        }
        Ok(picture)
    }
}

fn read(bytes: &[u8], most_pixels: u64) -> Result<Picture, PictureError> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    match reader.format().filter(ImageFormat::reading_enabled) {
        None => Err(PictureError::UnknownFormat),
        Some(ImageFormat::Pnm) => {
            let decoder = PnmDecoder::new(netpbm::plain(bytes)).map_err(explain)?;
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
    let exif = decoder.exif_metadata().ok().flatten().unwrap_or_default();
    // Some writers of WebP and PNG keep the label that EXIF has in a JPEG.
    let labelled = exif.strip_prefix(b"Exif\0\0").and_then(Orientation::from_exif_chunk);
    let orientation = labelled.or(decoder.orientation().ok()).unwrap_or(Orientation::NoTransforms);
    let profile = decoder.icc_profile().ok().flatten();
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    let image = match image {
        DynamicImage::ImageRgb32F(_) | DynamicImage::ImageRgba32F(_) => image.into_rgba16().into(),
        whole_numbers => whole_numbers,
    };
    let mut image = profile.iter().fold(image, |image, bytes| profile::apply(image, bytes));
    image.apply_orientation(orientation);
    Ok(image)
}
