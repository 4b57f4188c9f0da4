//! `boardlens play`

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use boardlens_vision::Tracker;

use crate::{
    exit::{Exit, Outcome, tell},
    ffmpeg::{self, CLIP_FRAMES_PER_SECOND, Ffmpeg},
    input::{self, cannot_read, is_stdin},
    interrupt::Interrupt,
    options::{
        engine::{EngineOptions, SolverOptions, TimeLimit},
        reading::ReaderOptions,
        seating::Seating,
        seconds,
    },
    play::{
        camera,
        feed::{Feed, Pace},
        keyboard,
        saving::Saving,
        session::Session,
        stills,
        thinker::Thinker,
        voice::Voice,
        watch::{Watch, watch},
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
    let played = match (&args.camera, &args.video) {
        (Some(device), _) => from_camera(&mut session, args, device.as_deref(), tracker),
        (_, Some(path)) if is_stdin(path) => from_stdin(&mut session, recording.is_some(), tracker),
        (_, Some(folder)) if folder.is_dir() => stills::play(&mut session, folder, tracker),
        (_, Some(file)) => from_file(&mut session, args, file, tracker),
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

fn from_camera(
    session: &mut Session,
    args: &Args,
    device: Option<&str>,
    tracker: Tracker,
) -> Result<()> {
    let (mut ffmpeg, frames) = Ffmpeg::start(
        &camera::input(&args.camera_format, device)?,
        true,
        !args.reader.names_pixels(),
    )?;
    let (feed, patience) = (Feed::new(frames, Pace::Live), Some(args.camera_timeout));
    let frames = watch(session, Watch { feed, tracker, is_clip: false, patience }).context(
        "the camera has stalled; plug it in again, and close other programs that use it",
    )?;
    if session.interrupt.happened() {
        return Ok(());
    }
    let cause = ffmpeg.finish().err().map_or(String::new(), |cause| format!(" ({cause})"));
    match frames {
        0 => bail!(
            "cannot open the camera{cause}; check that it is plugged in and free, or see --list-cameras"
        ),
        _ => bail!(
            "the camera has stopped{cause}; plug it in again, and `play` joins the game where it stands"
        ),
    }
}

fn from_file(session: &mut Session, args: &Args, file: &Path, tracker: Tracker) -> Result<()> {
    file.metadata().with_context(|| cannot_read(file))?;
    let (mut ffmpeg, frames) =
        Ffmpeg::start(&ffmpeg::file_input(file), false, !args.reader.names_pixels())?;
    let feed = Feed::new(frames, Pace::Clip(Some(CLIP_FRAMES_PER_SECOND)));
    watch(session, Watch { feed, tracker, is_clip: true, patience: None })?;
    if !session.interrupt.happened() {
        ffmpeg.finish().with_context(|| format!("{} as a video", cannot_read(file)))?;
    }
    Ok(())
}

fn from_stdin(session: &mut Session, is_clip: bool, tracker: Tracker) -> Result<()> {
    let stdin = Path::new("-");
    let feed =
        Feed::new(input::open(stdin)?, if is_clip { Pace::Clip(None) } else { Pace::Either });
    let frames = watch(session, Watch { feed, tracker, is_clip, patience: None })
        .with_context(|| cannot_read(stdin))?;
    ensure!(
        frames > 0,
        "standard input held no frame of MJPEG or Y4M video; check the program that sends it"
    );
    Ok(())
}
