//! The counts that a filled board can have. Every function here takes one board.
//!
//! Its pieces are exactly as many as the cells that are not pinned bare. Under a handicap, every
//! count also lies in the band from some *level* to that level plus the handicap.

use std::ops::RangeInclusive;

use crate::{Problem, conflict::pinned_counts};

/// How many pieces the board holds when it is full.
pub(crate) fn pieces(board: &Problem) -> usize {
    let bare = Some(board.rules.empty());
    board.shape().cells() - board.pins.iter().filter(|&&pin| pin == bare).count()
}

/// The levels at which the pins, the limits and the handicap let the board be full, if any do.
///
/// As the level rises, so do the fewest and the most pieces of every player, so they form a range.
pub(crate) fn levels(board: &Problem) -> Option<RangeInclusive<usize>> {
    let pieces = pieces(board);
    let pinned = pinned_counts(board);
    let fits = |&level: &usize| {
        let mut fewest = 0;
        let mut most = 0;
        for shade in board.rules.player_shades().map(usize::from) {
            let own = level.max(pinned[shade])..=board.most_pieces(shade, level).min(pieces);
            if own.is_empty() {
                return false;
            }
            fewest += own.start();
            most += own.end();
        }
        (fewest..=most).contains(&pieces)
    };
    let highest = if board.handicap().is_some() { pieces / board.rules.players() } else { 0 };
    let mut all = 0..=highest;
    Some(all.clone().find(fits)?..=all.rfind(fits)?)
}

/// Changes few of these shades, so that the board is full and keeps its limits and its handicap.
/// It may break the game's rule. `None` if no counts will do.
pub(crate) fn completed(board: &Problem, mut shades: Vec<u8>) -> Option<Vec<u8>> {
    let mut counts = board.rules.counts(shades.iter().copied());
    let wanted = nearest_counts(board, &counts)?;
    for (cell, shade) in shades.iter_mut().enumerate() {
        let own = usize::from(*shade);
        if board.pin(cell).is_some() || counts[own] <= wanted[own] {
            continue;
        }
        let is_short = |&other: &u8| counts[usize::from(other)] < wanted[usize::from(other)];
        let cost = |&other: &u8| board.cost([cell], [other]);
        let short = board.rules.player_shades().filter(is_short);
        *shade = short.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        counts[own] -= 1;
        counts[usize::from(*shade)] += 1;
    }
    Some(shades)
}

/// Counts for each shade that fill the board, and lie close to these.
fn nearest_counts(board: &Problem, counts: &[usize]) -> Option<Vec<usize>> {
    let levels = levels(board)?;
    let players = || board.rules.player_shades().map(usize::from);
    let level = players().map(|shade| counts[shade]).min()?.clamp(*levels.start(), *levels.end());
    let pinned = pinned_counts(board);
    let fewest = |shade: usize| level.max(pinned[shade]);
    let most = |shade: usize| board.most_pieces(shade, level);

    let mut wanted = vec![0; counts.len()];
    for shade in players() {
        wanted[shade] = counts[shade].clamp(fewest(shade), most(shade));
    }
    let pieces = pieces(board);
    for shade in players() {
        let others = wanted.iter().sum::<usize>() - wanted[shade];
        wanted[shade] = pieces.saturating_sub(others).clamp(fewest(shade), most(shade));
    }
    Some(wanted)
}
