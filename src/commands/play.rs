//! `boardlens play`

use std::{
    ffi::OsString,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Result, bail, ensure};
use boardlens_app::{
    coach::{Coach, sized},
    connect4::{Level, Size, sized::Notation},
    options::{EngineKind, EngineOptions, SessionOptions, SolverOptions, ThinkingTime},
    session::{Archivist, Session, Tabletop},
    units::seconds,
};

use crate::{
    board_argument::{self, Board},
    exit::{Exit, Outcome, tell},
    flags::Flags,
    input::{self, is_stdin},
    interrupt::Interrupt,
    play::{
        camera,
        console::Console,
        host::Host,
        keyboard::Keyboard,
        saving::Saving,
        stills,
        table::SizedConsole,
        thinker::Thinker,
        typed, video,
        voice::{Manner, Voice},
    },
};

#[derive(clap::Args)]
#[command(after_help = "\
With neither --camera nor --video, moves are typed.

Examples:
  boardlens play --level child
  boardlens play --size 8x7 --level medium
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
    /// Hear a robot's lines, such as `dropped 4`, from this pipe or file; - is standard input
    #[arg(long, value_name = "FILE|-")]
    robot: Option<PathBuf>,
    /// Begin a typed game from this board. You play the side to move, unless --human says otherwise
    #[arg(long, value_name = "MOVES|GRID|FILE", conflicts_with_all = ["camera", "video"])]
    start: Option<OsString>,
    /// List the cameras, and end
    #[arg(long)]
    list_cameras: bool,
    /// The ffmpeg input format of the camera
    #[arg(long, value_name = "FORMAT", default_value = camera::native_format())]
    camera_format: String,
    /// Ask the camera for this many frames a second
    #[arg(long, value_name = "RATE", value_parser = camera::rate, requires = "camera")]
    camera_rate: Option<f64>,
    /// Ask the camera for frames of this size
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = camera::size, requires = "camera")]
    camera_size: Option<[u32; 2]>,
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
    session: Flags<SessionOptions>,
    #[command(flatten)]
    engine: Flags<EngineOptions>,
    #[command(flatten)]
    time: Flags<ThinkingTime>,
    #[command(flatten)]
    solver: Flags<SolverOptions>,
}

pub fn run(args: &Args) -> Outcome {
    if args.list_cameras {
        return list_cameras(&args.camera_format);
    }
    let recording = args.video.as_deref().filter(|&path| !is_stdin(path) || input::stdin_is_file());
    check_robot(args)?;
    let start = args.start.clone().map(|word| start_board(word, args.session.size)).transpose()?;
    let options = match &start {
        Some(start) => args.session.starting_from_sized(start)?,
        None => args.session.clone(),
    };
    let manner = match args.json {
        true => Manner::Json,
        false if is_typed(args) => Manner::Aside,
        false => Manner::Report,
    };
    let interrupt = Interrupt::catch()?;
    if is_typed(args) && options.size.is_some_and(|size| size != Size::STANDARD) {
        return play_other_size(args, &options, start, manner, &interrupt);
    }
    let mut console = Console {
        session: Session::new(&options)?,
        thinker: thinker(args, recording.is_some())?,
        voice: Voice::new(manner),
        archivist: Archivist::default(),
        saving: Saving::new(args.output.as_deref(), recording.is_none(), recording.as_slice())?,
        robot: args.robot.as_deref().map(typed::lines),
        interrupt: &interrupt,
    };
    let played = play(args, start, &mut console, recording.is_some());
    let saw_board = console.session.record().is_some();
    let ended = if saw_board || played.is_ok() { console.end() } else { Ok(()) };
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

fn play_other_size(
    args: &Args,
    options: &SessionOptions,
    start: Option<Notation>,
    manner: Manner,
    interrupt: &Interrupt,
) -> Outcome {
    let (size, seed) = (options.size.unwrap_or_default(), Some(fastrand::u64(..)));
    let (coach, limit) =
        sized::Coach::opponent(&args.engine, &args.solver, size, *args.time, seed)?;
    let mut console = SizedConsole {
        tabletop: Tabletop::new(options),
        opponent: (coach, limit.stop_flag(interrupt.flag())),
        voice: Voice::new(manner),
        saving: Saving::new(args.output.as_deref(), true, &[])?,
    };
    let played = keyboard(args, size, start, interrupt)?.play(&mut console, interrupt);
    played.and(console.end())?;
    Ok(interrupt.exit())
}

fn is_typed(args: &Args) -> bool {
    args.camera.is_none() && args.video.is_none()
}

fn check_robot(args: &Args) -> Result<()> {
    let Some(robot) = &args.robot else { return Ok(()) };
    ensure!(!is_typed(args), "--robot needs a board to watch; add --camera or --video");
    ensure!(
        !(is_stdin(robot) && args.video.as_deref().is_some_and(is_stdin)),
        "standard input cannot carry both the video and the robot's lines; give --robot a named pipe"
    );
    Ok(())
}

fn start_board(word: OsString, size: Option<Size>) -> Result<Notation> {
    ensure!(
        word != "-",
        "standard input carries the moves; give --start a board, or a file that holds one"
    );
    match board_argument::board(&[word], size)? {
        Board::Typed(notation) => Ok(notation),
        Board::Photo(_) => bail!("--start takes no photo; `boardlens read` gives its grid"),
    }
}

fn keyboard(
    args: &Args,
    size: Size,
    start: Option<Notation>,
    interrupt: &Interrupt,
) -> Result<Keyboard> {
    let is_perfect =
        args.engine.engine == EngineKind::Perfect && args.engine.level == Level::Perfect;
    let coach = sized::Coach::new(&EngineOptions::default(), &args.solver, size)?;
    Ok(Keyboard {
        host: Host::new(size, args.json, args.session.seating.human, is_perfect),
        start,
        tutor: (coach, args.time.limit().stop_flag(interrupt.flag())),
    })
}

fn thinker(args: &Args, is_recording: bool) -> Result<Thinker> {
    let fresh_seed = (!is_recording).then(|| fastrand::u64(..));
    let (coach, limit) = Coach::opponent(&args.engine, &args.solver, *args.time, fresh_seed)?;
    Ok(Thinker::new(coach, limit))
}

fn play(
    args: &Args,
    start: Option<Notation>,
    console: &mut Console,
    is_recording: bool,
) -> Result<()> {
    let may_shrink = args.session.reader.allows_shrinking();
    match (&args.camera, &args.video) {
        (Some(device), _) => {
            let input = camera::Input::new(
                &args.camera_format,
                device.as_deref(),
                args.camera_size,
                args.camera_rate,
            )?;
            video::from_camera(console, &input, args.camera_timeout, may_shrink)
        }
        (_, Some(path)) if is_stdin(path) => video::from_stdin(console, is_recording),
        (_, Some(folder)) if folder.is_dir() => stills::play(console, folder),
        (_, Some(file)) => video::from_file(console, file, may_shrink),
        (None, None) => {
            let interrupt = console.interrupt;
            keyboard(args, Size::STANDARD, start, interrupt)?.play(console, interrupt)
        }
    }
}

fn list_cameras(format: &str) -> Outcome {
    let cameras = camera::list(format)?;
    cameras
        .iter()
        .try_for_each(|camera| writeln!(io::stdout(), "{}\t{}", camera.device, camera.name))?;
    if cameras.is_empty() {
        tell("No camera was found; plug one in.");
    }
    Ok(if cameras.is_empty() { Exit::No } else { Exit::Done })
}
