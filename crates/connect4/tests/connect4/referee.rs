use boardlens_connect4::{
    Colour, Column, Game, Grid, Notation,
    referee::{Event, Humans, Referee},
};

use crate::random_position;

/// A grid from its lowest rows.
fn grid(rows: &str) -> Grid {
    let rows: Vec<_> = rows.split('/').map(|row| format!("{row:.<7}")).collect();
    format!("{}{}", "......./".repeat(6 - rows.len()), rows.join("/")).parse().unwrap()
}

/// The events of each sighting in short, such as `R4` for a move and `R4!` for one out of turn.
fn story(referee: &mut Referee, sightings: &[&str]) -> String {
    let word = |event: Event| match event {
        Event::Board(_) => "board".to_owned(),
        Event::SeveralDiscs(count) => format!("{count}x"),
        Event::Move { colour, column, in_turn, .. } => {
            format!("{}{column}{}", colour.letter(), if in_turn { "" } else { "!" })
        }
        Event::OutOfTurn(_) => "turn".to_owned(),
        Event::OtherColumn { suggested, .. } => format!("not{suggested}"),
        Event::TakeBack { colour, column, .. } => format!("-{}{column}", colour.letter()),
        Event::NewGame => "new".to_owned(),
        Event::Corrected(_) => "corrected".to_owned(),
        Event::Rearranged(_) => "rearranged".to_owned(),
        Event::GameOver { winner, discs, .. } => {
            format!("{}:{}", winner.map_or('=', Colour::letter), discs.len())
        }
        other => panic!("{other:?}"),
    };
    let events = sightings.iter().flat_map(|rows| referee.observe(&grid(rows)).unwrap());
    events.map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_case_has_its_event() {
    for (sightings, expected) in [
        (&["", "...R", "...R", "..YR"][..], "board R4 Y3"),
        (&["", "Y"], "board Y1"),
        (&["R", "RR", "RRY", "RRYY", "RRYYY"], "board R2! turn Y3 Y4 Y5! turn"),
        (&["R", "..R/R.Y"], "board 2x Y3 R3"),
        (&["R", "RR.Y"], "board 2x Y4 R2"),
        (&["", "R", "RY", "R", "R.Y"], "board R1 Y2 -Y2 Y3"),
        (&["", "R", "RY", "R.Y"], "board R1 Y2 -Y2 Y3"),
        (&["RY", "", "Y"], "board new Y1"),
        (&["", "R", "RY", "", "R"], "board R1 Y2 -Y2 -R1 R1"),
        (&["RR", "RY"], "board corrected"),
        (&["RY", "YR"], "board rearranged"),
        (&["YYY/RRR", "YYY/RRRR", "YYYY/RRRR", "YYY/RRR"], "board R4 R:4 Y4! -Y4 -R4"),
        (&["YYY/RRRR", "......R"], "board R:4 new R7"),
    ] {
        assert_eq!(story(&mut Referee::new(Humans::One, None), sightings), expected);
    }
}

#[test]
fn the_human_is_red_whoever_begins_and_whatever_the_other_colour() {
    for (first, sightings) in
        [(None, &["", "K", "KR"][..]), (None, &["", "B", "BR"]), (Some(Colour::Yellow), &["", "K"])]
    {
        let mut referee = Referee::new(Humans::One, first);
        story(&mut referee, sightings);
        assert_eq!(referee.colours()[0], Colour::Red, "{sightings:?}");
    }
}

#[test]
fn a_corrected_colour_keeps_the_order_of_the_moves() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &["", "R", "R.R", "R.Y", "RRY"]);
    let record = referee.record().unwrap();
    assert_eq!((record.moves().unwrap().to_string().as_str(), record.guessed()), ("132", 0));
}

#[test]
fn the_first_four_in_a_row_stays_the_win() {
    let mut referee = Referee::new(Humans::Two, None);
    story(&mut referee, &["RRR/YYY", "RRR/YYYY", "RRRR/YYYY"]);
    let record = referee.record().unwrap();
    assert_eq!(record.outcome().unwrap().winner(), Some(Colour::Yellow));
    assert!(record.winning_discs().iter().all(|disc| disc.row() == 0));
}

#[test]
fn a_full_board_is_a_draw() {
    let rows = "RRYRRY./YYRYYRY/RRYRRYR/YYRYYRY/RRYRRYR/YYRYYRY";
    assert_eq!(
        story(&mut Referee::new(Humans::Two, None), &[rows, &rows.replace('.', "R")]),
        "board R7 =:0"
    );
}

#[test]
fn the_computer_is_asked_once_and_follows_the_real_disc() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &[""]);
    assert!(!referee.awaits_suggestion());
    story(&mut referee, &["R"]);
    assert!(referee.awaits_suggestion());
    referee.suggest(Column::ALL[3]);
    assert_eq!(story(&mut referee, &["R"]), "");
    assert!(!referee.awaits_suggestion());
    assert_eq!(story(&mut referee, &["RY"]), "Y2 not4");
    assert_eq!(referee.undone(), Some(Grid::EMPTY));
}

#[test]
fn seats_follow_the_colours_of_the_set() {
    use Colour::*;
    for (humans, first, sightings, computer_to_move) in [
        (Humans::One, None, &["", "K", "KW", "KWK"][..], Some(White)),
        (Humans::One, None, &["", "Y"], None),
        (Humans::One, None, &["", "R", "RK", "RKR"], Some(Black)),
        (Humans::One, Some(Yellow), &[""], Some(Yellow)),
        (Humans::OneAs(Yellow), None, &["", "Y"], Some(Red)),
        (Humans::OneAs(Blue), None, &["", "G"], None),
        (Humans::None, None, &["RY"], Some(Red)),
        (Humans::Two, None, &["R"], None),
    ] {
        let mut referee = Referee::new(humans, first);
        story(&mut referee, sightings);
        let asked = referee.game().filter(|_| referee.awaits_suggestion());
        assert_eq!(asked.map(|game| game.to_move()), computer_to_move, "{humans:?} {sightings:?}");
    }
}

#[test]
fn a_joined_game_is_saved_as_moves_that_reach_it_in_its_colours() {
    let mut rng = fastrand::Rng::with_seed(12);
    for round in 0..200 {
        let [first, second] = [(); 2].map(|()| *rng.choice(Colour::ALL).unwrap());
        let grid = Game::new(random_position(&mut rng, round % 36), first).against(second).grid();
        let mut referee = Referee::new(Humans::One, Some(first));
        referee.observe(&grid).unwrap();
        let saved: Notation = referee.record().unwrap().to_string().parse().unwrap();
        assert!(saved.moves().is_some());
        assert_eq!(saved.guessed(), if round % 36 > 1 { round % 36 } else { 0 });
        assert_eq!(saved.game(None).unwrap().grid(), grid);
    }
}

#[test]
fn a_game_with_a_missed_turn_is_saved_as_its_board() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &["", "R", "RR"]);
    let saved: Notation = referee.record().unwrap().to_string().parse().unwrap();
    assert_eq!(saved.grid(), Some(&grid("RR")));
    assert_eq!(referee.game().unwrap().to_move(), Colour::Yellow);
}

#[test]
fn an_impossible_board_changes_nothing() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &["R"]);
    assert!(referee.observe(&grid("RYK")).is_err() && referee.observe(&grid(".Y/R")).is_err());
    assert_eq!(story(&mut referee, &["RY"]), "Y2");
}

#[test]
fn a_finished_game_keeps_its_moves_and_is_cleared_in_peace() {
    let mut referee = Referee::new(Humans::None, None);
    story(&mut referee, &["YYY/RRR", "YYY/RRRR", "YYYY/RRRR"]);
    assert!(referee.record().unwrap().moves().unwrap().position().is_won());
    for rows in ["YY/RRR", "Y/RRR", "R"] {
        story(&mut referee, &[rows]);
        assert!(referee.is_clearing() && !referee.awaits_suggestion());
    }
    story(&mut referee, &[""]);
    assert!(referee.awaits_suggestion());
}

#[test]
fn the_lowest_disc_of_a_joined_game_can_show_who_began() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &["...R/...Y"]);
    assert_eq!(referee.game().unwrap().to_move(), Colour::Yellow);
}

#[test]
fn a_correction_after_a_win_is_not_the_board_being_cleared() {
    let mut referee = Referee::new(Humans::One, None);
    story(&mut referee, &["R.R/YYY.RR", "R.R/YYYYRR"]);
    assert!(referee.game().is_none());
    referee.correct(&grid("R.R/YYY.RR")).unwrap();
    assert!(!referee.is_clearing() && referee.awaits_suggestion());
}

#[test]
fn a_photo_of_another_game_is_judged_by_itself() {
    let after = |first: &str, second: &str| {
        let mut referee = Referee::new(Humans::One, None);
        referee.observe_any_game(&grid(first)).unwrap();
        let events = referee.observe_any_game(&grid(second)).unwrap();
        assert!(!referee.is_clearing());
        (matches!(events[0], Event::Rearranged(_)), referee.game().unwrap().to_move())
    };
    assert_eq!(after("...R", "Y/R..R"), (true, Colour::Yellow));
    assert_eq!(after("RYRYRYR", "RYR"), (true, Colour::Yellow));
    assert_eq!(after("...R", "R/Y..R"), (false, Colour::Yellow));
}

#[test]
fn a_guessed_order_gives_way_to_what_is_seen_later() {
    for (sightings, guessed) in [
        (&[".YRRR", ".YYRR"][..], 4),
        (&[".YYRR", ".Y.RR"], 3),
        (&[".YYRR", "RYYRR"], 4),
        (&[".YYRR", "YYYRR"], 4),
        (&[".YYRR", ".YYRR.Y", ".Y.RR.Y"], 3),
    ] {
        let mut referee = Referee::new(Humans::Two, None);
        story(&mut referee, sightings);
        let record = referee.record().unwrap();
        assert_eq!(record.guessed(), guessed, "{sightings:?}");
        let saved: Notation = record.to_string().parse().unwrap();
        assert!(saved.moves().is_some(), "{sightings:?}");
        assert_eq!(saved.game(None).unwrap().grid(), grid(sightings.last().unwrap()));
    }
}

#[test]
fn corrections_that_cancel_out_change_nothing() {
    let rng = &mut fastrand::Rng::with_seed(19);
    for _ in 0..300 {
        // A game that is joined at any point, and in which turns are not always kept.
        let (mut referee, mut board) = (Referee::new(Humans::One, None), Grid::EMPTY);
        let (joined, discs) = (rng.usize(0..6), rng.usize(6..12));
        let mut drop_any = |board: &mut Grid, is_red: bool| {
            let cells: Vec<_> =
                Column::ALL.iter().filter_map(|&one| board.landing_cell(one)).collect();
            let is_red = is_red != (rng.u8(..) < 40);
            board[rng.choice(cells).unwrap()] =
                Some(if is_red { Colour::Red } else { Colour::Yellow });
        };
        for disc in 0..discs {
            drop_any(&mut board, disc % 2 == 0);
            if disc >= joined {
                referee.observe(&board).unwrap();
            }
        }
        let (record, game) = (referee.record().cloned(), referee.game());
        let mut misread = board;
        for _ in 0..3 {
            drop_any(&mut misread, true);
            let events = referee.amend(&misread).unwrap();
            assert!(
                events
                    .iter()
                    .all(|event| matches!(event, Event::Corrected(_) | Event::GameOver { .. }))
            );
            assert_eq!(
                referee.record().unwrap().discs().len(),
                misread.count(Colour::Red) + misread.count(Colour::Yellow)
            );
        }
        referee.amend(&Grid::EMPTY).unwrap();
        referee.amend(&board).unwrap();
        assert_eq!((referee.record().cloned(), referee.game()), (record, game));
    }
}

#[test]
fn a_missed_disc_takes_the_turn_that_was_missed() {
    for (sightings, corrected, moves, to_move) in [
        (&["", "...R", "...RR"][..], "..YRR", "435", Colour::Yellow),
        (&["", "...R", "..YR"], "..YRR", "435", Colour::Yellow),
        (&["", "...R", "..YR", "..YRR"], "..YR", "43", Colour::Red),
        (&["", "...R", "...RR", "..YRR"], "....Y/..YRR", "4535", Colour::Red),
    ] {
        let mut referee = Referee::new(Humans::One, None);
        story(&mut referee, sightings);
        referee.amend(&grid(corrected)).unwrap();
        let record = referee.record().unwrap();
        let columns: String = record.discs().iter().map(|disc| disc.column().to_string()).collect();
        assert_eq!((columns.as_str(), referee.game().unwrap().to_move()), (moves, to_move));
    }
}

#[test]
fn a_turn_that_is_given_outlasts_a_correction_but_not_a_move() {
    let mut referee = Referee::new(Humans::Two, None);
    story(&mut referee, &["..YR"]);
    let to_move = |referee: &Referee| referee.game().unwrap().to_move();
    assert_eq!(to_move(&referee), Colour::Red);
    referee.give_turn(Colour::Yellow);
    referee.amend(&grid("Y.YRR")).unwrap();
    assert_eq!(to_move(&referee), Colour::Yellow);
    assert_eq!(story(&mut referee, &["Y.YRRY"]), "Y6");
    assert_eq!(to_move(&referee), Colour::Red);
}
