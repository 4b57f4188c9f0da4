//! Settings that no board can meet together.

use crate::{Fault, Palette, Problem, check};

/// Which settings contradict one another.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Conflict {
    #[error("the pins break the game's rule by themselves ({0}); remove one of them")]
    PinsAndRule(Fault),
    #[error(
        "{pinned} {name} pieces are pinned, but the limit for {name} is {limit}; raise the limit or remove pins", name = Palette::describe(*colour)
    )]
    #[non_exhaustive]
    PinsAndLimit { colour: [u8; 3], pinned: usize, limit: usize },
    #[error(
        "the pins and the handicap call for {needed} {name} pieces, but the limit for {name} is {limit}; raise the limit or the handicap, or remove pins", name = Palette::describe(*colour)
    )]
    #[non_exhaustive]
    BalanceAndLimit { colour: [u8; 3], needed: usize, limit: usize },
    #[error(
        "the pins and the handicap call for {needed} more pieces, but only {free} cells are free; raise the handicap or remove pins"
    )]
    #[non_exhaustive]
    BalanceAndRoom { needed: usize, free: usize },
}

/// The fewest pieces of each shade that a board can have, given its pins and its handicap.
pub(crate) fn least_counts(board: &Problem) -> Vec<usize> {
    let pinned = pinned_counts(board);
    let level = board
        .rules
        .handicap()
        .map_or(0, |handicap| pinned.iter().max().unwrap_or(&0).saturating_sub(handicap));
    let least = |(shade, &count): (usize, &usize)| {
        if shade == usize::from(board.rules.empty()) { 0 } else { count.max(level) }
    };
    pinned.iter().enumerate().map(least).collect()
}

fn pinned_counts(problem: &Problem) -> Vec<usize> {
    let pins = problem.pins.iter().flatten().copied();
    problem.rules.counts(pins.filter(|&shade| shade != problem.rules.empty()))
}

/// The conflicts that counting can find. [Rules are hereditary](crate::game::rule), so there are
/// none without pinned pieces, and pins that break the rule do so on every board.
pub(crate) fn find(problem: &Problem) -> Result<(), Conflict> {
    let pinned = pinned_counts(problem);
    if pinned.iter().all(|&count| count == 0) {
        return Ok(());
    }
    let faults = check::broken_rules(problem, &problem.bare_board()).listed;
    if let Some(fault) = faults.into_iter().find(|fault| matches!(fault, Fault::Rule { .. })) {
        return Err(Conflict::PinsAndRule(fault));
    }
    let mut least = vec![0; pinned.len()];
    for board in (0..problem.layout.count()).map(|board| problem.part(board)) {
        let (counts, free) =
            (least_counts(&board), board.pins.iter().filter(|pin| pin.is_none()).count());
        let needed = counts.iter().sum::<usize>() - pinned_counts(&board).iter().sum::<usize>();
        if needed > free {
            return Err(Conflict::BalanceAndRoom { needed, free });
        }
        least.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
    }
    let colour = |shade: usize| problem.palette.colours()[shade];
    if let Some((shade, limit)) = problem.limited().find(|&(shade, limit)| pinned[shade] > limit) {
        return Err(Conflict::PinsAndLimit { colour: colour(shade), pinned: pinned[shade], limit });
    }
    match problem.limited().find(|&(shade, limit)| least[shade] > limit) {
        Some((shade, limit)) => {
            Err(Conflict::BalanceAndLimit { colour: colour(shade), needed: least[shade], limit })
        }
        None => Ok(()),
    }
}
