//! What a robot hears, and the example robot at a board that misbehaves.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use boardlens_app::{
    api::{Dropped, Frame},
    coach::Coach,
    connect4::{Column, Limit, Notation},
    session::{Event, Session},
};
use boardlens_scene::{Chance, Cover, Falling, Scene, vec2};
use serde_json::Value;

use crate::{
    Desk,
    playing::{desk_with_clip, jpeg, scene},
};

/// The board with these discs, as in `R4 Y4`.
fn board(discs: &str) -> Scene {
    scene(discs.parse::<Notation>().unwrap().grid().unwrap())
}

fn jammed(discs: &str, column: i32) -> Scene {
    let mut scene = board(discs);
    scene.discs.falling = Some(Falling { player: 1, column: column - 1, row: 1.0, smear: 0.0 });
    scene
}

fn covered(discs: &str) -> Scene {
    Scene { cover: Some(Cover::hand(&mut Chance::new(1), vec2(-1.5, 1.5))), ..board(discs) }
}

/// A game as the server holds it, with a clock of the test's own.
struct Table(Session, u64);

impl Table {
    /// Yellow has been told to block column 1.
    fn new() -> Self {
        let mut table = Self(Session::new(&Default::default()).unwrap(), 0);
        assert_eq!(table.show(&board(THREAT), 1), "board located settled");
        let mut coach = Coach::new(&Default::default(), &Default::default()).unwrap();
        table.0.suggest(&mut coach, &Limit::none().nodes(1000));
        assert_eq!(table.0.suggestion(), Some(Column::ALL[0]));
        table
    }

    fn show(&mut self, scene: &Scene, seconds: u64) -> String {
        let frame = Frame::decode(&jpeg(&scene.render())).unwrap();
        let see = |_| {
            self.1 += 100;
            frame.show(&mut self.0, Duration::from_millis(self.1)).state.events
        };
        names((0..10 * seconds).flat_map(see).collect())
    }

    fn dropped(&mut self) -> String {
        Dropped::new(1, None)
            .tell(&mut self.0)
            .map_or("error".to_owned(), |state| names(state.events))
    }
}

fn names(events: Vec<Event>) -> String {
    let name = |event| serde_json::to_value(event).unwrap()["event"].as_str().unwrap().to_owned();
    events.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

const THREAT: &str = "R1 Y7 R1 Y7 R1";
const BLOCKED: &str = "R1 Y7 R1 Y7 R1 Y1";

#[test]
fn a_drop_is_missed_only_once_the_board_has_been_in_clear_view() {
    let mut table = Table::new();
    assert_eq!([table.dropped(), table.dropped()], ["", "error"]);
    assert_eq!(table.show(&covered(THREAT), 8), "unsettled unreadable");
    assert!(!table.0.state().settled);
    assert_eq!(table.show(&board(THREAT), 2), "readable settled");
    assert_eq!(table.show(&board(THREAT), 2), "missed");
    assert_eq!(table.dropped(), "");
    assert_eq!(table.show(&board(BLOCKED), 5), "unsettled move settled landed");
}

#[test]
fn a_disc_may_land_before_the_robot_says_so() {
    let mut table = Table::new();
    assert_eq!(table.show(&board(BLOCKED), 2), "unsettled move settled");
    assert_eq!(table.dropped(), "landed");
}

#[test]
fn a_drop_is_answered_whatever_people_have_done_meanwhile() {
    let mut table = Table::new();
    table.dropped();
    assert!(table.show(&board("R1 Y7 R1 Y7 Y3"), 3).ends_with("landed"));

    // The board that the disc was dropped on is no longer part of the game.
    let mut table = Table::new();
    let before = table.0.state().grid;
    table.show(&board("R1 Y7 R1 Y7 R4"), 3);
    assert_eq!(names(Dropped::new(1, before).tell(&mut table.0).unwrap().events), "");
    assert!(table.show(&board("R1 Y7 R1 Y7 R4 Y1"), 2).ends_with("landed"));

    // Somebody else played the suggestion, and red has answered it.
    let mut table = Table::new();
    table.show(&board(BLOCKED), 2);
    table.show(&board("R1 Y7 R1 Y7 R1 Y1 R4"), 2);
    assert_eq!([table.dropped(), table.show(&board("R1 Y7 R1 Y7 R1 Y1 R4"), 4)], ["", "missed"]);
}

#[test]
fn a_jammed_disc_is_not_missed() {
    let mut table = Table::new();
    table.dropped();
    assert_eq!(table.show(&jammed(THREAT, 2), 8), "unsettled jammed");
    assert_eq!(
        table.show(&board("R1 Y7 R1 Y7 R1 Y2"), 2),
        "freed move other-column settled landed"
    );
}

#[test]
fn a_suggestion_is_withdrawn_when_the_board_changes_without_it() {
    assert_eq!(
        Table::new().show(&board("R1 Y7 R1 Y7 R1 R4"), 2),
        "unsettled withdrawn move out-of-turn settled"
    );
    assert_eq!(
        Table::new().show(&board("R1 Y7 R1 Y7"), 3),
        "unsettled withdrawn take-back settled"
    );
}

#[test]
fn a_board_that_has_moved_is_located_again() {
    let (mut table, mut scene) = (Table::new(), board(THREAT));
    let before = table.0.placement().unwrap().mouths[3];
    scene.camera.shift.x += 15.0;
    assert!(table.show(&scene, 2).contains("located"));
    assert!((table.0.placement().unwrap().mouths[3][0] - before[0] - 15).abs() <= 1);
}

#[test]
fn pixels_are_the_videos_own_also_where_its_frames_are_shrunk_or_mirrored() {
    let desk = desk_with_clip("small.mp4");
    let enlarge = "-v error -i small.mp4 -t 0.8 -vf scale=1920:1440 -preset ultrafast large.mp4";
    assert!(
        Command::new("ffmpeg")
            .args(enlarge.split(' '))
            .current_dir(desk.path(""))
            .status()
            .unwrap()
            .success()
    );
    let mouths = |flags: &str| -> Vec<[f64; 2]> {
        let events = desk.run(&format!("play --json --human both --video {flags}"), 0).json_lines();
        let located = events.iter().find(|event| event["event"] == "located").unwrap();
        serde_json::from_value(located["mouths"].clone()).unwrap()
    };
    let (small, large) = (mouths("small.mp4"), mouths("large.mp4 --mirror"));
    for (small, large) in small.iter().flatten().zip(large.iter().rev().flatten()) {
        assert!((small - large / 6.0).abs() < 2.0, "{small} and {large}");
    }
}

/// The example robot, with a live camera on its standard input.
struct Rig {
    robot: Child,
    said: Receiver<String>,
    drops: usize,
    _desk: Desk,
}

impl Rig {
    fn new() -> Self {
        let desk = Desk::new();
        let mut robot = Command::new("python3")
            .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/robot.py"))
            .args([env!("CARGO_BIN_EXE_boardlens"), "--video", "-", "--level", "easy"])
            .current_dir(desk.path(""))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, (sender, said)) =
            (BufReader::new(robot.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { robot, said, drops: 0, _desk: desk }
    }

    /// Shows a scene until the robot says these words, and returns how many discs it has dropped.
    fn show_until(&mut self, scene: &Scene, words: &str) -> usize {
        let frame = jpeg(&scene.render());
        for _ in 0..1200 {
            self.robot.stdin.as_mut().unwrap().write_all(&frame).unwrap();
            thread::sleep(Duration::from_millis(50));
            for line in self.said.try_iter() {
                self.drops += usize::from(line.starts_with("dropping"));
                if line.contains(words) {
                    return self.drops;
                }
            }
        }
        panic!("the robot never said {words:?}");
    }
}

#[test]
fn the_example_robot_survives_a_miss_a_jam_and_a_change_of_plan() {
    let mut rig = Rig::new();
    assert_eq!(rig.show_until(&board(THREAT), "dropping a disc in column 1"), 1);
    assert_eq!(rig.show_until(&covered(THREAT), "Cannot read"), 1);
    assert_eq!(rig.show_until(&board(THREAT), "never landed"), 1);
    assert_eq!(rig.show_until(&board(THREAT), "dropping a disc in column 1"), 2);
    // Red moves again while that disc is still on its way, so the new suggestion must wait.
    assert_eq!(rig.show_until(&board("R1 Y7 R1 Y7 R1 R4"), "no longer holds"), 2);
    assert_eq!(rig.show_until(&jammed("R1 Y7 R1 Y7 R1 R4", 1), "stuck in column 1"), 2);
    assert_eq!(rig.show_until(&board("R1 Y7 R1 Y7 R1 R4 Y1"), "has landed"), 2);
    assert_eq!(rig.show_until(&board("R1 Y7 R1 Y7 R1 R4 Y1 R5"), "dropping"), 3);
    drop(rig.robot.stdin.take());
    assert!(rig.robot.wait().unwrap().success());
}

#[test]
fn a_robots_wrong_line_is_rejected_and_the_game_goes_on() {
    let desk = desk_with_clip("clip.mp4");
    let events = desk.feed("play --video clip.mp4 --json --robot -", b"drop it\n", 0).json_lines();
    let count = |name: &str| events.iter().filter(|event: &&Value| event["event"] == name).count();
    assert_eq!([count("rejected"), count("move")], [1, 7]);
    assert!(desk.run("play --robot -", 2).err.contains("--camera"));
}
