//! Reading a move list.

use std::str::FromStr;

use super::symbols::{self, is_decoration};
use crate::{Column, IllegalMove, MoveList, score::winners_discs};

/// Why a text is not a move list. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum MoveListError {
    #[error("move {number} is {found:?}, but a move is a column from 1 to 7, or from a to g")]
    #[non_exhaustive]
    NotAColumn { number: usize, found: char },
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

impl FromStr for MoveList {
    type Err = MoveListError;

    /// Takes digits or the letters a to g, with or without spaces, commas and `#` comments.
    fn from_str(text: &str) -> Result<Self, MoveListError> {
        let lines: Vec<Vec<&str>> =
            symbols::lines(text).map(groups).filter(|groups| !groups.is_empty()).collect();
        let is_score = |word: &str| word.parse().is_ok_and(|score| winners_discs(score) > 0);
        let has_score = matches!(&lines[..], [line] if matches!(line[..], [moves, last] if moves.len() > 1 && is_score(last)));
        if has_score {
            return Err(MoveListError::Grouped);
        }
        let symbols = lines.iter().flatten().flat_map(|group| group.chars());
        let (mut columns, mut in_letters) = (Vec::new(), None);
        for (number, found) in (1..).zip(symbols) {
            let is_letter = found.is_ascii_alphabetic();
            let digit = found.to_digit(17).map(|digit| if is_letter { digit - 9 } else { digit });
            let column = digit.and_then(|digit| Column::from_number(digit as usize));
            columns.push(column.ok_or(MoveListError::NotAColumn { number, found })?);
            if *in_letters.get_or_insert(is_letter) != is_letter {
                return Err(MoveListError::Mixed { number });
            }
        }
        let is_numbered =
            (1..).zip(&lines).all(|(number, line)| line.len() > 1 && line[0].parse() == Ok(number));
        let groups = lines.concat();
        if lines.len() > 1 && is_numbered
            || groups.len() > 1 && groups.iter().any(|group| group.len() > 2)
        {
            return Err(MoveListError::Grouped);
        }
        let mut moves = Self::new();
        for (number, column) in (1..).zip(columns) {
            moves.push(column).map_err(|reason| MoveListError::Illegal { number, reason })?;
        }
        Ok(moves)
    }
}

/// The runs of symbols in a line. A dash joins moves, but is kept where it could be a minus sign.
fn groups(line: &str) -> Vec<&str> {
    let words = line.split(is_decoration).filter(|word| !word.is_empty());
    words
        .flat_map(|word| word.split(move |symbol| symbol == '-' && !word.starts_with('-')))
        .collect()
}
