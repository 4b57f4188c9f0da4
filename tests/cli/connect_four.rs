use boardlens_scene::{Board, Scene};
use serde_json::json;

use crate::Desk;

/// Red threatens column 4, and yellow is to move.
const THREAT: &str = "......./......./......./......./YY...../RRR....";

/// A desk with a synthetic photo of that position, as `board.png`.
fn desk_with_photo() -> Desk {
    let (desk, mut scene) = (Desk::new(), Scene::new(&THREAT.parse().unwrap()));
    scene.board.as_mut().unwrap().markers = Some(Board::marker_green());
    scene.camera.yaw = 25.0;
    scene.render().save(desk.path("board.png")).unwrap();
    desk
}

#[test]
fn a_photo_a_grid_and_a_move_list_get_the_same_move() {
    let desk = desk_with_photo();
    for board in ["board.png", "board.png --method markers", THREAT, "11223"] {
        let answer = desk.run(&format!("move {board} --json"), 0).json();
        assert_eq!(
            [&answer["grid"], &answer["to_move"], &answer["column"]],
            [&json!(THREAT), &json!("Y"), &json!(4)]
        );
    }
}

#[test]
fn the_board_is_drawn_as_text_and_as_a_picture() {
    let desk = desk_with_photo();
    let text = desk.run("move 112233 -o next.png", 0).out;
    assert!(
        text.contains("│ R  R  R  ·  ·  ·  · │")
            && text.contains("Play red in column 4: red wins with the next disc.")
    );
    assert!(desk.run("move 44553", 0).out.contains("red wins with the next disc"));
    assert!(desk.run("move 4455", 0).out.contains("red wins in 2 moves"));
    desk.run("read board.png --method markers -o board.svg --stages stages", 0);
    assert!(
        ["next.png", "board.svg", "stages/01-downsampled.png"]
            .iter()
            .all(|name| desk.path(name).exists())
    );
}

#[test]
fn a_finished_game_has_no_column() {
    let answer = Desk::new().run("move 1212121 --json", 0).json();
    assert_eq!(
        [&answer["column"], &answer["winner"], &answer["score"]],
        [&json!(null), &json!("R"), &json!(-18)]
    );
}

#[test]
fn each_photo_gets_its_line_and_the_worst_decides_the_exit_code() {
    let desk = desk_with_photo();
    let lines = desk.run("read portrait.png board.png --json", 1).json_lines();
    assert_eq!([&lines[0]["grid"], &lines[0]["code"]], [&json!(null), &json!("no-board")]);
    assert_eq!([&lines[1]["grid"], &lines[1]["refusal"]], [&json!(THREAT), &json!(null)]);
    assert_eq!(desk.run("read absent.png board.png --json", 2).json_lines()[1]["grid"], THREAT);
}

#[test]
fn illegal_positions_exit_1_and_unreadable_ones_2() {
    let desk = Desk::new();
    for (board, code, cause) in [
        ("1111111", 1, "column 1 is full"),
        ("......./......./......./...R.../......./.......", 1, "floats"),
        ("......./......./......./......./YYY..../RRRR..Y", 1, "--first yellow"),
        ("portrait.png", 1, "no Connect Four board"),
        ("448", 2, "move 3 is '8'"),
        ("......./RY.....", 2, "6 rows"),
        ("photos/absent.jpg", 2, "cannot read"),
    ] {
        assert!(desk.run(&format!("move {board}"), code).err.contains(cause), "{board}");
    }
}
