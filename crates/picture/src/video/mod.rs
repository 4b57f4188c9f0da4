//! Frames from a stream of video: MJPEG, Y4M, or one PPM after another.
//!
//! ```
//! use boardlens_picture::video::Stream;
//!
//! let two_grey_frames = b"YUV4MPEG2 W2 H1 F25:1 Cmono\nFRAME\n\x10\xebFRAME\n\xeb\x10";
//! let mut stream = Stream::new(&two_grey_frames[..])?;
//! assert_eq!(stream.frames_per_second(), Some(25.0));
//! assert_eq!(*stream.next_frame()?.unwrap().decode()?.rgb8(), [0, 0, 0, 255, 255, 255]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ppm;
mod size;
mod y4m;

use std::io::{BufRead, Read};

use crate::{error::PictureError, jpeg, picture::Picture};
pub use crate::{error::StreamError, limits::MAX_FRAME_PIXELS};

/// No header line is longer.
const MAX_LINE_BYTES: u64 = 1024;

/// Splits a stream into frames. Its content decides the format.
#[derive(Debug)]
pub struct Stream<R> {
    source: R,
    format: Format,
    is_cut_short: bool,
}

#[derive(Clone, Copy, Debug)]
enum Format {
    Mjpeg,
    Ppm,
    Y4m(y4m::Header),
}

/// A frame that has not been decoded, so that skipping it costs nothing.
#[derive(Clone, Debug)]
pub struct Frame {
    bytes: Vec<u8>,
    layout: Layout,
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    Jpeg,
    Rgb([u32; 2]),
    Yuv(y4m::Header),
}

impl<R: BufRead> Stream<R> {
    /// Waits for the stream's first bytes.
    pub fn new(mut source: R) -> Result<Self, StreamError> {
        let format = match source.fill_buf()?.first() {
            Some(b'Y') => Format::Y4m(y4m::Header::parse(&line(&mut source)?.unwrap_or_default())?),
            Some(b'P') => Format::Ppm,
            // A webcam's HTTP stream has a few lines of text before each JPEG.
            Some(0xff | b'-' | b'\r' | b'\n' | b'C' | b'H') | None => Format::Mjpeg,
            Some(_) => return Err(StreamError::UnknownFormat),
        };
        Ok(Self { source, format, is_cut_short: false })
    }

    /// The rate that the stream states, if it does.
    pub fn frames_per_second(&self) -> Option<f64> {
        if let Format::Y4m(header) = self.format { header.rate } else { None }
    }

    /// Waits for the next frame. `None` at the end, also if that comes within a frame.
    pub fn next_frame(&mut self) -> Result<Option<Frame>, StreamError> {
        if !self.find_frame()? {
            return Ok(None);
        }
        let frame = self.read_frame()?;
        self.is_cut_short = frame.is_none();
        Ok(frame)
    }

    /// Whether the stream has ended within a frame.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// Passes over what may lie between frames, and says whether another begins.
    fn find_frame(&mut self) -> Result<bool, StreamError> {
        match self.format {
            Format::Mjpeg => jpeg::find_image(&mut self.source),
            Format::Ppm | Format::Y4m(_) => Ok(!self.source.fill_buf()?.is_empty()),
        }
    }

    fn read_frame(&mut self) -> Result<Option<Frame>, StreamError> {
        let (layout, length) = match self.format {
            Format::Mjpeg => {
                return Ok(jpeg::next_image(&mut self.source)?
                    .map(|bytes| Frame { bytes, layout: Layout::Jpeg }));
            }
            Format::Y4m(header) => match line(&mut self.source)? {
                Some(mark) if mark.starts_with("FRAME") => {
                    (Layout::Yuv(header), header.frame_bytes())
                }
                Some(_) => return Err(StreamError::Unsupported("next frame".into())),
                None => return Ok(None),
            },
            Format::Ppm => match ppm::next_size(&mut self.source)? {
                Some(size) => (Layout::Rgb(size), 3 * size[0] as usize * size[1] as usize),
                None => return Ok(None),
            },
        };
        let mut bytes = Vec::with_capacity(length);
        self.source.by_ref().take(length as u64).read_to_end(&mut bytes)?;
        Ok((bytes.len() == length).then_some(Frame { bytes, layout }))
    }
}

impl Frame {
    /// The pixels. Only a damaged JPEG fails, and the frames after it may be sound.
    pub fn decode(self) -> Result<Picture, PictureError> {
        match self.layout {
            Layout::Jpeg => Picture::decode_at_most(&self.bytes, MAX_FRAME_PIXELS),
            Layout::Rgb([width, height]) => Picture::from_rgb8(width, height, self.bytes),
            Layout::Yuv(header) => {
                Picture::from_rgb8(header.size[0], header.size[1], header.to_rgb(&self.bytes))
            }
        }
    }
}

/// A whole line of text, or `None` at the end of the stream.
fn line(source: &mut impl BufRead) -> Result<Option<String>, StreamError> {
    let mut bytes = Vec::new();
    source.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    match bytes.last() {
        Some(b'\n') => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
        _ if bytes.len() as u64 == MAX_LINE_BYTES => Err(StreamError::UnknownFormat),
        _ => Ok(None),
    }
}
