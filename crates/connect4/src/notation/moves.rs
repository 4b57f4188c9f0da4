//! Reading a move list.

use super::symbols::{self, is_decoration};
use crate::{IllegalMove, Size, score::win_leaving, sized::MoveList};

/// Why a text is not a move list. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveListError {
    #[error(
        "move {number} is {found:?}, but a move is a column from 1 to {columns}, or from a to {letter}",
        letter = char::from(b'a' + *columns as u8 - 1)
    )]
    #[non_exhaustive]
    NotAColumn { number: usize, found: char, columns: usize },
    #[error("move {number} mixes letters and digits; name only the columns, in one or the other")]
    #[non_exhaustive]
    Mixed { number: usize },
    #[error(
        "this may be several games, or moves with their numbers or a score; give only the columns of one game"
    )]
    Grouped,
    #[error("move {number} cannot be played: {reason}")]
    #[non_exhaustive]
    Illegal { number: usize, reason: IllegalMove },
}

impl MoveList {
    /// Reads digits from 1 or letters from a, with or without spaces, commas and `#` comments.
    pub fn parse(text: &str, size: Size) -> Result<Self, MoveListError> {
        let lines: Vec<Vec<&str>> =
            symbols::lines(text).map(groups).filter(|groups| !groups.is_empty()).collect();
        let length = |group: &str| names(group, size).count();
        // A pair of moves may be followed by another, which on a large board could also be a score.
        let is_score = |moves: usize, word: &str| {
            let cells = if moves == 2 { Size::STANDARD } else { size }.cells() as i32;
            word.parse().is_ok_and(|score: i32| score.unsigned_abs() < win_leaving(cells) as u32)
        };
        let has_score = matches!(&lines[..], [line] if matches!(line[..], [moves, last] if length(moves) > 1 && is_score(length(moves), last)));
        if has_score {
            return Err(MoveListError::Grouped);
        }
        let names = lines.iter().flatten().flat_map(|group| names(group, size));
        let (mut columns, mut in_letters) = (Vec::new(), None);
        for (number, (found, column)) in (1..).zip(names) {
            let is_letter = found.is_ascii_alphabetic();
            let unknown = MoveListError::NotAColumn { number, found, columns: size.columns() };
            columns.push(column.ok_or(unknown)?);
            if *in_letters.get_or_insert(is_letter) != is_letter {
                return Err(MoveListError::Mixed { number });
            }
        }
        let is_numbered =
            (1..).zip(&lines).all(|(number, line)| line.len() > 1 && line[0].parse() == Ok(number));
        let groups = lines.concat();
        // Where 10 is one move, an 11 among single moves is more likely a mistake than a pair.
        let has_stray_pair = size.columns() >= 10
            && groups.windows(2).any(|two| length(two[0]) == 1 && length(two[1]) == 2);
        if has_stray_pair
            || lines.len() > 1 && is_numbered
            || groups.len() > 1 && groups.iter().any(|group| length(group) > 2)
        {
            return Err(MoveListError::Grouped);
        }
        let mut moves = Self::new(size);
        for (number, column) in (1..).zip(columns) {
            moves.push(column).map_err(|reason| MoveListError::Illegal { number, reason })?;
        }
        Ok(moves)
    }
}

/// Each move's first symbol, and the column that it names. No column is 0, so `10` can only be the tenth.
fn names(group: &str, size: Size) -> impl Iterator<Item = (char, Option<usize>)> {
    let mut symbols = group.chars().peekable();
    std::iter::from_fn(move || {
        let found = symbols.next()?;
        let is_ten = found == '1' && size.columns() >= 10 && symbols.next_if_eq(&'0').is_some();
        let column = match found.to_digit(36).unwrap_or(0) as usize {
            _ if is_ten => 10,
            letter @ 10.. => letter - 9,
            digit => digit,
        };
        Some((found, Some(column).filter(|column| (1..=size.columns()).contains(column))))
    })
}

/// The runs of symbols in a line. A dash joins moves, but is kept where it could be a minus sign.
fn groups(line: &str) -> Vec<&str> {
    let words = line.split(is_decoration).filter(|word| !word.is_empty());
    words
        .flat_map(|word| word.split(move |symbol| symbol == '-' && !word.starts_with('-')))
        .collect()
}
