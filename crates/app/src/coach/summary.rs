//! A few sentences for each player at the end of a review.

use boardlens_connect4::{Colour, Outcome, Slip, Verdict};
use serde::Serialize;

use super::{remark::ReviewedMove, words};

/// How one player did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PlayerSummary {
    /// The letter of the player's colour.
    pub colour: char,
    /// How many of that player's moves were reviewed.
    pub moves: usize,
    /// How many of them were best.
    pub best: usize,
    /// How many that were in turn threw away a win or a draw.
    pub mistakes: usize,
    /// The same and what there is to learn, for a person.
    pub text: String,
}

/// A summary for each player who has moved, in the order that they first did.
pub(super) fn of_players(moves: &[ReviewedMove], outcome: Option<Outcome>) -> Vec<PlayerSummary> {
    let first = moves.first().map(|first| first.player);
    let second = moves.iter().map(|one| one.player).find(|&player| Some(player) != first);
    [first, second].into_iter().flatten().map(|player| of_player(player, moves, outcome)).collect()
}

fn of_player(player: Colour, moves: &[ReviewedMove], outcome: Option<Outcome>) -> PlayerSummary {
    let own: Vec<&ReviewedMove> = moves.iter().filter(|one| one.player == player).collect();
    let numbers = |is_wanted: &dyn Fn(&ReviewedMove) -> bool| -> Vec<usize> {
        own.iter().filter(|one| is_wanted(one)).map(|one| one.number).collect()
    };
    let best = numbers(&|one| one.verdict == Verdict::Best.code()).len();
    let unsolved = numbers(&|one| one.verdict == Verdict::Unknown.code()).len();
    let mistakes = numbers(&|one| one.mistake && one.in_turn);

    let name = words::capitalised(player);
    let fate = match outcome.map(Outcome::winner) {
        None => "",
        Some(None) => " drew, and",
        Some(Some(winner)) if winner == player => " won, and",
        Some(Some(_)) => " lost, and",
    };
    let played = format!("{name}{fate} played {}", words::counted(own.len(), "move"));
    let were_best = format!("{best} {} best", if best == 1 { "was" } else { "were" });
    let mut text = match unsolved {
        0 => format!("{played}, of which {were_best}."),
        all if all == own.len() => format!("{played}, which there was no time to solve."),
        _ => {
            format!("{played}. There was no time to solve {unsolved}, and of the rest {were_best}.")
        }
    };
    let mut deeds: Vec<(&str, Vec<usize>)> = Vec::new();
    for (deed, number) in own.iter().filter_map(|one| Some((deed(one)?, one.number))) {
        match deeds.iter_mut().find(|(known, _)| *known == deed) {
            Some((_, numbers)) => numbers.push(number),
            None => deeds.push((deed, vec![number])),
        }
    }
    for (deed, numbers) in deeds {
        let noun = if numbers.len() == 1 { "move" } else { "moves" };
        text += &format!(" {name} {deed} at {noun} {}.", words::listed(&numbers, "and"));
    }
    if let Some(number) = numbers(&|one| one.turning_point).first() {
        text += &format!(" Move {number} was the turning point.");
    }
    PlayerSummary {
        colour: player.letter(),
        moves: own.len(),
        best,
        mistakes: mistakes.len(),
        text,
    }
}

/// What there is to say against a move, if anything.
fn deed(one: &ReviewedMove) -> Option<&'static str> {
    let slip = Slip::ALL.iter().find(|slip| one.slip == Some(slip.name()));
    match slip {
        _ if !one.in_turn => Some("played out of turn"),
        Some(&slip) => Some(words::slip(slip)),
        None if one.verdict == Verdict::DrawToLoss.code() => Some("let a draw slip"),
        None => one.mistake.then_some("let a won game slip"),
    }
}
