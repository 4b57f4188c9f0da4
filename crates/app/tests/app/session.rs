use std::{
    ops::ControlFlow,
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use boardlens_app::{
    Settings,
    api::NewGame,
    coach::{Coach, game_of},
    connect4::{Cell, Column, Grid, Limit, sized},
    options::{EngineOptions, SolverOptions},
    picture::Picture,
    session::{Archivist, Change, Event, Lookout, Session, Tabletop, Trouble, Update},
    vision::Refusal,
};
use serde_json::{Value, json};

const PHOTO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/board.jpg");
const IN_THE_PHOTO: &str = "......./......./....Y../...YR../..RRYY./.RYYRR.";

fn session(settings: Settings) -> Session {
    Session::new(&settings.resolve().unwrap()).unwrap()
}

fn at_an_empty_board(settings: Settings) -> Session {
    let mut session = session(settings);
    session.change(Change::Set(Grid::EMPTY)).unwrap();
    session
}

fn coach() -> Coach {
    Coach::new(&EngineOptions::default(), &SolverOptions::default()).unwrap()
}

fn drop_in(session: &mut Session, column: usize) -> Update {
    session.change(Change::Drop(Column::from_number(column).unwrap(), None)).unwrap()
}

fn field(event: &Event, name: &str) -> Value {
    serde_json::to_value(event).unwrap()[name].clone()
}

#[test]
fn the_computer_blocks_and_is_asked_once() {
    let mut session = at_an_empty_board(Settings::new());
    for column in [1, 7, 1, 7, 1] {
        drop_in(&mut session, column);
    }
    let suggestion = session.suggest(&mut coach(), &Limit::none().nodes(100_000)).unwrap();
    assert_eq!(
        [field(&suggestion, "colour"), field(&suggestion, "column")],
        [json!("Y"), json!(1)]
    );
    assert!(session.question().is_none());
    let events = drop_in(&mut session, 2).events;
    assert_eq!(field(&events[1], "event"), "other-column");
}

#[test]
fn an_answer_that_is_late_or_was_stopped_is_no_move() {
    let mut session = at_an_empty_board(Settings::new().with("human", "none"));
    let late = session.question().unwrap().think(&mut coach(), &Limit::none());
    drop_in(&mut session, 4);
    assert_eq!(session.hear(&late), None);

    let stopped = Limit::none().stop_flag(Arc::new(AtomicBool::new(true)));
    assert_eq!(session.suggest(&mut coach(), &stopped), None);
    assert!(session.question().is_some());
}

#[test]
fn a_change_that_is_refused_changes_nothing() {
    let mut session = at_an_empty_board(Settings::new().with("human", "both"));
    for _ in 0..6 {
        drop_in(&mut session, 3);
    }
    let before = session.state();
    let floating = "R....../......./......./......./......./.......".parse().unwrap();
    for change in [Change::Drop(Column::ALL[2], None), Change::Set(floating)] {
        assert!(session.change(change).is_err());
        assert_eq!(session.state(), before);
    }
}

#[test]
fn a_finished_games_file_is_closed_and_left_alone() {
    let mut session = at_an_empty_board(Settings::new().with("human", "both"));
    let mut archivist = Archivist::default();
    let mut file = |change| {
        let update = session.change(change).unwrap();
        archivist.file(&session, &update)
    };
    let disc = |column: usize| Change::Drop(Column::ALL[column - 1], None);
    let filings = [1, 2, 1, 2, 1, 2, 1].map(|column| file(disc(column)));
    assert!(filings.iter().all(|filing| filing.record.is_some()));
    let closings = filings.each_ref().map(|filing| filing.closes_after);
    assert_eq!(closings, [false, false, false, false, false, false, true]);
    assert!(filings[6].record.as_ref().unwrap().to_string().ends_with("1212121\n"));

    assert_eq!(file(Change::Undo).record, None);
    assert!(file(disc(5)).record.unwrap().to_string().ends_with("1212125\n"));
    let cleared = file(Change::Clear);
    assert_eq!((cleared.closes_before, cleared.record), (true, None));
}

#[test]
fn an_analysis_keeps_to_a_limit_on_nodes() {
    let (sender, seen) = std::sync::mpsc::channel();
    let limit = Limit::none().nodes(5_000).watch(move |progress| {
        sender.send(progress.nodes).unwrap();
        ControlFlow::Continue(())
    });
    let game = game_of(&"4".parse().unwrap(), None).unwrap();
    let analysis = coach().analyse(&game, false, &limit).unwrap();
    let most = seen.try_iter().max().unwrap_or(0);
    assert!(analysis.answer().proven && most < 50_000, "{most} nodes");
}

#[test]
fn a_player_behind_the_board_gets_its_mirror_image() {
    let photo = Picture::open(PHOTO).unwrap();
    let mut facing = session(Settings::new());
    let mut behind = session(Settings::new().with("mirror", true));
    facing.see_photo(&photo);
    behind.see_photo(&photo);
    assert_eq!(facing.state().grid.unwrap(), IN_THE_PHOTO);
    assert_eq!(behind.state().grid.unwrap(), "......./......./..Y..../..RY.../.YYRR../.RRYYR.");
    let top_left = facing.holes().unwrap()[0];
    assert_eq!(behind.holes().unwrap()[6], top_left);
}

#[test]
fn frames_settle_and_a_correction_outlasts_them() {
    let photo = Picture::open(PHOTO).unwrap();
    let mut session = session(Settings::new());
    let watch = |session: &mut Session, tenths: std::ops::Range<u64>| -> Vec<Event> {
        tenths
            .flat_map(|tenth| session.see_frame(&photo, Duration::from_millis(100 * tenth)).events)
            .collect()
    };
    let events = watch(&mut session, 0..15);
    assert_eq!(events.iter().map(|event| field(event, "grid")).collect::<Vec<_>>(), [IN_THE_PHOTO]);

    session.change(Change::Tap(Cell::new(Column::ALL[1], 0).unwrap())).unwrap();
    assert_eq!(watch(&mut session, 15..45), []);
    assert!(session.state().grid.unwrap().ends_with("/.YYYRR."));
}

#[test]
fn a_resumed_game_keeps_what_was_guessed_and_can_be_turned() {
    let discs = [1, 2, 1, 3].map(|column| json!({ "column": column }));
    let request = json!({ "discs": discs, "guessed": 2, "turned": true });
    let session = serde_json::from_value::<NewGame>(request).unwrap().session().unwrap();
    let state = session.state();
    assert_eq!(state.grid.unwrap(), "......./......./......./......./......R/....YYR");
    assert_eq!((state.guessed, state.to_move), (2, Some('R')));

    let limit = Limit::none().nodes(1000);
    let review = coach().review(&session.moves().unwrap(), None, &limit).unwrap();
    let reviewed: Vec<_> =
        review.moves.iter().map(|one| (one.number, one.colour, one.column)).collect();
    assert_eq!(reviewed, [(3, 'R', 7), (4, 'Y', 5)]);
}

#[test]
fn trouble_is_said_once_and_a_first_frame_may_be_slow() {
    let seconds = Duration::from_secs;
    let code = |event: Option<Event>| field(&event.unwrap(), "code");
    let dark = Trouble::from(&Refusal::TooDark);
    let mut lookout = Lookout::default();
    assert_eq!(lookout.silence(seconds(5)), None);
    assert_eq!(lookout.frame(seconds(0), None), None);
    assert_eq!(lookout.damaged_frame(seconds(1), "torn"), None);
    assert_eq!(code(lookout.damaged_frame(seconds(3), "torn")), "file");
    assert_eq!(code(lookout.frame(seconds(4), Some(&dark))), "too-dark");
    assert_eq!(lookout.frame(seconds(5), Some(&dark)), None);
    assert_eq!(code(lookout.silence(seconds(5))), "stalled");
    assert_eq!(field(&lookout.frame(seconds(11), None).unwrap(), "event"), "readable");
}

#[test]
fn moves_that_landed_unseen_stay_marked_in_the_file_and_the_review() {
    let mut session = at_an_empty_board(Settings::new().with("human", "both"));
    drop_in(&mut session, 4);
    let three_more = "......./......./......./......./...Y.../..YRR..".parse().unwrap();
    session.change(Change::Set(three_more)).unwrap();
    drop_in(&mut session, 1);
    assert_eq!(field(&session.farewell(), "unseen"), json!([2, 3, 4]));

    let saved = session.record().unwrap().to_string().parse().unwrap();
    let review = coach().review(&saved, None, &Limit::none().nodes(1000)).unwrap();
    let marks: Vec<_> = review.moves.iter().map(|one| one.unseen).collect();
    assert_eq!(marks, [false, true, true, true, false]);
}

#[test]
fn a_restored_game_has_its_colours_and_turn_and_the_camera_accepts_them() {
    let photo = Picture::open(PHOTO).unwrap();
    let mut session = session(Settings::new());
    let watch = |session: &mut Session, tenths: std::ops::Range<u64>| -> usize {
        let see =
            |tenth| session.see_frame(&photo, Duration::from_millis(100 * tenth)).events.len();
        tenths.map(see).sum()
    };
    watch(&mut session, 0..15);
    let seen = session.state();
    let renamed = json!(seen.discs).to_string().replace("\"Y\"", "\"O\"");
    let request = json!({
        "discs": serde_json::from_str::<Value>(&renamed).unwrap(),
        "guessed": 8,
        "unseen": [9],
        "colours": ["red", "orange"],
        "to_move": "O",
    });
    let request: NewGame = serde_json::from_value(request).unwrap();
    request.restore(&mut session).unwrap();
    let state = request.restore(&mut session).unwrap();
    assert!(state.version > seen.version);
    assert_eq!((state.colours, state.to_move, state.unseen), (['R', 'O'], Some('O'), vec![9]));
    assert_eq!(watch(&mut session, 15..60), 0);
    assert_eq!(session.state().grid.unwrap(), IN_THE_PHOTO.replace('Y', "O"));
}

#[test]
fn a_tabletop_says_what_a_session_says() {
    let mut rng = fastrand::Rng::with_seed(1);
    for human in ["red", "yellow", "both"].repeat(20) {
        let settings = || Settings::new().with("human", human);
        let mut session = at_an_empty_board(settings());
        let mut tabletop = Tabletop::new(&settings().resolve().unwrap());
        while session.state().to_move.is_some() {
            let column = Column::ALL[rng.usize(..7)];
            let (told, said) = if rng.usize(..8) == 0 && session.state().discs.len() > 4 {
                (session.change(Change::Undo), tabletop.undo())
            } else {
                (
                    session.change(Change::Drop(column, None)),
                    tabletop.drop_disc(column.number(), None),
                )
            };
            assert_eq!(told.ok().map(|update| update.events), said.ok());
            assert_eq!(session.state(), tabletop.state());
        }
    }
}

#[test]
fn after_a_missed_turn_a_tabletop_goes_on_from_the_last_disc() {
    let options = Settings::new().with("size", "8x6").resolve().unwrap();
    let mut tabletop = Tabletop::new(&options);
    let board = sized::Notation::parse("R4 Y4 Y3 R2", options.size).unwrap();
    tabletop.start_from(&board).unwrap();
    assert_eq!(tabletop.state().to_move, Some('Y'));
}
