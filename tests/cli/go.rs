use std::fs;

use boardlens_scene::{Vec2, go::Scene};
use serde_json::{Value, json};

use crate::Desk;

const GAME: &str =
    "........./..K....../......W../....K..../..W..K.../.....WK../..K...W../........./.........";

fn photograph(desk: &Desk, grid: &str, turn: f32) {
    let mut scene = Scene::new(grid);
    (scene.camera.elevation, scene.goban.turn) = (-30.0, Vec2::from_angle(turn.to_radians()));
    scene.frame(0.85);
    scene.render().save(desk.path("goban.png")).unwrap();
}

/// A desk with a mosaic of two boards side by side as `plan.json`, and the rows of its second.
fn desk_with_plan() -> (Desk, Vec<Vec<char>>) {
    let desk = Desk::new();
    let flags = "--game go --size 9 --boards 2x1 --objective cell --tone stretch --handicap none";
    let mosaic = desk.run(&format!("mosaic portrait.png {flags} -o plan.json --json"), 0).json();
    let letter = |shade: &Value| ['K', '.', 'W'][shade.as_u64().unwrap() as usize];
    let rows = mosaic["board"].as_array().unwrap().iter();
    let second =
        rows.map(|row| row.as_array().unwrap()[9..].iter().map(letter).collect()).collect();
    (desk, second)
}

fn joined(rows: &[Vec<char>]) -> String {
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

#[test]
fn a_photo_becomes_a_grid_a_diagram_and_an_sgf() {
    let desk = Desk::new();
    photograph(&desk, GAME, 10.0);
    let outputs = "-o a.sgf -o a.svg -o a.txt --overlay found.png";
    let answer = desk.run(&format!("read --game go goban.png {outputs} --json"), 0).json();
    assert_eq!(
        [&answer["grid"], &answer["doubtful"], &answer["refusal"]],
        [&json!(GAME), &json!([]), &Value::Null]
    );
    assert!(desk.text("a.sgf").contains("SZ[9]\nAB[cb][ed][fe][gf][cg]\nAW[gc][ce][ff][gg]\n"));
    assert!(
        desk.text("a.txt").contains(" 8 . . X . . . . . .\n")
            && desk.text("a.svg").starts_with("<svg")
    );
    assert_eq!(image::open(desk.path("found.png")).unwrap().width(), 1280);
    let words = desk.run("read --game gomoku goban.png --size 9", 0).out;
    assert!(words.starts_with("goban.png: 9×9, with 5 black and 4 white stones."), "{words}");
}

#[test]
fn a_refusal_writes_no_position_and_wrong_flags_are_named() {
    let desk = Desk::new();
    photograph(&desk, GAME, 0.0);
    assert_eq!(
        desk.run("read --game go portrait.png -o a.sgf --json", 1).json()["code"],
        "no-board"
    );
    assert!(!desk.path("a.sgf").exists());
    assert!(desk.run("read --game go goban.png --size 13", 1).out.contains("9×9"));
    for (flags, cause) in [
        ("--size 9", "--game go"),
        ("--game go --size 40", "5 to 25 lines"),
        ("--game go --colours K,W", "for Connect Four"),
        ("--game go --stages all", "for Connect Four"),
        ("--game go -o a.pdf", ".sgf"),
    ] {
        assert!(desk.run(&format!("read goban.png {flags}"), 2).err.contains(cause), "{flags}");
    }
}

#[test]
fn slips_are_named_as_in_the_booklet_whichever_way_round_the_photo_is() {
    let (desk, mut rows) = desk_with_plan();
    photograph(&desk, &joined(&rows), 95.0);
    assert!(
        desk.run("check plan.json --photo goban.png", 0)
            .out
            .starts_with("Board 2 of 2 is finished")
    );

    let points = |wanted: fn(char) -> bool| -> Vec<(usize, usize)> {
        (0..81).map(|at| (at / 9, at % 9)).filter(|&(row, col)| wanted(rows[row][col])).collect()
    };
    let (stones, bare) = (points(|point| point != '.'), points(|point| point == '.'));
    let slips @ [missing, swapped, extra] = [stones[2], stones[9], bare[4]];
    rows[missing.0][missing.1] = '.';
    rows[swapped.0][swapped.1] = if rows[swapped.0][swapped.1] == 'K' { 'W' } else { 'K' };
    rows[extra.0][extra.1] = 'K';
    photograph(&desk, &joined(&rows), 185.0);
    let answer = desk.run("check plan.json --photo goban.png --overlay slips.png --json", 1).json();
    let build = &answer["build"];
    assert_eq!(
        [&answer["legal"], &build["board"], &build["turns"]],
        [&json!(true), &json!(2), &json!(2)]
    );
    for (list, (row, col)) in ["missing", "wrong_colour", "extra"].into_iter().zip(slips) {
        assert_eq!(build[list], json!([[row + 1, col + 10]]), "{list}");
        assert_eq!(
            build["names"][list],
            json!([format!("{}{}", &"ABCDEFGHJ"[col..=col], 9 - row)])
        );
    }
    assert!(desk.path("slips.png").exists());
}

#[test]
fn what_cannot_be_compared_says_why() {
    let (desk, mut rows) = desk_with_plan();
    let code = |flags: &str| {
        desk.run(&format!("check {flags} --photo goban.png --json"), 1).json()["build"]["code"]
            .clone()
    };
    photograph(&desk, &["........."; 9].join("/"), 0.0);
    assert_eq!(
        [code("plan.json"), code("plan.json --board 2")],
        [json!("which-board"), Value::Null]
    );
    photograph(&desk, &joined(&rows), 0.0);
    assert_eq!(code("plan.json --board 1"), "other-board");
    rows.reverse();
    photograph(&desk, &joined(&rows), 0.0);
    assert_eq!(code("plan.json"), "mirrored");
    photograph(&desk, &["KWKWKWKWK"; 9].join("/"), 0.0);
    assert_eq!(code("plan.json"), "other-position");
    desk.run("mosaic portrait.png --size 9x9 --palette beads --handicap none -o beads.json", 0);
    assert_eq!(code("beads.json"), "other-pieces");

    assert!(
        desk.run("check plan.json --photo goban.png --board 3", 2).err.contains("boards 1 to 2")
    );
    let before = fs::read(desk.path("goban.png")).unwrap();
    desk.run("check plan.json --photo goban.png --overlay goban.png", 2);
    assert_eq!(fs::read(desk.path("goban.png")).unwrap(), before);
}
