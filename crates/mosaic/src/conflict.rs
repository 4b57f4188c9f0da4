//! Settings that no board can meet together.

use crate::{Fault, Game, Palette, Problem, check, fill};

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
    #[error("on board {number}, counting row by row: {conflict}")]
    #[non_exhaustive]
    OnBoard { number: usize, conflict: Box<Conflict> },
    #[error(
        "filling takes {needed} pieces, but the limits allow only {allowed}; raise a limit, add a colour, or choose a smaller size"
    )]
    #[non_exhaustive]
    FillAndLimits { needed: usize, allowed: usize },
    #[error(
        "filling takes {needed} pieces, which {players} players cannot share within a handicap of {handicap}, with the pins and limits that they have; raise the handicap or drop that rule"
    )]
    #[non_exhaustive]
    FillAndBalance { needed: usize, players: usize, handicap: usize },
    #[error(
        "with these players and counts, every filled board breaks the rule of {} ({}); choose the free game, or let cells stay bare", game.title(), game.rule().breach()
    )]
    #[non_exhaustive]
    FillAndRule { game: Game },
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

/// How many pieces of each shade are pinned.
pub(crate) fn pinned_counts(problem: &Problem) -> Vec<usize> {
    let pins = problem.pins.iter().flatten().copied();
    problem.rules.counts(pins.filter(|&shade| shade != problem.rules.empty()))
}

/// The conflicts that counting can find.
pub(crate) fn find(problem: &Problem) -> Result<(), Conflict> {
    find_in_pins(problem)?;
    if problem.filled {
        enough_to_fill(problem)?;
    }
    let boards = problem.layout.count();
    for board in 0..boards {
        let on_board = |conflict| match boards {
            1 => conflict,
            _ => Conflict::OnBoard { number: board + 1, conflict: Box::new(conflict) },
        };
        find_on_board(&problem.part(board)).map_err(on_board)?;
    }
    if problem.filled && boards > 1 {
        enough_to_balance(problem)?;
    }
    Ok(())
}

fn find_on_board(board: &Problem) -> Result<(), Conflict> {
    pins_within_limits(board, &least_counts(board))?;
    if !board.filled {
        return Ok(());
    }
    enough_to_fill(board)?;
    let Some(levels) = fill::levels(board) else {
        return Err(unbalanced(board));
    };
    let rules = &board.rules;
    let most = rules.player_shades().map(|shade| board.most_pieces(shade.into(), *levels.end()));
    let bare = |cell: usize| board.pin(cell) == Some(rules.empty());
    if rules.game().rule().forbids_filling(
        board.shape(),
        bare,
        rules.players(),
        most.max().unwrap_or(0),
    ) {
        return Err(Conflict::FillAndRule { game: rules.game() });
    }
    Ok(())
}

fn enough_to_fill(problem: &Problem) -> Result<(), Conflict> {
    let needed = fill::pieces(problem);
    let most = |shade: u8| problem.most_pieces(shade.into(), needed).min(needed);
    let allowed = problem.rules.player_shades().map(most).sum();
    if allowed < needed { Err(Conflict::FillAndLimits { needed, allowed }) } else { Ok(()) }
}

/// Under a handicap each filled board needs some pieces of every colour, and all share one box.
fn enough_to_balance(problem: &Problem) -> Result<(), Conflict> {
    let levels = (0..problem.layout.count()).filter_map(|board| fill::levels(&problem.part(board)));
    let least: usize = levels.map(|levels| *levels.start()).sum();
    let runs_short = problem.limited().any(|(_, limit)| limit < least);
    if runs_short { Err(unbalanced(problem)) } else { Ok(()) }
}

fn unbalanced(problem: &Problem) -> Conflict {
    Conflict::FillAndBalance {
        needed: fill::pieces(problem),
        players: problem.rules.players(),
        handicap: problem.rules.handicap().unwrap_or(0),
    }
}

/// [Rules are hereditary](crate::game::rule), so pins that break one do so on every board.
fn find_in_pins(problem: &Problem) -> Result<(), Conflict> {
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
    pins_within_limits(problem, &least)
}

/// `least` is the fewest pieces of each shade that the pins and the handicap call for.
fn pins_within_limits(problem: &Problem, least: &[usize]) -> Result<(), Conflict> {
    let pinned = pinned_counts(problem);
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
