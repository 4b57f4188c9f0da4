//! A Connect Four board as a command's arguments give it: typed out, or as the name of a file.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use boardlens_connect4::{Colour, MoveListError, Notation, NotationError, ROWS};
use boardlens_picture::Picture;

use crate::input::{
    cannot_read, decode_picture, decode_text, is_no_picture, is_stdin, read_picture_bytes,
};

/// No typed board is longer, comments included.
const MAX_TEXT_BYTES: usize = 64 << 10;

pub enum Board {
    Photo(Picture),
    Typed(Notation),
    /// A move list that can be read, but not played.
    Unplayable(MoveListError),
}

/// The file that the words name, if they do.
pub fn file(words: &[OsString]) -> Option<PathBuf> {
    let [word] = words else { return None };
    let (path, text) = (PathBuf::from(word), word.to_string_lossy());
    let is_digits = text.chars().all(|symbol| symbol.is_ascii_digit());
    // A grid is full of dots and slashes too, but its letters are few.
    let is_name = text.contains(['.', '/', '\\'])
        && !text.contains(['#', '\n'])
        && !text.starts_with("1. ")
        && text
            .chars()
            .filter(|symbol| symbol.is_alphabetic() && Colour::from_letter(*symbol).is_none())
            .count()
            > 2;
    let has_extension = path.extension().is_some_and(|extension| {
        (3..=4).contains(&extension.len())
            && extension.to_string_lossy().chars().all(char::is_alphabetic)
    });
    let is_board = text.parse::<Notation>().is_ok();
    (is_stdin(&path)
        || !is_digits
            && (path.exists()
                || !is_board && (is_name || has_extension && text.matches('/').count() < ROWS - 1)))
        .then_some(path)
}

pub fn board(words: &[OsString]) -> Result<Board> {
    let Some(path) = file(words) else {
        let is_file =
            |word: &OsString| Path::new(word).extension().is_some() && Path::new(word).is_file();
        ensure!(
            !words.iter().any(is_file),
            "give one file at a time; only `boardlens read` takes several"
        );
        let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
        let board =
            typed(Notation::from_words(&words.iter().map(AsRef::as_ref).collect::<Vec<_>>()));
        let may_be_name =
            words.len() == 1 && words[0].contains(char::is_alphabetic) && !words[0].contains("../");
        return if may_be_name {
            board.with_context(|| format!("{} is no file and no board", words[0]))
        } else {
            board
        };
    };
    let bytes = read_picture_bytes(&path)?;
    let read = match decode_picture(&bytes) {
        Err(error) if is_no_picture(&error) && is_text(&bytes) => {
            let text = decode_text(&bytes);
            // A capture that failed must not pass for the empty board.
            if text.trim().is_empty() {
                Err(anyhow!("it is empty; the empty board is given as \"\""))
            } else {
                typed(text.parse())
            }
        }
        picture => picture.map(Board::Photo),
    };
    read.with_context(|| cannot_read(&path))
}

fn is_text(bytes: &[u8]) -> bool {
    let is_plain = |symbol: char| symbol.is_whitespace() || !symbol.is_control();
    bytes.len() <= MAX_TEXT_BYTES && decode_text(bytes).chars().all(is_plain)
}

fn typed(read: Result<Notation, NotationError>) -> Result<Board> {
    match read {
        Ok(notation) => Ok(Board::Typed(notation)),
        Err(NotationError::Moves(illegal @ MoveListError::Illegal { .. })) => {
            Ok(Board::Unplayable(illegal))
        }
        Err(error) => bail!(error),
    }
}
