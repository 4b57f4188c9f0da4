//! Reviews, reasons, and what `solve` can be asked.

use serde_json::{Value, json};

use crate::{Desk, playing::desk_with_clip};

fn column_of(lines: &[Value], field: &str) -> Value {
    lines.iter().map(|line| line[field].clone()).collect()
}

#[test]
fn a_review_names_the_trap_and_the_missed_win() {
    let desk = Desk::new();
    let moves = desk.run("review 4455661 --json --time-limit 600", 0).json_lines();
    assert_eq!(
        column_of(&moves, "slip"),
        json!([null, null, null, "trapped", null, null, "missed-win"])
    );
    assert_eq!(
        column_of(&moves, "turning_point"),
        json!([false, false, false, true, false, false, false])
    );
    assert_eq!([&moves[6]["verdict"], &moves[6]["slip_columns"]], [&json!("kept"), &json!([3, 7])]);
    assert_eq!(column_of(moves[6]["summary"].as_array().unwrap(), "moves"), json!([4, 3]));

    let text = desk.run("review 4455661 --time-limit 600", 0).out;
    assert!(text.contains("Red could have won at once, in column 3 or 7."), "{text}");
    assert!(
        text.ends_with("Yellow walked into a trap at move 4. Move 4 was the turning point.\n"),
        "{text}"
    );
}

#[test]
fn a_game_with_a_turn_out_of_order_is_reviewed_as_it_was_played() {
    let moves = Desk::new().run("review R1 Y2 R1 R1 Y2 R1 --json --time-limit 0.1", 0).json_lines();
    assert_eq!(column_of(&moves, "colour"), json!(["R", "Y", "R", "R", "Y", "R"]));
    assert_eq!(column_of(&moves, "in_turn"), json!([true, true, true, false, true, true]));
    assert_eq!([&moves[4]["slip"], &moves[5]["verdict"]], ["missed-block", "best"]);
    assert!(moves[5]["summary"][0]["text"].as_str().unwrap().starts_with("Red won"));
}

#[test]
fn a_videos_moves_have_the_times_of_their_events() {
    let desk = desk_with_clip("clip.mp4");
    let mut events = desk.run("play --video clip.mp4 --json --human both", 0).json_lines();
    events.retain(|event| event["event"] == "move");
    let moves = desk.run("review clip.mp4 --json --time-limit 0", 0).json_lines();
    assert_eq!((moves.len(), column_of(&moves, "time")), (7, column_of(&events, "time")));
}

#[test]
fn advice_has_a_reason_where_there_is_a_simple_one() {
    let desk = Desk::new();
    for (moves, reason) in [
        ("121212", json!("wins")),
        ("12121", json!("blocks")),
        ("4455", json!("two-threats")),
        ("44", Value::Null),
    ] {
        assert_eq!(
            desk.run(&format!("move {moves} --json --time-limit 0.1"), 0).json()["reason"],
            reason
        );
    }
}

#[test]
fn solve_gives_moves_results_and_json() {
    let desk = Desk::new();
    let solve = |flags: &str, lines: &str, code| {
        desk.feed(&format!("solve {flags}"), lines.as_bytes(), code)
    };
    assert_eq!(solve("--best-move", "\"\"\n1212121\n", 0).out, "\"\" 1 4\n1212121 -18 x\n");
    assert_eq!(
        solve("--weak --columns", "\"\"", 0).out,
        "\"\" loss loss draw win draw loss loss\n"
    );
    assert_eq!(
        solve("--no-book --time-limit 0 --best-move", "4\n121212", 0).out,
        "4 ? ?\n121212 18 1\n"
    );

    let flat = format!(
        "[{}1, -1, 0, 0, 0, 0, 0, 1, -1, 0, 0, 0, 0, 0, 1, -1, 0, 0, 0, 0, 0]",
        "0, ".repeat(21)
    );
    let lines = solve("--json --best-move", &format!("{flat}\n48\n"), 2).json_lines();
    assert_eq!(
        [column_of(&lines, "score"), column_of(&lines, "result"), column_of(&lines, "column")],
        [json!([18, null]), json!(["win", null]), json!([1, null])]
    );
    assert!(lines[1]["error"].as_str().unwrap().contains("move 2"));
}
