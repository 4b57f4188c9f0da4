//! From the bytes of a file to a [`Picture`].

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use image::{ImageFormat, metadata::Orientation};

use crate::{
    decoder::Decoder,
    error::PictureError,
    heif::{self, Heif},
    limits::{MAX_FILE_BYTES, MAX_PIXELS},
    picture::Picture,
    stored::Stored,
    svg,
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
        Decoder::ALL.at_most(pixels).decode(bytes)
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
        Ok(copy.into_shown(u32::MAX))
    }
}
