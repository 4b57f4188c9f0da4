//! Phrases about a game that every front end uses.

use std::fmt::Display;

use boardlens_connect4::{
    Colour, Reason, Slip,
    sized::{Advice, Game, Position},
};

pub(crate) fn suggestion(game: &Game, advice: &Advice) -> String {
    let why = reason(game, advice.column).map_or(String::new(), |why| format!(" {why}"));
    format!("{}: {}.{why}", instruction(game, advice.column), advice.outlook(game))
}

/// A sentence on why to play this column, if there is a simple reason.
pub(crate) fn reason(game: &Game, column: usize) -> Option<String> {
    let other = game.last_mover();
    Some(match game.position().reason_for(column)? {
        Reason::Wins => "That makes four in a row.".to_owned(),
        Reason::Blocks if can_win(game.play(column).ok()?.position()) => {
            format!("That blocks one of {other}'s two threats; no move stops both.")
        }
        Reason::Blocks => format!("That blocks {other}'s four in a row."),
        Reason::TwoThreats => format!("That makes two threats, and {other} can block only one."),
        _ => format!("That stops {other} from making two threats at once."),
    })
}

fn can_win(position: Position) -> bool {
    position.legal_moves().any(|column| position.reason_for(column) == Some(Reason::Wins))
}

/// What a player did, to follow that player's name.
pub(crate) fn slip(slip: Slip) -> &'static str {
    match slip {
        Slip::MissedWin => "missed a win",
        Slip::MissedBlock => "missed a block",
        Slip::GaveWin => "let the other side win",
        Slip::MissedTrap => "missed a trap",
        _ => "walked into a trap",
    }
}

/// A sentence on a slip that was made in this game, and on the columns that show it.
pub(crate) fn lesson(game: &Game, slip: Slip, columns: &[usize]) -> String {
    let (player, other) = (capitalised(game.to_move()), game.last_mover());
    let place = format!("column {}", listed(columns, "or"));
    match slip {
        Slip::MissedWin => format!("{player} could have won at once, in {place}."),
        Slip::MissedBlock => {
            format!("{player} had to block {place}, where {other} can make four in a row.")
        }
        Slip::GaveWin => format!("{player}'s disc lets {other} win just above it, in {place}."),
        Slip::MissedTrap => format!("{player} could have made two threats at once, in {place}."),
        _ => format!("{player} lets {other} make two threats at once, in {place}."),
    }
}

pub(crate) fn capitalised(colour: Colour) -> String {
    let (initial, rest) = colour.name().split_at(1);
    initial.to_uppercase() + rest
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// As in "3, 5 and 7".
pub(crate) fn listed(items: &[impl Display], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

pub(crate) fn result(winner: Option<Colour>) -> String {
    winner.map_or("it is a draw".to_owned(), |winner| format!("{winner} wins"))
}

pub(crate) fn instruction(game: &Game, column: usize) -> String {
    format!("Play {} in column {column}", game.to_move())
}
