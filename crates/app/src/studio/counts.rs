//! A word to the user where equal counts, or scarce pieces, are what spoils a picture.

use boardlens_mosaic::{Ideal, Mosaic, Shortfall};

use super::Note;
use crate::{message::Message, settings::Setting};

/// What the counts cost a mosaic and what would mend it, if they spoil it. The ideal is that of the
/// mosaic's design and picture.
pub fn counts_note(mosaic: &Mosaic, ideal: &Ideal) -> Option<Note> {
    // An empty board has a note of its own.
    if mosaic.stones().iter().all(|&count| count == 0) {
        return None;
    }
    let shortfall = ideal.shortfall(mosaic)?;
    let balance = match mosaic.problem().rules().handicap() {
        Some(0) => "equal counts spoil",
        _ => "nearly equal counts spoil",
    };
    let no_handicap = Setting::Handicap.set_to("none");
    let (cause, remedy) = match (shortfall.needs_unequal_counts, shortfall.scarce.is_empty()) {
        (true, true) => (balance.to_owned(), no_handicap),
        (true, false) => (
            format!("too few pieces and {balance}"),
            message![no_handicap, " and ", more_pieces(mosaic, &shortfall)],
        ),
        (false, _) => ("too few pieces spoil".to_owned(), more_pieces(mosaic, &shortfall)),
    };
    let Shortfall { off, off_if_free, .. } = shortfall;
    Some(Note::remark(message![
        format!("{cause} this picture: from afar its tones are {off:.0}% off, "),
        format!("and would be {off_if_free:.0}% off with "),
        remedy,
    ]))
}

fn more_pieces(mosaic: &Mosaic, shortfall: &Shortfall) -> Message {
    let problem = mosaic.problem();
    let needs =
        |&(shade, count): &(u8, usize)| format!("{count} {}", problem.palette().name(shade));
    let needs: Vec<String> = shortfall.scarce.iter().map(needs).collect();
    let pieces = format!("about {} pieces", needs.join(" and "));
    if problem.board_limits().iter().any(Option::is_some) {
        message![pieces, " in all, and no ", Setting::BoardLimit]
    } else {
        Message::from(pieces).about(&[Setting::Limit])
    }
}
