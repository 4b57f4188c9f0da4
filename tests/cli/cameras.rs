//! The live path, through a real ffmpeg whose camera is a named pipe.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
    sync::{
        LazyLock,
        mpsc::{self, Receiver},
    },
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
        // Rendering takes a while, and the camera must not seem stalled meanwhile.
        LazyLock::force(&FRAMES);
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

/// Runs `play` with this script in place of ffmpeg. The script can call the real one as `real`.
/// Returns what was printed, and the arguments of each call.
fn with_stand_in(desk: &Desk, script: &str, flags: &str, code: i32) -> (Printed, Vec<String>) {
    let preamble = "#!/bin/sh\nreal() { PATH=$REAL_PATH ffmpeg \"$@\"; }\necho \"$*\" >>calls\n";
    fs::write(desk.path("script"), [preamble, script].concat()).unwrap();
    // A file that this process has written may be busy, while another test starts a program.
    let mut copy = Command::new("cp");
    assert!(copy.arg(desk.path("script")).arg(desk.path("ffmpeg")).status().unwrap().success());
    fs::set_permissions(desk.path("ffmpeg"), fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(desk.path("calls"), "").unwrap();
    let path = std::env::var("PATH").unwrap();
    let mut command = desk.command(&format!("play {flags}"));
    command.env("PATH", format!("{}:{path}", desk.path("").display())).env("REAL_PATH", path);
    let printed = Printed::new(command.output().unwrap(), code);
    (printed, desk.text("calls").lines().map(str::to_owned).collect())
}

#[test]
fn frames_stamped_in_microseconds_are_not_repeated_a_million_times_a_second() {
    // As avfoundation's, this IVF stream has raw frames, that time base, and no rate.
    let mut stream = b"DKIF\0\0\x20\0I420\x10\0\x10\0".to_vec();
    stream.extend([1_000_000, 1, 0, 0].map(u32::to_le_bytes).concat());
    for frame in 0..4_u64 {
        stream.extend(384_u32.to_le_bytes());
        stream.extend((frame * 33_333).to_le_bytes());
        stream.extend([60 * frame as u8; 384]);
    }
    let desk = Desk::new();
    fs::write(desk.path("camera"), stream).unwrap();
    with_stand_in(&desk, "real \"$@\" >frames", "--camera camera --camera-format ivf", 2);
    let frame_bytes = "P6\n16 16\n255\n".len() + 16 * 16 * 3;
    let frames = fs::read(desk.path("frames")).unwrap().len() / frame_bytes;
    assert!((3..=5).contains(&frames), "{frames}");
}

/// A Mac with a screen, and a camera that has only 25 or 5 frames a second.
const MAC: &str = r#"
say() { echo "[avfoundation @ 0x1] $1" >&2; }
case "$*" in
*-list_devices*)
    say "AVFoundation video devices:"
    [ -e unplugged ] || say "[0] Webcam"
    say "[1] Capture screen 0"
    exit 1 ;;
*"-framerate 25 "*) printf 'P6 1 1 255 abc' ;;
*)
    say "[error] Supported modes:"
    for mode in "640x480@[1.000000 25.000000]" "1280x720@[5.000000 5.000000]"; do
        say "[error]   ${mode}fps"
    done
    exit 1 ;;
esac"#;

#[test]
fn a_camera_that_refuses_thirty_frames_a_second_is_asked_for_what_it_has() {
    let desk = Desk::new();
    let (printed, calls) = with_stand_in(&desk, MAC, "--camera --camera-format avfoundation", 2);
    assert!(calls[1].contains("-framerate 30 -i 0:none"), "{calls:?}");
    assert!(calls[2].contains("-video_size 640x480 -framerate 25 -i 0:none"), "{calls:?}");
    assert!(printed.err.contains("the camera has stopped"));

    let (printed, calls) =
        with_stand_in(&desk, "exit 1", "--camera 0 --camera-format avfoundation", 2);
    assert!(calls.len() == 2 && !calls[1].contains("-framerate"), "{calls:?}");
    assert!(printed.err.contains("cannot open the camera"));
}

#[test]
fn a_chosen_size_and_rate_are_passed_on_and_not_replaced() {
    let flags = "--camera 0 --camera-format avfoundation --camera-size 800x600 --camera-rate 7.5";
    let (printed, calls) = with_stand_in(&Desk::new(), MAC, flags, 2);
    assert!(
        calls.len() == 1 && calls[0].contains("-video_size 800x600 -framerate 7.5"),
        "{calls:?}"
    );
    assert!(printed.err.contains("640x480 at 25, 1280x720 at 5"), "{}", printed.err);
}

#[test]
fn a_screen_is_neither_listed_nor_opened() {
    let desk = Desk::new();
    let (listed, _) = with_stand_in(&desk, MAC, "--list-cameras --camera-format avfoundation", 0);
    assert_eq!(listed.out, "0\tWebcam\n");
    fs::write(desk.path("unplugged"), "").unwrap();
    let (printed, calls) = with_stand_in(&desk, MAC, "--camera --camera-format avfoundation", 2);
    assert!(printed.err.contains("no camera was found") && calls.len() == 1, "{calls:?}");
}

#[test]
fn a_name_with_a_colon_is_opened_by_its_alternative() {
    let windows = r#"
        echo '[dshow @ 01] "USB:Cam" (video)' >&2
        echo '[dshow @ 01]   Alternative name "@device_pnp_1"' >&2
        exit 1"#;
    for camera in ["--camera", "--camera USB:Cam"] {
        let flags = format!("{camera} --camera-format dshow");
        let (_, calls) = with_stand_in(&Desk::new(), windows, &flags, 2);
        assert!(calls[1].contains("-i video=@device_pnp_1 "), "{calls:?}");
    }
}
