//! Connect Four on other boards than the standard one.

use serde_json::{Value, json};

use crate::Desk;

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn solve_takes_digits_letters_and_grids_at_the_size_given() {
    let grid = "........./........./........./.....YY../.....RR..";
    let input = format!("6677\nffgg\n{grid}\n");
    // Red wins with the seventh disc, which leaves 38 cells.
    let printed = Desk::new().feed("solve --size 9x5", input.as_bytes(), 0);
    assert_eq!(printed.out, format!("6677 20\nffgg 20\n{grid} 20\n"));
    let printed = Desk::new().feed("solve --size 4x4 --columns --weak", b"1111\n5\n", 2);
    assert_eq!(printed.out, "1111 x draw draw draw\n5 error\n");
    assert!(printed.err.contains("from 1 to 4, or from a to d"));
}

#[test]
fn a_move_out_of_reach_says_that_it_is_not_proven() {
    let desk = Desk::new();
    let answer =
        &lines(&desk.run("move eef --size 10x10 --time-limit 0.2 --columns --json", 0).out)[0];
    assert_eq!((&answer["proven"], &answer["score"]), (&json!(false), &Value::Null));
    assert!([json!(4), json!(7)].contains(&answer["column"]));
    assert_eq!(answer["columns"].as_array().unwrap().len(), 10);
    assert!(desk.run("move eef --size 10x10 --time-limit 0.1", 0).out.contains("not proven"));
    for engine in ["--level easy", "--engine classic --depth 3"] {
        let printed = desk.run(&format!("move jajaj --size 10x4 -o next.svg {engine}"), 0);
        assert!(printed.out.contains("Play yellow in column 10"), "{}", printed.out);
    }
}

#[test]
fn a_typed_game_is_saved_with_its_size_and_reviewed_without_the_flag() {
    let desk = Desk::new();
    let typed = b"10\nh\n9\nundo\na\n10\n1\nj\n1\n10\n";
    let events = lines(&desk.feed("play --size 10x4 --human both --json", typed, 0).out);
    assert!(events.iter().any(|event| event["event"] == "take-back" && event["column"] == 9));
    assert_eq!(desk.text("game.txt"), "# size: 10x4\n# first: red\n# second: yellow\njhajajaj\n");
    let review = lines(&desk.run("review game.txt --time-limit 0.1 --json", 0).out);
    assert_eq!((review.len(), &review[0]["column"]), (8, &json!(10)));
    assert!(desk.run("review game.txt --size 7x6", 2).err.contains("is 10x4"));
}

#[test]
fn the_computer_plays_on_from_a_start_and_wins() {
    let line = "play --size 5x4 --start 3344 --human none --json";
    let events = lines(&Desk::new().feed(line, b"", 0).out);
    let over = events.iter().find(|event| event["event"] == "game-over").unwrap();
    assert_eq!((&over["winner"], over["discs"].as_array().unwrap().len()), (&json!("R"), 4));
}

#[test]
fn what_cannot_be_done_at_a_size_is_refused_with_the_cause() {
    let desk = Desk::new();
    for (line, cause) in [
        ("move 44 --size 11x6", "from 4x4 to 10x10"),
        ("solve --size 3x7", "from 4x4 to 10x10"),
        ("review 44 --size 9", "such as 9x5"),
        ("move portrait.png --size 9x5", "only of the standard board"),
        ("play --camera --size 9x5", "only of the standard board"),
        ("move ..../..../ox../xoxo", "say --size 4x4"),
        ("move ../../../b.jpg", "cannot read"),
        ("move 89", "give its --size"),
        ("move ...../...../...../..R..", "say --size 5x4"),
    ] {
        let printed = desk.run(line, 2);
        assert!(printed.err.contains(cause), "{line}: {}", printed.err);
    }
}
