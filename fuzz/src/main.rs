//! Feeds one family of parsers, named by the variable `PARSER`. Nothing may panic, and a board or
//! mosaic that is accepted must survive being written and read again.

#![no_main]

use std::sync::LazyLock;

use boardlens_app::{
    Setting, Settings,
    coach::Batch,
    options::{MosaicOptions, SessionOptions},
    text::Lines,
};
use boardlens_connect4::{
    Notation,
    referee::{Humans, Referee},
};
use boardlens_mosaic::{Design, Game, Mosaic, Objective, OutsideSolution, Problem, Rules, Size};
use boardlens_picture::{Picture, video::Stream};

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    // `fuzz/run` takes the parsers' names from these arms.
    match PARSER.as_str() {
        "board" => board(&text),
        "video" => video(bytes),
        "picture" => drop((
            Picture::decode_at_most(bytes, 10_000),
            Picture::decode_copy(b"P2 2 1 1  0 1\n", bytes),
        )),
        "mosaic" => mosaic(&text),
        "solution" => drop(OutsideSolution::parse(&PROBLEM, &text)),
        "words" => words(bytes, &text),
        other => panic!("PARSER={other} names no parser"),
    }
});

/// Each part of the text is a board, and a referee sees them one after another.
fn board(text: &str) {
    let mut referee = Referee::new(Humans::One, None);
    for notation in text.split('!').filter_map(|part| part.parse::<Notation>().ok()) {
        let played = notation.game(None).map(|game| game.grid());
        let grid = notation.grid().copied().map_or(played, Ok);
        if let Ok(grid) = grid
            && referee.observe(&grid).is_ok()
            && let Some(record) = referee.record()
        {
            assert_eq!((record.grid(), grid.to_string().parse()), (&grid, Ok(grid)));
            assert!(record.to_string().parse::<Notation>().is_ok());
        }
    }
}

fn video(bytes: &[u8]) {
    let Ok(mut stream) = Stream::new(bytes) else { return };
    while let Ok(Some(frame)) = stream.next_frame() {
        drop(frame.decode());
    }
}

fn mosaic(text: &str) {
    if let Ok(mosaic) = Mosaic::from_json(text) {
        assert_eq!(Mosaic::from_json(&mosaic.to_json()).unwrap().board(), mosaic.board());
        drop(mosaic.games());
    }
}

static PROBLEM: LazyLock<Problem> = LazyLock::new(|| {
    let design = Design::new(Rules::new(Game::Gomoku, 2).unwrap())
        .objective(Objective::Cell)
        .size(Size::Longer(3));
    design.problem(&Picture::decode(b"P2 3 2 2  0 1 2 2 1 0").unwrap()).unwrap()
});

/// The text as a list of positions, and as the value of every setting.
fn words(bytes: &[u8], text: &str) {
    let mut batch = Batch::new(None);
    for line in Lines::new(bytes).unwrap() {
        drop(batch.read(&line.unwrap()));
    }
    let picture = Picture::decode(b"P2 3 2 2  0 1 2 2 1 0").unwrap();
    for setting in Setting::ALL {
        let settings = Settings::new().with(setting.name(), text);
        drop(settings.resolve::<SessionOptions>());
        if let Ok(options) = settings.resolve::<MosaicOptions>() {
            drop(options.design.design(&picture, None));
        }
    }
}
