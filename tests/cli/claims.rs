//! The program says only what it has checked or seen.

use std::fs;

use serde_json::{Value, json};

use crate::Desk;

const PROVEN: &str = "mosaic portrait.png --objective cell --size 8 --gap 0 --threads 1 --json";

fn save(desk: &Desk, mosaic: &Value) {
    fs::write(desk.path("a.json"), mosaic.to_string()).unwrap();
}

#[test]
fn check_gives_a_bound_as_the_files_word() {
    let desk = Desk::new();
    let mut mosaic = desk.run(PROVEN, 0).json();
    // Without the handicap rule a better board exists, so the file's "optimal" is false.
    let better =
        desk.run(&format!("{PROVEN} --handicap none --tone none --brightness 30"), 0).json();
    let mut edited = desk.run(&format!("{PROVEN} --tone none --brightness 30"), 0).json();
    assert!(better["error"].as_f64() < edited["bound"].as_f64());
    edited["handicap"] = Value::Null;
    save(&desk, &edited);
    let report = desk.run("check a.json", 0).out;
    assert!(report.contains("optimal, says the file"), "{report}");
    assert!(report.contains("Not checked: the bound, and so \"optimal\""), "{report}");
    assert_eq!(desk.run("check a.json --json", 0).json()["unchecked"], json!(["bound", "status"]));

    mosaic["status"] = json!("feasible");
    mosaic["bound"] = json!(mosaic["error"].as_f64().unwrap() / 2.0);
    save(&desk, &mosaic);
    assert_eq!(desk.run("check a.json --json", 0).json()["unchecked"], json!(["bound"]));

    mosaic["bound"] = Value::Null;
    save(&desk, &mosaic);
    assert_eq!(desk.run("check a.json --json", 0).json()["unchecked"], json!([]));
    assert!(!desk.run("check a.json", 0).out.contains("Not checked"));
}

#[test]
fn a_gap_is_rounded_up() {
    let desk = Desk::new();
    let mut mosaic = desk.run(PROVEN, 0).json();
    let error = mosaic["error"].as_f64().unwrap();
    mosaic["status"] = json!("feasible");
    for (percent, printed) in [(0.0004, "gap 0.001%"), (1.2341, "gap 1.235%")] {
        mosaic["bound"] = json!(error * (1.0 - percent / 100.0));
        save(&desk, &mosaic);
        let report = desk.run("check a.json", 0).out;
        assert!(report.contains(printed), "{report}");
    }
}

#[test]
fn one_board_has_the_size_of_each_of_several() {
    let desk = Desk::new();
    for (size, expected) in [("", [19, 19]), (" --size 9", [9, 9]), (" --size 5x7", [5, 7])] {
        let line = format!("mosaic portrait.png --game go --boards 1x1 --threads 1 --json{size}");
        let board = desk.run(&line, 0).json()["board"].take();
        assert_eq!([board[0].as_array().unwrap().len(), board.as_array().unwrap().len()], expected);
    }
}

/// The last event of a game that is watched in drawings of these grids.
fn end_of(desk: &Desk, grids: &[&str]) -> Value {
    fs::create_dir(desk.path("stills")).unwrap();
    for (number, grid) in grids.iter().enumerate() {
        desk.run(&format!("move {grid} --level easy -o stills/{number}.png"), 0);
    }
    desk.run("play --video stills --human both --json", 0).json_lines().pop().unwrap()
}

#[test]
fn the_end_of_a_joined_game_says_what_was_guessed() {
    let desk = Desk::new();
    let joined = "......./......./......./......./...R.../..RYY..";
    let last = "......./......./......./......./...R.../Y.RYY..";
    let end = end_of(&desk, &[joined, last]);
    assert_eq!(
        [&end["grid"], &end["guessed"], &end["first"]],
        [&json!(last), &json!(4), &json!("Y")]
    );
    let text = end["text"].as_str().unwrap();
    assert!(text.contains("first 4 discs") && text.contains("guess"), "{text}");
    let command = text.split('`').nth(1).unwrap().strip_prefix("boardlens ").unwrap();
    assert_eq!(desk.run(&format!("{command} --level easy --json"), 0).json()["grid"], last);
}

#[test]
fn the_end_of_a_game_that_was_seen_whole_guesses_nothing() {
    let end =
        Desk::new().feed("play --human both --json", b"4\n5\n", 0).json_lines().pop().unwrap();
    assert_eq!(
        [&end["moves"], &end["guessed"], &end["first"]],
        [&json!("45"), &json!(0), &json!("R")]
    );
    assert_eq!(end["text"], "The moves were 45, with red first.");
}

#[test]
fn the_best_line_starts_with_the_advice_or_says_why_not() {
    let desk = Desk::new();
    let (mut same, mut other) = (0, 0);
    for moves in
        ["44444", "322256173757657662", "744623567663146517", "14174457716436", "4444443535"]
    {
        let line = format!("move {moves} --columns --time-limit 600");
        let answer = desk.run(&format!("{line} --json"), 0).json();
        let score_of = |column: &Value| &answer["columns"][column.as_u64().unwrap() as usize - 1];
        assert_eq!(score_of(&answer["line"][0]), &answer["score"], "{moves}");
        if score_of(&answer["column"]) == &answer["score"] {
            assert_eq!(answer["line"][0], answer["column"], "{moves}");
            assert!(answer["line_note"].is_null());
            same += 1;
        } else {
            let note = answer["line_note"].as_str().unwrap();
            assert!(desk.run(&line, 0).out.contains(note));
            other += 1;
        }
    }
    assert!(same > 0 && other > 0, "{same} {other}");
}

#[test]
fn full_columns_are_told_from_unsolved_ones() {
    let desk = Desk::new();
    let hasty = desk.run("move 111111 --columns --no-book --time-limit 0 --json", 0).json();
    assert_eq!(hasty["columns"], json!(vec![Value::Null; 7]));
    assert_eq!(hasty["full_columns"], json!([1]));
    assert_eq!(hasty["unsolved_columns"], json!([2, 3, 4, 5, 6, 7]));
    let solved = desk.run("move 4444443535612127 --columns --time-limit 600 --json", 0).json();
    assert_eq!([&solved["full_columns"], &solved["unsolved_columns"]], [&json!([4]), &json!([])]);
}
