//! What the symbols of a typed board mean.

use super::diagram::{BRACKETS, HOLE, WALL};
use crate::Colour;

/// What a cell with this symbol holds.
pub(super) fn meaning(symbol: char) -> Option<Option<Colour>> {
    match symbol {
        '.' | HOLE | '_' | '-' | '0' => Some(None),
        '1' | 'x' | 'X' => Some(Some(Colour::Red)),
        '2' => Some(Some(Colour::Yellow)),
        letter => Colour::from_letter(letter).map(Some),
    }
}

/// Whether a symbol only sets cells or moves apart.
pub(super) fn is_decoration(symbol: char) -> bool {
    symbol.is_whitespace()
        || symbol == WALL
        || BRACKETS.contains(&symbol)
        || ",;|\"'".contains(symbol)
}

/// The lines of a text, without its byte order mark and its comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    parts(text).map(|(line, _)| line)
}

/// The first word that a comment such as `# first: yellow` gives this label.
pub(super) fn stated<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    stated_words(text, label).next()
}

/// All the words after this label.
pub(super) fn stated_words<'a>(text: &'a str, label: &str) -> impl Iterator<Item = &'a str> {
    let fields = parts(text).filter_map(|(_, comment)| comment.split_once([':', '=']));
    let values = fields.filter(move |(key, _)| key.trim().eq_ignore_ascii_case(label));
    values.flat_map(|(_, value)| value.split(is_decoration)).filter(|word| !word.is_empty())
}

/// Each line before its `#`, and after it.
fn parts(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
    lines.map(|line| line.split_once('#').unwrap_or((line, "")))
}
