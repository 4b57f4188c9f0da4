use std::time::Duration;

use boardlens_app::{
    Error, Options, Setting, Settings,
    coach::{Coach, game_of},
    mosaic::{Game, Point},
    options::{EngineOptions, MosaicOptions, SolverOptions, SweepOptions},
    picture::Picture,
};
use serde_json::{Value, json};

fn resolve<T: Options>(settings: Value) -> Result<T, Error> {
    serde_json::from_value::<Settings>(settings).unwrap().resolve()
}

fn ramp() -> Picture {
    Picture::decode(b"P2 4 2 3  0 1 2 3 0 1 2 3\n").unwrap()
}

fn as_flags(error: &Error) -> String {
    error.message().worded(|mention| format!("--{}", mention.setting.name()))
}

#[test]
fn a_value_may_be_text_a_number_or_a_list() {
    let options: MosaicOptions = resolve(json!({
        "game": "KNIGHTS", "players": 3, "handicap": "none", "gap": "0,5", "time-limit": [2],
        "board-color": "wood", "pieces": ["red,blue", "#ffffff"], "invert": true, "tone": null,
        "spacing": "2cm", "unheard-of": false,
    }))
    .unwrap();
    let (design, goal) = (&options.design, &options.search.goal);
    assert_eq!((design.game, design.players, design.handicap), (Game::Knights, Some(3), None));
    assert_eq!((goal.gap, goal.time_limit), (Some(0.5), Some(Duration::from_secs(2))));
    assert_eq!(design.materials.board_colour, Some([205, 160, 92]));
    assert_eq!(design.materials.pieces, [[208, 44, 40], [40, 84, 176], [255; 3]]);
    assert!(design.invert);
    assert_eq!([design.spacing, options.exports.spacing], [Some([20.0; 2]); 2]);
}

#[test]
fn a_wrong_value_names_its_setting_and_no_flag() {
    for (name, value) in [
        ("size", json!("big")),
        ("size", json!([3, 4])),
        ("size", json!(true)),
        ("invert", json!("yes")),
        ("threads", json!(0)),
        ("limit", json!("1,000")),
        ("level", json!("easy")),
    ] {
        let error = resolve::<MosaicOptions>(json!({ name: value })).unwrap_err();
        assert_eq!(error.message().settings(), [Setting::named(name).unwrap()], "{error}");
        assert!(!error.to_string().contains("--"), "{error}");
        assert!(as_flags(&error).contains(&format!("--{name}")), "{error}");
    }
    for number in [f64::NAN, f64::INFINITY] {
        assert!(Settings::new().with("gap", number).resolve::<MosaicOptions>().is_err());
    }
    let unknown = resolve::<MosaicOptions>(json!({ "output": "a.png" })).unwrap_err();
    assert!(unknown.to_string().contains("\"output\""), "{unknown}");
}

#[test]
fn a_users_text_is_never_taken_for_a_setting() {
    let error = resolve::<MosaicOptions>(json!({ "size": "limit {gap}" })).unwrap_err();
    assert!(as_flags(&error).starts_with("--size cannot be \"limit {gap}\""), "{error}");
}

#[test]
fn limits_follow_the_order_of_the_pieces_and_pins_count_from_one() {
    let options: MosaicOptions = resolve(json!({
        "size": 4, "pieces": "white,black", "limit": "3,none", "pin": "2,4,white",
    }))
    .unwrap();
    let problem = options.design.problem(&ramp(), None).unwrap();
    assert_eq!(problem.limits(), [None, Some(3)]);
    let mosaic = options.search.solver().solve(&problem).unwrap();
    let pinned = mosaic.board().index(Point { row: 1, col: 3 }).unwrap();
    assert_eq!(problem.palette().name(mosaic.board().shades()[pinned]), "white");
}

#[test]
fn a_sweep_tries_the_thesiss_counts_unless_something_else_decides() {
    let cases = |settings| -> Vec<_> {
        let problems = resolve::<SweepOptions>(settings).unwrap().problems(&ramp(), None).unwrap();
        problems.iter().map(|one| (one.rules().players(), one.rules().handicap())).collect()
    };
    assert_eq!(cases(json!({})), [2, 4, 6, 8].map(|players| (players, Some(0))));
    assert_eq!(cases(json!({ "handicap": "1,none" })), [(2, Some(1)), (2, None)]);
    let mut of_three = SweepOptions::default();
    of_three.design.players = Some(3);
    assert_eq!(of_three.problems(&ramp(), None).unwrap().len(), 1);
    assert_eq!(cases(json!({ "palette": "counters" })), [(6, Some(0))]);
    assert_eq!(cases(json!({ "players": "3,1", "handicap": 5 })), [(3, Some(5)), (1, Some(5))]);
}

#[test]
fn a_wrong_request_and_the_answer_no_are_told_apart() {
    let engine: EngineOptions = resolve(json!({ "depth": 3 })).unwrap();
    let wrong = Coach::new(&engine, &SolverOptions::default()).err().unwrap();
    assert!(!wrong.is_refusal());
    assert_eq!(wrong.message().settings(), [Setting::Depth, Setting::Engine, Setting::Level]);

    let grid = "......./......./......./......./......./...Y...".parse().unwrap();
    let no = game_of(&grid, Some("red".parse().unwrap())).unwrap_err();
    assert!(no.is_refusal());
    assert!(no.to_string().ends_with("if yellow began, say first \"yellow\""), "{no}");
}
