//! A Connect Four board as a command's arguments give it: typed out, or as the name of a file.

use std::{
    ffi::OsString,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use boardlens_app::{
    coach::sized::{notation_in_file, notation_in_words},
    connect4::{Colour, ROWS, Size, sized::Notation},
    picture::{Picture, PictureError},
};

use crate::input::{cannot_read, decode_picture, is_no_picture, is_stdin, read_picture_bytes};

/// Enough to tell a file's kind, and more than any typed board takes.
const SNIFFED_BYTES: u64 = 128 << 10;
/// The extensions of videos that begin as a picture does.
const MOVING_PICTURES: [&str; 4] = ["gif", "apng", "mjpeg", "mjpg"];

pub enum Board {
    Photo(Picture),
    Typed(Notation),
}

/// The file that the words name, if they do.
pub fn file(words: &[OsString]) -> Option<PathBuf> {
    let [word] = words else { return None };
    let path = PathBuf::from(word);
    let text = word.to_string_lossy();
    let is_file = if text.chars().all(|symbol| symbol.is_ascii_digit()) {
        false
    } else if is_stdin(&path) || path.exists() {
        true
    } else {
        // A name that was mistyped should be told so, and not that it is no board.
        (looks_like_a_path(&text) || has_extension(&path))
            && Size::all().all(|size| Notation::parse(&text, Some(size)).is_err())
    };
    is_file.then_some(path)
}

/// The video that the words name, if they do.
pub fn video(words: &[OsString]) -> Option<PathBuf> {
    file(words).filter(|path| is_video(path))
}

/// Whether a file is a series of pictures, or else neither picture nor text.
pub fn is_video(path: &Path) -> bool {
    let mut start = Vec::new();
    let mut sniff = || File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut start);
    if !path.is_file() || sniff().is_err() {
        return false;
    }
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    match Picture::decode_at_most(&start, 0) {
        Err(PictureError::UnknownFormat) => notation_in_file(&start, None).is_none(),
        _ => MOVING_PICTURES.iter().any(|&moving| extension == moving),
    }
}

fn looks_like_a_path(text: &str) -> bool {
    // A grid is full of dots and slashes too, but its letters are few.
    let is_foreign =
        |&symbol: &char| symbol.is_alphabetic() && Colour::from_letter(symbol).is_none();
    text.contains(['.', '/', '\\'])
        && !text.contains(['#', '\n'])
        && !text.starts_with("1. ")
        && text.chars().filter(is_foreign).count() > 2
}

fn has_extension(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let has_rows = path.to_string_lossy().matches('/').count() >= ROWS - 1;
    (3..=4).contains(&extension.len()) && extension.chars().all(char::is_alphabetic) && !has_rows
}

pub fn board(words: &[OsString], size: Option<Size>) -> Result<Board> {
    match file(words) {
        Some(path) => in_file(&path, size),
        None => typed(words, size).map(Board::Typed),
    }
}

fn in_file(path: &Path, size: Option<Size>) -> Result<Board> {
    let bytes = read_picture_bytes(path)?;
    let picture = decode_picture(&bytes);
    if picture.as_ref().is_err_and(is_no_picture)
        && let Some(notation) = notation_in_file(&bytes, size)
    {
        return notation.map(Board::Typed).with_context(|| cannot_read(path));
    }
    picture.map(Board::Photo).with_context(|| cannot_read(path))
}

fn typed(words: &[OsString], size: Option<Size>) -> Result<Notation> {
    let is_file =
        |word: &OsString| Path::new(word).extension().is_some() && Path::new(word).is_file();
    ensure!(
        !words.iter().any(is_file),
        "give one file at a time; only `boardlens read` takes several"
    );
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    match words[..] {
        [word] if word.contains(char::is_alphabetic) && !word.contains("../") => {
            notation_in_words(&words, size)
                .with_context(|| format!("{word} is no file and no board"))
        }
        _ => Ok(notation_in_words(&words, size)?),
    }
}
