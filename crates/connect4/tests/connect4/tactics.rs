//! Reasons and slips, against what exact scores say of wins within two moves.

use boardlens_connect4::{
    Colour, Column, Engine, Game, Limit, Position, Prospect, Reason, Slip, workshop,
};

use crate::{random_position, solver};

/// The score of winning with the mover's next disc.
fn win_now(position: Position) -> i32 {
    (43 - position.plies() as i32) / 2
}

fn after(moves: &str) -> (Position, Column) {
    let (before, last) = moves.split_at(moves.len() - 1);
    (before.parse().unwrap(), Column::from_number(last.parse().unwrap()).unwrap())
}

#[test]
fn each_reason_and_slip_is_found_where_a_person_sees_it() {
    for (moves, reason) in [
        ("1212121", Some(Reason::Wins)),
        ("121211", Some(Reason::Blocks)),
        ("44556", Some(Reason::TwoThreats)),
        ("4453", Some(Reason::StopsTrap)),
        ("44", None),
    ] {
        let (position, column) = after(moves);
        assert_eq!(position.reason_for(column), reason, "{moves}");
    }
    for (moves, slip) in [
        ("4455661", Some((Slip::MissedWin, vec![3, 7]))),
        ("121217", Some((Slip::MissedBlock, vec![1]))),
        ("1122734", None),
        ("11227374", None),
        ("112273734", Some((Slip::GaveWin, vec![4]))),
        ("44551", Some((Slip::MissedTrap, vec![3, 6]))),
        ("4455", Some((Slip::Trapped, vec![3, 6]))),
        ("445566", None),
    ] {
        let (position, column) = after(moves);
        let numbers = |columns: Vec<Column>| columns.into_iter().map(Column::number).collect();
        assert_eq!(
            position.slip_in(column).map(|(slip, columns)| (slip, numbers(columns))),
            slip,
            "{moves}"
        );
    }
}

#[test]
fn what_they_claim_is_borne_out_by_the_scores() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(4), solver());
    let mut slips = Vec::new();
    for plies in (18..36).cycle().take(400) {
        let position = random_position(&mut rng, plies);
        let scores = solver.column_scores(position, &Limit::none());
        let best = scores.into_iter().flatten().max().unwrap();
        let (wins_now, loses_next) = (win_now(position), -(42 - plies as i32) / 2);
        for column in position.legal_moves() {
            let score = scores[column.index()].unwrap();
            let reason = position.reason_for(column);
            assert_eq!(reason == Some(Reason::Wins), score == wins_now);
            assert!(reason != Some(Reason::TwoThreats) || score == wins_now - 1);
            let slip = position.slip_in(column).map(|(slip, _)| slip);
            assert_eq!(slip == Some(Slip::MissedWin), best == wins_now && score < best);
            match slip {
                Some(Slip::MissedBlock) => assert_eq!(score, loses_next),
                Some(Slip::GaveWin) => assert!(score == loses_next && best > score),
                Some(Slip::MissedTrap) => assert_eq!(best, wins_now - 1),
                Some(Slip::Trapped) => assert_eq!(score, loses_next + 1),
                _ => {}
            }
            slips.extend(slip);
        }
    }
    assert!(Slip::ALL.iter().all(|slip| slips.contains(slip)));
}

#[test]
fn weak_solutions_and_varied_moves_agree_with_the_scores() {
    let (mut rng, mut strong, none) = (fastrand::Rng::with_seed(5), solver(), Limit::none());
    let (mut other, mut varied) = (solver(), 0);
    for plies in (16..36).cycle().take(100) {
        let position = random_position(&mut rng, plies);
        let (score, scores) = (strong.score(position), strong.column_scores(position, &none));
        assert_eq!(other.prospect(position, &none), Some(Prospect::of(score)));
        assert_eq!(
            other.column_prospects(position, &none),
            scores.map(|one| one.map(Prospect::of))
        );
        assert_eq!(
            scores[other.move_scoring(position, score, &none).unwrap().index()],
            Some(score)
        );
        assert_eq!(other.move_scoring(position, score + 1, &none), None);

        let mut advise =
            |engine: Engine| engine.advise(position, &mut other, &none).unwrap().column;
        let usual = advise(Engine::PERFECT);
        for column in (0..4).map(|seed| advise(Engine::varied(seed))).filter(|&one| one != usual) {
            assert_eq!(scores[column.index()], Some(score));
            varied += 1;
        }
    }
    assert!(varied > 20);
}

#[test]
fn scores_are_exact_after_a_missed_turn_too() {
    fn minimax(position: Position) -> i32 {
        let replies = position.legal_moves().map(|column| -minimax(position.play(column).unwrap()));
        position.final_score().or_else(|| replies.max()).unwrap()
    }
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(6), solver());
    for plies in [31, 32].repeat(40) {
        let game = Game::new(random_position(&mut rng, plies), Colour::Red);
        let passed = workshop::game(&game.grid().into(), game.last_mover(), game.to_move());
        let passed = passed.position().standard().unwrap();
        assert_eq!(solver.score(passed), minimax(passed));
    }
}
