use std::collections::HashMap;

use boardlens_connect4::{Column, Limit, Position, Solver};

use crate::{random_position, solver};

/// Alpha-beta on the public rules alone, remembering only what it has proven exactly.
fn plain_score(
    position: Position,
    mut alpha: i32,
    beta: i32,
    seen: &mut HashMap<Position, i32>,
) -> i32 {
    if let Some(score) = position.final_score().or(seen.get(&position).copied()) {
        return score;
    }
    let after: Vec<_> =
        position.legal_moves().map(|column| position.play(column).unwrap()).collect();
    if let Some(won) = after.iter().find(|after| after.is_won()) {
        return -won.final_score().unwrap();
    }
    let (first_alpha, mut best) = (alpha, -99);
    for after in after {
        best = best.max(-plain_score(after, -beta, -alpha, seen));
        alpha = alpha.max(best);
        if alpha >= beta {
            return best;
        }
    }
    if best > first_alpha {
        seen.insert(position, best);
    }
    best
}

/// A position in which neither side has been left an immediate win, so that it is worth solving.
fn quiet_position(rng: &mut fastrand::Rng, plies: usize) -> Position {
    let can_win =
        |position: Position| position.legal_moves().any(|c| position.play(c).unwrap().is_won());
    loop {
        let step = |position: Position, _| {
            let next = position.legal_moves().map(|column| position.play(column).unwrap());
            rng.choice(next.filter(|&next| !can_win(next)).collect::<Vec<_>>())
        };
        if let Some(position) = (0..plies).try_fold(Position::new(), step) {
            return position;
        }
    }
}

#[test]
fn scores_match_a_plain_search() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(5), solver());
    for round in 0..3000 {
        let position = quiet_position(&mut rng, 24 + round % 19);
        let exact = plain_score(position, -99, 99, &mut HashMap::new());
        assert_eq!(solver.score(position), exact, "{position:?}");
    }
}

#[test]
fn a_score_is_the_best_of_its_columns_whatever_the_table_and_threads() {
    let mut rng = fastrand::Rng::with_seed(6);
    let settings = Solver::settings().book(false);
    let mut others = [settings.table_megabytes(0), settings.table_megabytes(1).threads(3)]
        .map(|s| s.build().unwrap());
    let mut solver = solver();
    for round in 0..120 {
        let position = quiet_position(&mut rng, 14 + round % 8);
        let columns = solver.column_scores(position, &Limit::none());
        let best = columns.into_iter().flatten().max().unwrap();
        assert_eq!(others[1].score(position.mirrored()), best);
        if position.plies() > 18 {
            assert_eq!(others[0].score(position), best);
        }
    }
}

#[test]
fn the_best_line_ends_as_the_score_says() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(8), solver());
    for round in 0..60 {
        let position = random_position(&mut rng, 16 + round % 20);
        let line: Vec<Column> = solver.best_line(position, &Limit::none());
        let end = line.iter().fold(position, |position, &column| position.play(column).unwrap());
        let sign = if line.len().is_multiple_of(2) { 1 } else { -1 };
        assert_eq!(end.final_score(), Some(sign * solver.score(position)));
    }
}

#[test]
fn a_stopped_search_leaves_nothing_wrong_in_the_table() {
    let (mut rng, mut stopped, mut fresh) = (fastrand::Rng::with_seed(9), solver(), solver());
    assert_eq!(stopped.score_within(Position::new(), &Limit::none().nodes(10_000)), None);
    for _ in 0..30 {
        let position = quiet_position(&mut rng, 14);
        let score = (1..)
            .find_map(|round| stopped.score_within(position, &Limit::none().nodes(150 * round)));
        assert_eq!(score, Some(fresh.score(position)));
    }
}

/// Any change to the search, its move order or its table moves this count. If that is deliberate,
/// check with the benchmarks that the solver is no slower, put the new count here, and give both
/// counts in the commit message.
#[test]
fn the_node_count_is_pinned() {
    let positions = "26753444 275457442 2264124344 65627726677 432557345635 4542224421342 \
        75624573545455 444531755424213 4116545442133134 43532333173774675 333423257511377674 \
        74547447331352363446 2472647547545316752424 475354724527511512765334";
    let mut solver = solver();
    for moves in positions.split_whitespace() {
        solver.score(moves.parse().unwrap());
    }
    assert_eq!(solver.nodes(), 990_404);
}
