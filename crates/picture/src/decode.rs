//! From the bytes of a file to a [`Picture`].

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::Path,
};

use image::{
    DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, codecs::pnm::PnmDecoder,
    metadata::Orientation,
};

use crate::{
    error::{PictureError, check_size, explain},
    heif::{self, Heif},
    jpeg,
    limits::{MAX_FILE_BYTES, MAX_PIXELS},
    netpbm,
    picture::Picture,
    profile, svg,
};

const FIRST_BYTES: u64 = 128 << 10;

/// A picture's stream to its end. Of anything else, it reads only the first 128 kB.
pub fn read_bytes(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let may_go_on =
        source.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes)? as u64 == FIRST_BYTES;
    if may_go_on
        && (image::guess_format(&bytes).is_ok() || heif::is_heif(&bytes) || svg::is_svg(&bytes))
    {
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
        let most_pixels = pixels.min(MAX_PIXELS);
        if heif::is_heif(bytes) {
            return Ok(Self { image: heif::decode(bytes, most_pixels)?, file_maximum: None });
        }
        if svg::is_svg(bytes) {
            return Ok(Self { image: svg::decode(bytes, most_pixels)?, file_maximum: None });
        }
        Ok(Stored::read(bytes, most_pixels)?.into_shown())
    }

    /// Reads another program's copy of the stored pixels of an AVIF or TIFF file that
    /// [`decode`](Self::decode) refuses, and turns it as that `original` says. Any orientation
    /// that the copy states is ignored.
    pub fn decode_copy(copy: &[u8], original: &[u8]) -> Result<Self, PictureError> {
        let mut copy = Stored::read(copy, MAX_PIXELS)?;
        if heif::is_heif(original) {
            let image = Heif::parse(original)?.as_shown(copy.picture.image)?;
            return Ok(Self { image, ..copy.picture });
        }
        if !image::guess_format(original).is_ok_and(|format| format == ImageFormat::Tiff) {
            return Err(PictureError::Unsupported("a rare kind of its format".into()));
        }
        // A TIFF file has the form of EXIF data.
        copy.orientation = Orientation::from_exif_chunk(original);
        Ok(copy.into_shown())
    }
}

/// Pixels as a file stores them, and how it says to show them.
struct Stored {
    picture: Picture,
    orientation: Option<Orientation>,
    icc: Option<Vec<u8>>,
}

impl Stored {
    fn read(bytes: &[u8], most_pixels: u64) -> Result<Self, PictureError> {
        let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        let stored = match reader.format().filter(ImageFormat::reading_enabled) {
            None => return Err(PictureError::UnknownFormat),
            Some(ImageFormat::Pnm) => {
                let decoder = PnmDecoder::new(netpbm::plain(bytes)).map_err(explain)?;
                let file_maximum = Some(decoder.header().maximal_sample());
                Self::decode(decoder, file_maximum, most_pixels)?
            }
            Some(_) => {
                let mut limits = Limits::default();
                limits.max_alloc = Some(MAX_PIXELS * 8);
                reader.limits(limits);
                Self::decode(reader.into_decoder().map_err(explain)?, None, most_pixels)?
            }
        };
        if jpeg::is_cut_short(bytes) {
            return Err(PictureError::Damaged("the JPEG has no end".into()));
        }
        Ok(stored)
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

    fn into_shown(self) -> Picture {
        let mut picture = self.picture;
        if let Some(icc) = self.icc {
            picture.image = profile::apply_icc(picture.image, &icc);
        }
        if let Some(orientation) = self.orientation {
            picture.image.apply_orientation(orientation);
        }
        picture
    }
}
