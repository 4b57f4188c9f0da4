use std::{collections::BTreeSet, fs, process::Command, sync::LazyLock};

use boardlens_app::connect4::{Colour, Game, Grid, MoveList};
use boardlens_scene::{Chance, Film, Scene};
use image::{RgbImage, codecs::jpeg::JpegEncoder};
use serde_json::{Value, json};

use crate::{Desk, Printed};

/// Red wins along the bottom row.
const MOVES: &str = "2233445";
const STORY: &str = "board R2 suggest Y2 R3 suggest Y3 R4 suggest Y4 R5 game-over";

pub fn scene(grid: &Grid) -> Scene {
    let mut scene = Scene::new(grid);
    (scene.camera.size, scene.camera.scale) = ([320, 240].into(), 26.0);
    scene
}

pub fn jpeg(image: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 85).encode_image(image).unwrap();
    bytes
}

pub fn game_film() -> Film {
    let moves = MOVES.parse::<MoveList>().unwrap().columns().to_vec();
    Film::of(scene(&Grid::EMPTY), moves, &mut Chance::new(1))
}

/// The game's frames, ten a second.
pub static FRAMES: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| game_film().frames().map(|(_, image)| jpeg(&image)).collect());

/// A desk with the game in a video file of this name.
pub fn desk_with_clip(name: &str) -> Desk {
    let desk = Desk::new();
    fs::write(desk.path("frames.mjpeg"), FRAMES.concat()).unwrap();
    let mut ffmpeg = Command::new("ffmpeg");
    ffmpeg
        .args(["-v", "error", "-r", "10", "-i"])
        .arg(desk.path("frames.mjpeg"))
        .args(["-pix_fmt", "yuv420p"]);
    assert!(ffmpeg.arg(desk.path(name)).status().expect("these tests need ffmpeg").success());
    desk
}

pub fn story(events: &[Value]) -> String {
    let word = |event: &Value| match event["event"].as_str().unwrap() {
        "move" => Some(format!("{}{}", event["colour"].as_str().unwrap(), event["column"])),
        "other-column" | "saved" | "end" | "located" | "settled" | "unsettled" => None,
        other => Some(other.to_owned()),
    };
    events.iter().filter_map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_clip_gives_the_same_numbered_events_on_every_run() {
    let desk = desk_with_clip("-é:1.mp4");
    let [first, second] =
        [(); 2].map(|()| desk.run("play --video=-é:1.mp4 --json --level easy -o game.txt", 0));
    let events = first.json_lines();
    assert_eq!((story(&events), &first.out), (STORY.to_owned(), &second.out));
    assert!((1..).zip(&events).all(|(number, event)| event["number"] == number));
    let ending = events.iter().find(|event| event["event"] == "game-over").unwrap();
    assert_eq!(
        [&ending["winner"], &ending["discs"]],
        [&json!("R"), &json!([[2, 1], [3, 1], [4, 1], [5, 1]])]
    );
    assert_eq!(desk.text("game.txt"), format!("# first: red\n# second: yellow\n{MOVES}\n"));
}

#[test]
fn y4m_on_standard_input_can_be_mirrored() {
    let desk = desk_with_clip("clip.y4m");
    let events = desk.feed(
        "play --video - --json --mirror --human both",
        &fs::read(desk.path("clip.y4m")).unwrap(),
        0,
    );
    assert_eq!(story(&events.json_lines()), "board R6 Y6 R5 Y5 R4 Y4 R3 game-over");
}

#[test]
fn stills_go_in_counting_order() {
    let desk = Desk::new();
    fs::create_dir(desk.path("stills")).unwrap();
    fs::write(desk.path("stills/notes.txt"), "no picture").unwrap();
    for (number, position) in (7..).zip(MOVES.parse::<MoveList>().unwrap().positions()) {
        let still = scene(&Game::new(position, Colour::Red).grid()).render();
        fs::write(desk.path(&format!("stills/{number}.jpg")), jpeg(&still)).unwrap();
    }
    assert_eq!(
        story(&desk.run("play --video stills --json --engine classic", 0).json_lines()),
        STORY
    );
}

#[test]
fn typed_moves_are_answered_taken_back_and_saved() {
    let desk = Desk::new();
    let printed = desk.feed("play --json", b"D\r\n9\n1\nundo\nnew\n2\nquit\n4\n", 0);
    let events = printed.json_lines();
    assert_eq!(
        story(&events),
        "board R4 suggest Y4 R1 suggest Y3 take-back take-back new-game R2 suggest Y3"
    );
    assert!(printed.err.contains("line 2"));
    assert_eq!(
        [desk.text("game.txt"), desk.text("game-2.txt")],
        ["# first: red\n# second: yellow\n44\n", "# first: red\n# second: yellow\n23\n"]
    );
}

#[test]
fn a_child_is_prompted_helped_and_offered_another_game() {
    let desk = Desk::new();
    let Printed { out, err } =
        desk.feed("play --start 4455", b"help\nnine\nhint\n3\nhint\n2\n6\nyes\nquit\n", 0);
    let lines: Vec<&str> =
        out.lines().filter(|line| line.starts_with(char::is_alphabetic)).collect();
    assert_eq!(lines[0], "You are red (R), and the computer is yellow (Y).");
    for said in ["That makes two threats", "The computer plays column", "you win!", "Play again?"] {
        assert!(out.contains(said), "{said}: {out}");
    }
    // The start, the computer's answer, the win, and the start again.
    assert_eq!(out.matches('└').count(), 4, "{out}");
    assert!(err.starts_with("Sorry, type one number from 1 to 7"));
    assert!(desk.text("game.txt").contains("\n44553"));
    let unplayed = Desk::new();
    assert!(
        unplayed.feed("play --start 4455", b"undo\nnew\n", 0).err.contains("no move to take back")
    );
    assert!(!unplayed.path("game.txt").exists());
    assert!(desk.feed("play --start 1212121", b"", 1).err.contains("is over"));
    assert!(desk.feed("play --start 445", b"", 0).out.starts_with("You are yellow"));
    assert!(desk.feed("play --start 1111111", b"", 1).err.contains("full"));
}

#[test]
fn only_a_seed_varies_the_perfect_level() {
    let desk = Desk::new();
    let columns = |flags: &dyn Fn(u32) -> String| {
        let column = |seed| {
            desk.run(&format!("move 4455 --json{}", flags(seed)), 0).json()["column"].to_string()
        };
        (0..12).map(column).collect::<BTreeSet<_>>()
    };
    assert_eq!(columns(&|_| String::new()).len(), 1);
    assert_eq!(columns(&|seed| format!(" --seed {seed}")), ["3".into(), "6".into()].into());
}

#[test]
fn taking_discs_from_a_finished_game_leaves_its_file_alone() {
    let desk = Desk::new();
    desk.feed("play --human both", b"1\n2\n1\n2\n1\n2\n1\nundo\nundo\n3\n", 0);
    assert_eq!(
        [desk.text("game.txt"), desk.text("game-2.txt")],
        ["# first: red\n# second: yellow\n1212121\n", "# first: red\n# second: yellow\n121213\n"]
    );
}

#[test]
fn a_saved_game_is_read_back_in_its_colours() {
    let desk = Desk::new();
    desk.feed("play --human both --first white", b"1\n2\n1\n2\n1\n2\n1\n", 0);
    assert_eq!(desk.run("move game.txt --json", 0).json()["winner"], "W");
    assert_eq!(desk.run("review game.txt --json --time-limit 0", 0).json_lines()[1]["colour"], "K");
}

#[test]
fn a_stream_of_damaged_frames_is_called_unreadable() {
    let (desk, mut damaged) = (Desk::new(), FRAMES[0].clone());
    // A frame header that claims a height of zero.
    let header = damaged.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    damaged[header + 5..header + 7].fill(0);
    let stream = [damaged.repeat(60), FRAMES[0].repeat(20)].concat();
    assert_eq!(
        story(&desk.feed("play --video - --json", &stream, 0).json_lines()),
        "unreadable readable board"
    );
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::new();
    let without_ffmpeg = desk.command("play --camera").env("PATH", "").output().unwrap();
    assert!(Printed::new(without_ffmpeg, 2).err.contains("need ffmpeg"));
    fs::write(desk.path("notes.mp4"), "no video").unwrap();
    for (line, code, cause) in [
        ("play --camera absent", 2, "cannot open the camera"),
        ("play --video absent.mp4", 2, "cannot read absent.mp4"),
        ("play --video notes.mp4", 2, "as a video"),
        ("play --video portrait.png", 1, "No board was read"),
    ] {
        assert!(desk.run(line, code).err.contains(cause), "{line}");
    }
    assert!(desk.feed("play --video -", b"", 2).err.contains("no frame"));
}
