//! Reading files, or standard input where the name is `-`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use boardlens_app::{
    api,
    picture::{self, MAX_FILE_BYTES, Picture, PictureError},
    text,
};
use same_file::Handle;

use crate::ffmpeg;

/// More than the largest mosaic, or the solution of the largest model, takes.
const MAX_TEXT_BYTES: u64 = 1 << 30;

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether standard input was redirected from a file.
#[cfg(not(windows))]
pub fn stdin_is_file() -> bool {
    Handle::stdin().and_then(|stdin| stdin.as_file().metadata()).is_ok_and(|stdin| stdin.is_file())
}

/// On Windows, `Metadata::is_file` is also true of a pipe.
#[cfg(windows)]
pub fn stdin_is_file() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdin()).is_ok_and(|kind| kind.is_disk())
}

/// Whether standard input was redirected from this file.
pub fn stdin_comes_from(path: &Path) -> bool {
    // Opening a named pipe would wait for its writer.
    path.is_file()
        && matches!((Handle::stdin(), Handle::from_path(path)), (Ok(stdin), Ok(file)) if stdin == file)
}

pub fn open_picture(path: &Path) -> Result<Picture> {
    let bytes = read_picture_bytes(path)?;
    ensure!(!bytes.is_empty(), "{}: it is empty; check what made it", cannot_read(path));
    decode_picture(&bytes).with_context(|| cannot_read(path))
}

/// The picture as the page has it.
pub fn open_working_copy(path: &Path) -> Result<Picture> {
    let bytes = read_picture_bytes(path)?;
    // The page has the browser convert what the library cannot read, and here ffmpeg does.
    let converted =
        |_| Ok::<_, anyhow::Error>(api::working_copy(&decode_picture(&bytes)?.to_png()?)?);
    let copy = api::working_copy(&bytes).or_else(converted).with_context(|| cannot_read(path))?;
    Ok(Picture::decode(&copy)?)
}

pub fn decode_picture(bytes: &[u8]) -> Result<Picture> {
    match Picture::decode(bytes) {
        Err(PictureError::Avif) => Ok(Picture::decode_copy(
            &ffmpeg::to_png(bytes).context("it is an AVIF picture")?,
            bytes,
        )?),
        // ffmpeg knows some rare variants, such as a TIFF with a palette.
        Err(rare @ PictureError::Unsupported(_)) => Ok(ffmpeg::to_png(bytes)
            .ok()
            .and_then(|png| Picture::decode_copy(&png, bytes).ok())
            .ok_or(rare)?),
        decoded => Ok(decoded?),
    }
}

/// Whether a file failed to decode because it is something else altogether.
pub fn is_no_picture(error: &anyhow::Error) -> bool {
    matches!(error.downcast_ref(), Some(PictureError::UnknownFormat))
}

pub fn read_picture_bytes(path: &Path) -> Result<Vec<u8>> {
    check_length(path, stated_length(path), MAX_FILE_BYTES)?;
    picture::read_bytes(open(path)?).with_context(|| cannot_read(path))
}

/// A text file, in UTF-8 or in whatever its byte order mark says.
pub fn read_text(path: &Path) -> Result<String> {
    check_length(path, stated_length(path), MAX_TEXT_BYTES)?;
    let mut bytes = Vec::new();
    open(path)?
        .take(MAX_TEXT_BYTES + 1)
        .read_to_end(&mut bytes)
        .with_context(|| cannot_read(path))?;
    check_length(path, bytes.len() as u64, MAX_TEXT_BYTES)?;
    Ok(text::decode(&bytes))
}

pub fn open(path: &Path) -> Result<Box<dyn BufRead + Send>> {
    ensure!(!path.is_dir(), "{}: it is a folder; name a file in it", cannot_read(path));
    Ok(match is_stdin(path) {
        true => Box::new(BufReader::new(io::stdin())),
        false => Box::new(BufReader::new(File::open(path).with_context(|| cannot_read(path))?)),
    })
}

fn stated_length(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

fn check_length(path: &Path, length: u64, most: u64) -> Result<()> {
    ensure!(
        length <= most,
        "{}: it is larger than {} MB; check that it is the right file",
        cannot_read(path),
        most >> 20
    );
    Ok(())
}

pub fn cannot_read(path: &Path) -> String {
    match is_stdin(path) {
        true => "cannot read standard input".to_owned(),
        false => format!("cannot read {}", path.display()),
    }
}
