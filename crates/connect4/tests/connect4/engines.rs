use boardlens_connect4::{Colour, Column, Engine, Game, Level, Limit, Outlook, Position, Verdict};

use crate::{random_position, solver};

#[test]
fn the_perfect_engine_keeps_the_score_or_sets_the_most_traps() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(10), solver());
    let mut lost = 0;
    for round in 0..600 {
        let position = random_position(&mut rng, 17 + round % 18);
        let advice = Engine::PERFECT.advise(position, &mut solver, &Limit::none()).unwrap();
        let scores = solver.column_scores(position, &Limit::none());
        let best = scores.into_iter().flatten().max().unwrap();
        assert_eq!(advice.score, Some(best));
        if best >= 0 {
            assert_eq!(scores[advice.column.index()], Some(best));
            continue;
        }
        // Not losing at once comes first, and then not losing within six moves.
        let mut traps = |column: Column| {
            let after = Game::new(position, Colour::Red).play(column).unwrap();
            let replies = solver.column_scores(after.position(), &Limit::none());
            let Outlook::Wins { moves, .. } =
                Outlook::proven(&after, -scores[column.index()].unwrap())
            else {
                panic!()
            };
            (moves > 1).then(|| {
                (moves > 6, replies.into_iter().flatten().filter(|&score| score <= 0).count())
            })
        };
        let most = position.legal_moves().map(&mut traps).max().unwrap();
        assert_eq!(traps(advice.column), most);
        lost += usize::from(most > Some((true, 0)));
    }
    assert!(lost > 10);
}

#[test]
fn out_of_time_it_says_so_and_still_sees_six_moves_ahead() {
    let (mut rng, mut judge, mut hurried) = (fastrand::Rng::with_seed(11), solver(), solver());
    let (no_time, mut unproven) = (Limit::none().nodes(0), 0);
    for round in 0..150 {
        let position = random_position(&mut rng, 12 + round % 8);
        let game = Game::new(position, Colour::Red);
        let advice = Engine::PERFECT.advise(position, &mut hurried, &no_time).unwrap();
        let after = game.play(advice.column).unwrap();
        let (score, next_score) = (judge.score(position), judge.score(after.position()));
        assert!(advice.score.is_none_or(|claimed| claimed == score));
        match Outlook::proven(&game, score) {
            Outlook::Wins { winner, moves: ..=6, .. } => {
                assert_eq!(advice.score, Some(score));
                assert!(winner != game.to_move() || next_score == -score);
            }
            _ => assert!(
                advice.score.is_some()
                    || !matches!(Outlook::proven(&after, next_score), Outlook::Wins { winner, moves: ..=6, .. } if winner == after.to_move())
            ),
        }
        unproven += usize::from(advice.score.is_none());
    }
    assert!(unproven > 10);
}

#[test]
fn each_level_beats_the_one_below() {
    let mut solver = solver();
    for pair in Level::ALL[..4].windows(2) {
        let mut lead = 0;
        for seed in 0..60 {
            let mut position = Position::new();
            let stronger_moves = |position: Position| (position.plies() + seed).is_multiple_of(2);
            while let Some(advice) = Engine::level(
                pair[usize::from(stronger_moves(position))],
                seed as u64,
            )
            .advise(position, &mut solver, &Limit::none())
            {
                position = position.play(advice.column).unwrap();
            }
            lead += i32::from(position.is_won()) * if stronger_moves(position) { -1 } else { 1 };
        }
        assert!(lead >= 12, "{pair:?}: {lead}");
    }
}

#[test]
fn every_level_takes_a_win() {
    for (&level, seed) in Level::ALL.iter().cycle().zip(0..30) {
        let advice = Engine::level(level, seed).advise(
            "717171".parse().unwrap(),
            &mut solver(),
            &Limit::none(),
        );
        assert_eq!(advice.unwrap().column.number(), 7);
    }
}

#[test]
fn a_review_finds_who_threw_what_away() {
    let mut solver = boardlens_connect4::Solver::settings().build().unwrap();
    let mut verdicts = |moves: &str| -> Vec<_> {
        solver
            .review(&moves.parse().unwrap(), 0, &Limit::none())
            .iter()
            .map(|remark| remark.verdict())
            .collect()
    };
    // The published scores of the first moves: only the centre wins, and its neighbours draw.
    assert_eq!(
        [verdicts("4")[0], verdicts("3")[0], verdicts("1")[0]],
        [Verdict::Best, Verdict::WinToDraw, Verdict::WinToLoss]
    );
    assert_eq!(verdicts("4455")[3], Verdict::WinToLoss);

    let remarks = solver.review(&"44553376".parse().unwrap(), 0, &Limit::none());
    assert!(remarks[6].score < remarks[6].best_score);
    assert!([2, 6].contains(&remarks[6].better.unwrap().number()));
}
