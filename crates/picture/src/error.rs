//! Why a picture or a stream cannot be read.

use std::io;

use image::ImageError;

use crate::limits::MAX_FRAME_PIXELS;

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PictureError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(
        "it is not a picture in a known format; save it as PNG, JPEG, HEIC, WebP, GIF, TIFF, BMP, PGM or SVG"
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
    #[error(
        "{width}×{height} pixels take {} bytes each, but {found} bytes were given",
        if *.has_alpha { "four" } else { "three" }
    )]
    #[non_exhaustive]
    ByteCount { width: u32, height: u32, found: usize, has_alpha: bool },
    #[error("the SVG cannot be drawn, as {0}; mend that, or export it as PNG")]
    Svg(String),
}

/// Why a stream gives no more frames.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum StreamError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not MJPEG or Y4M video; convert it with `ffmpeg -i INPUT -f mjpeg -`")]
    UnknownFormat,
    #[error("the video's {0} cannot be read; send MJPEG, or Y4M with `-pix_fmt yuv420p`")]
    Unsupported(String),
    #[error("a frame has no pixels, or more than {MAX_FRAME_PIXELS}; scale the video")]
    Size,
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
