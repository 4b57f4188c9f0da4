//! A video file's frames, and a warning if it is not whole.

use std::{
    fmt::Display,
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result};
use boardlens_app::picture::video::Stream;

use super::feed::{Feed, Pace};
use crate::{
    exit::tell,
    ffmpeg::{self, CLIP_FRAMES_PER_SECOND, Ffmpeg, SourceWidth},
    input::cannot_read,
};

/// What ffmpeg's readers of MP4 and of Matroska say when a file ends too soon.
const CUT_SHORT: [&str; 2] = ["partial file", "File ended prematurely"];
const MOST_PADDING: u64 = 4096;
const GIF_TRAILER: u8 = 0x3b;

pub struct Clip<'a> {
    file: &'a Path,
    ffmpeg: Ffmpeg,
}

impl<'a> Clip<'a> {
    pub fn open(file: &'a Path, may_shrink: bool) -> Result<(Self, Feed)> {
        file.metadata().with_context(|| cannot_read(file))?;
        let (ffmpeg, frames) = Ffmpeg::start(&ffmpeg::file_input(file), false, may_shrink)?;
        Ok((Self { file, ffmpeg }, Feed::new(frames, Pace::Clip(Some(CLIP_FRAMES_PER_SECOND)))))
    }

    pub fn source_width(&self) -> SourceWidth {
        self.ffmpeg.source_width()
    }

    /// Once its frames have ended, after this `length`: fails or warns if they ended for a fault.
    pub fn close(mut self, length: Duration) -> Result<()> {
        self.ffmpeg.finish().with_context(|| format!("{} as a video", cannot_read(self.file)))?;
        let complaints = self.ffmpeg.complaints();
        let tells_of_cut = |words: &String| CUT_SHORT.iter().any(|sign| words.contains(sign));
        let name = self.file.display();
        if complaints.iter().any(tells_of_cut) || has_silent_cut(self.file).unwrap_or(false) {
            warn_of_cut(name, length);
        } else if let Some(words) = complaints.last() {
            tell(format_args!(
                "warning: {name} may be damaged or cut short (ffmpeg says {words:?}); if moves are missing, copy or download it again"
            ));
        }
        Ok(())
    }
}

pub fn warn_of_cut(name: impl Display, length: Duration) {
    tell(format_args!(
        "warning: {name} is cut short after {:.1} s, so moves may be missing; copy or download it again",
        length.as_secs_f64()
    ));
}

/// ffmpeg says nothing when a GIF or a Y4M file breaks off.
fn has_silent_cut(path: &Path) -> Result<bool> {
    // A named pipe cannot be read again.
    if !path.is_file() {
        return Ok(false);
    }
    let mut file = BufReader::new(File::open(path)?);
    if file.fill_buf()?.starts_with(b"GIF8") {
        // Some programs pad a GIF after its trailer.
        let mut tail = Vec::new();
        file.seek(SeekFrom::Start(path.metadata()?.len().saturating_sub(MOST_PADDING)))?;
        file.read_to_end(&mut tail)?;
        let last = tail.into_iter().rfind(|byte| *byte != 0 && !byte.is_ascii_whitespace());
        return Ok(last != Some(GIF_TRAILER));
    }
    if file.fill_buf()?.starts_with(b"YUV4MPEG2") {
        let mut stream = Stream::new(file)?;
        while stream.next_frame()?.is_some() {}
        return Ok(stream.is_cut_short());
    }
    Ok(false)
}
