//! `boardlens play`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use boardlens_vision::Tracker;

use crate::{
    exit::{Exit, Outcome, tell},
    input::{self, is_stdin},
    interrupt::Interrupt,
    options::{
        engine::{EngineOptions, SolverOptions, TimeLimit},
        reading::ReaderOptions,
        seating::Seating,
        seconds,
    },
    play::{
        camera, keyboard, saving::Saving, session::Session, stills, thinker::Thinker, video,
        voice::Voice,
    },
};

#[derive(clap::Args)]
#[command(after_help = "\
With neither --camera nor --video, moves are typed.

Examples:
  boardlens play --camera --level easy
  boardlens play --video game.mp4 --json
  rpicam-vid -t 0 --codec mjpeg -o - | boardlens play --video - --json --mirror")]
pub struct Args {
    /// Watch a camera: the first one, or one that --list-cameras names
    #[arg(long, value_name = "DEVICE", conflicts_with = "video")]
    camera: Option<Option<String>>,
    /// Watch a video file, a folder of stills, or MJPEG or Y4M on standard input
    #[arg(long, value_name = "FILE|FOLDER|-")]
    video: Option<PathBuf>,
    /// List the cameras, and end
    #[arg(long)]
    list_cameras: bool,
    /// The ffmpeg input format of the camera
    #[arg(long, value_name = "FORMAT", default_value = camera::native_format())]
    camera_format: String,
    /// Give up on a camera that sends nothing for this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    camera_timeout: Duration,
    /// Save the game here [default: a new game.txt, except for a recording]
    #[arg(short, long, value_name = "FILE.txt")]
    output: Option<PathBuf>,
    /// Print a line of JSON for each event
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seating: Seating,
    #[command(flatten)]
    engine: EngineOptions,
    #[command(flatten)]
    time: TimeLimit,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    reader: ReaderOptions,
}

pub fn run(args: &Args) -> Outcome {
    if args.list_cameras {
        return list_cameras();
    }
    let recording = args.video.as_deref().filter(|&path| !is_stdin(path) || input::stdin_is_file());
    let limit = if recording.is_some() { args.time.repeatable() } else { args.time.clock() };
    let (tracker, interrupt) = (Tracker::new(args.reader.reader()?), Interrupt::catch()?);
    let mut session = Session {
        table: args.seating.table(),
        thinker: Thinker::new(
            args.engine.engine(recording.is_some())?,
            args.solver.solver()?,
            limit,
        ),
        voice: Voice::new(args.json),
        saving: Saving::new(args.output.as_deref(), recording.is_none(), recording.as_slice())?,
        interrupt: &interrupt,
    };
    let may_shrink = !args.reader.names_pixels();
    let played = match (&args.camera, &args.video) {
        (Some(device), _) => {
            camera::input(&args.camera_format, device.as_deref()).and_then(|input| {
                video::from_camera(&mut session, &input, args.camera_timeout, (tracker, may_shrink))
            })
        }
        (_, Some(path)) if is_stdin(path) => {
            video::from_stdin(&mut session, recording.is_some(), tracker)
        }
        (_, Some(folder)) if folder.is_dir() => stills::play(&mut session, folder, tracker),
        (_, Some(file)) => video::from_file(&mut session, file, (tracker, may_shrink)),
        (None, None) => keyboard::play(&mut session),
    };
    let saw_board = session.table.referee().record().is_some();
    let ended = if saw_board || played.is_ok() { session.end() } else { Ok(()) };
    // Ctrl-C reaches ffmpeg too, whose end is then no fault.
    if interrupt.happened() {
        return Ok(Exit::Interrupted);
    }
    played.and(ended)?;
    if !saw_board {
        tell(
            "No board was read. A single photo is for `boardlens move`; for a video, `boardlens read --overlay` on one frame shows why.",
        );
    }
    Ok(if saw_board { Exit::Done } else { Exit::No })
}

fn list_cameras() -> Outcome {
    let cameras = camera::list()?;
    cameras
        .iter()
        .try_for_each(|camera| writeln!(io::stdout(), "{}\t{}", camera.device, camera.name))?;
    if cameras.is_empty() {
        tell("No camera was found; plug one in.");
    }
    Ok(if cameras.is_empty() { Exit::No } else { Exit::Done })
}
