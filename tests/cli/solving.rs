use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use serde_json::json;

use crate::Desk;

#[test]
fn solve_answers_each_line_before_the_next_is_sent() {
    let desk = Desk::new();
    let mut child =
        desk.command("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (word, answer) in [("4", "4 -1"), ("4455", "4455 18"), ("1212121", "1212121 -18")] {
        writeln!(input, "{word}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), answer);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_bad_line_gets_its_number_and_cause_and_the_rest_go_on() {
    let long = "4".repeat(5000);
    let input =
        format!("4455\n\n448\n4455 18\n1111111\n4455,18\n4.45E+15\n{long}\n121212 # quick\n");
    let printed = Desk::new().feed("solve --stats", input.as_bytes(), 2);
    let answers: Vec<_> = printed.out.lines().map(|line| line.split_once(' ').unwrap().1).collect();
    assert_eq!(answers, ["18", "error", "error", "error", "error", "error", "error", "18"]);
    for cause in [
        "3: move 3 is '8'",
        "4: it has several words",
        "5: move 7",
        "6: this may be several games",
        "7: a spreadsheet",
        "8: it is longer",
        "2 positions",
    ] {
        assert!(printed.err.contains(cause), "{}", printed.err);
    }
}

#[test]
fn position_lists_survive_other_editors() {
    let text = "\u{feff}\"4455\",,\r\n# note\r121212\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16] {
        assert_eq!(Desk::new().feed("solve", bytes, 0).out, "4455 18\n121212 18\n");
    }
}

#[test]
fn a_full_column_is_an_x() {
    let out = Desk::new().feed("solve --columns --threads 2 --table 8", b"4444443535612127", 0).out;
    let words: Vec<_> = out.split_whitespace().map(|word| word.parse::<i64>().is_ok()).collect();
    assert_eq!(words, [true, true, true, true, false, true, true, true]);
    assert!(out.contains(" x "));
}

#[test]
fn the_empty_board_is_won_in_the_centre() {
    let answer = Desk::new().feed("move - --json --columns", b"# no moves yet", 0).json();
    assert_eq!(
        [&answer["column"], &answer["score"], &answer["proven"]],
        [&json!(4), &json!(1), &json!(true)]
    );
    assert_eq!(answer["columns"], json!([-2, -1, 0, 1, 0, -1, -2]));
    assert_eq!(answer["outlook"], "red wins in 21 moves");
}

#[test]
fn a_failed_capture_is_not_the_empty_board() {
    assert!(Desk::new().feed("move -", b"", 2).err.contains("it is empty"));
}

#[test]
fn past_the_time_limit_the_move_is_unproven() {
    let desk = Desk::new();
    let answer = desk.run("move 17 --no-book --time-limit 0 --json", 0).json();
    assert_eq!([&answer["score"], &answer["proven"]], [&json!(null), &json!(false)]);
    assert!(answer["column"].is_u64());
    assert!(desk.run("move 17 --no-book --time-limit 0", 0).out.contains("not proven"));
}

#[test]
fn a_review_marks_the_losing_move() {
    let desk = Desk::new();
    std::fs::write(desk.path("game.txt"), "# a short game\n4 4 5 5 3 3 2\n").unwrap();
    let remarks = desk.run("review game.txt --json", 0).json_lines();
    assert_eq!([&remarks[3]["colour"], &remarks[3]["verdict"]], ["Y", "win-to-loss"]);
    assert!(desk.run("review 4455332", 0).out.contains("red has won\n\nRed won"));
}

#[test]
fn a_comment_says_who_began() {
    // Red wins at once, if it is to move.
    let grid = "......./......./......./......./YYY..../RRR....";
    let score = |text: String| {
        Desk::new()
            .feed("solve", text.as_bytes(), 0)
            .out
            .trim()
            .rsplit(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(score(grid.into()), "18");
    assert_ne!(score(format!("{grid} # first: yellow")), "18");
    assert_ne!(score(format!("# first: yellow\n{}{grid}", "# a note\n".repeat(20))), "18");
}
