//! The live path, through a real ffmpeg whose camera is a named pipe.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use serde_json::Value;

use crate::{
    Desk, Printed,
    playing::{FRAMES, story},
};

/// The frame that shows the first disc at rest.
const FIRST_DISC: usize = 12;

struct Live {
    desk: Desk,
    child: Child,
    camera: Option<Box<dyn Write>>,
    events: Receiver<Value>,
    heard: Vec<Value>,
}

impl Live {
    /// Starts a game, and plays it up to the first suggestion.
    fn start(flags: &str) -> Self {
        let desk = Desk::new();
        assert!(Command::new("mkfifo").arg(desk.path("camera")).status().unwrap().success());
        let mut command = desk.command(&format!("play --json {flags}"));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (lines, (sender, events)) =
            (BufReader::new(child.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        let camera: Box<dyn Write> = match flags.contains("--camera") {
            true => Box::new(File::create(desk.path("camera")).unwrap()),
            false => Box::new(child.stdin.take().unwrap()),
        };
        let mut live = Self { desk, child, camera: Some(camera), events, heard: Vec::new() };
        live.wait_for("board", Some(0));
        live.wait_for("suggest", Some(FIRST_DISC));
        live
    }

    /// Waits for an event, and meanwhile keeps sending one frame.
    fn wait_for(&mut self, name: &str, frame: Option<usize>) {
        for _ in 0..1200 {
            frame
                .into_iter()
                .for_each(|frame| self.camera.as_mut().unwrap().write_all(&FRAMES[frame]).unwrap());
            self.heard.extend(self.events.recv_timeout(Duration::from_millis(50)));
            if self.heard.last().is_some_and(|event| event["event"] == name) {
                return;
            }
        }
        panic!("no {name} after {:?}", self.heard);
    }

    /// Checks that the game was saved, and returns the story and the messages.
    fn end(mut self, code: i32) -> (String, String) {
        let printed = Printed::new(self.child.wait_with_output().unwrap(), code);
        self.heard.extend(self.events);
        assert_eq!(self.desk.text("game.txt"), "# first: red\n2\n");
        assert_eq!(self.heard.last().unwrap()["moves"], "2");
        (story(&self.heard), printed.err)
    }
}

const CAMERA: &str = "--camera camera --camera-format mjpeg";

#[test]
fn a_camera_that_stalls_is_reported_and_then_given_up() {
    let mut live = Live::start(&format!("{CAMERA} --camera-timeout 6"));
    live.wait_for("unreadable", None);
    live.wait_for("readable", Some(FIRST_DISC));
    let (story, message) = live.end(2);
    assert!(
        story.ends_with("R2 suggest unreadable readable unreadable") && message.contains("stalled"),
        "{story}"
    );
}

#[test]
fn an_unplugged_camera_ends_the_game_and_loses_nothing() {
    let mut live = Live::start(CAMERA);
    live.camera = None;
    assert!(live.end(2).1.contains("the camera has stopped"));
}

#[test]
fn so_does_the_death_of_ffmpeg() {
    let live = Live::start(CAMERA);
    assert!(
        Command::new("pkill")
            .args(["-KILL", "-P", &live.child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(live.end(2).1.contains("ffmpeg ended"));
}

#[test]
fn so_does_ctrl_c_on_a_live_stream() {
    let live = Live::start("--video -");
    assert!(
        Command::new("kill")
            .args(["-INT", &live.child.id().to_string()])
            .status()
            .unwrap()
            .success()
    );
    assert!(live.end(130).0.ends_with("R2 suggest"));
}
