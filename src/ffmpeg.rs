//! ffmpeg as a child process that turns any video into PPM frames, and rare pictures into PNG.

use std::{
    collections::VecDeque,
    ffi::OsString,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use boardlens_app::vision::Tracker;

pub const CLIP_FRAMES_PER_SECOND: f64 = Tracker::FRAMES_PER_SECOND as f64;
/// Without a rate of its own, ffmpeg repeats a camera's frames to fill the one that it guesses. On
/// macOS that is a million a second. No option to turn this off is common to all its versions.
const LIVE_FRAMES_PER_SECOND: u32 = 30;
/// How many of ffmpeg's last messages are kept: enough for a camera's list of modes.
const KEPT_MESSAGES: usize = 500;
/// Larger frames take longer and show no more holes. `print` tells the width that they had, as a warning.
const SHRINK: &str =
    "scale='min(1280,print(iw,24))':'min(1280,ih)':force_original_aspect_ratio=decrease";

/// How wide the frames are before ffmpeg shrinks them.
#[derive(Clone, Default)]
pub struct SourceWidth(Arc<AtomicU32>);

impl SourceWidth {
    pub fn get(&self) -> Option<u32> {
        Some(self.0.load(Ordering::Relaxed)).filter(|&width| width > 0)
    }

    fn note(&self, message: &str) {
        let words = message.split_once("[warning] ").map(|(_, words)| words.trim());
        if let Some(Ok(width)) =
            words.and_then(|words| words.strip_suffix(".000000")).map(str::parse)
        {
            self.0.store(width, Ordering::Relaxed);
        }
    }
}

/// Killed when dropped, so that the camera is freed.
pub struct Ffmpeg {
    child: Child,
    listener: Option<JoinHandle<Vec<String>>>,
    complaints: Vec<String>,
    source_width: SourceWidth,
}

fn command() -> Command {
    let mut command = Command::new("ffmpeg");
    command
        .args(["-hide_banner", "-nostdin"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn explain(error: io::Error) -> anyhow::Error {
    match error.kind() {
        io::ErrorKind::NotFound => anyhow!(
            "cameras, video files and AVIF need ffmpeg, which was not found; install it with `apt install ffmpeg`, \
             `brew install ffmpeg` or `winget install ffmpeg`, or use `boardlens serve`, which needs none"
        ),
        _ => anyhow!(error).context("cannot start ffmpeg"),
    }
}

/// What ffmpeg says when run with these arguments.
pub fn messages(arguments: &[&str]) -> Result<String> {
    Ok(String::from_utf8_lossy(&command().args(arguments).output().map_err(explain)?.stderr)
        .into_owned())
}

/// The prefix keeps ffmpeg from taking the name for an option or an address.
pub fn file_input(path: &Path) -> [OsString; 2] {
    let mut name = OsString::from("file:");
    name.push(path);
    ["-i".into(), name]
}

/// The first frame of a file's bytes, as PNG.
pub fn to_png(bytes: &[u8]) -> Result<Vec<u8>> {
    // ffmpeg must seek in it, so a pipe will not do.
    crate::interrupt::watch_signals()?;
    let file = crate::scratch::Name::holding(bytes)?;
    let png = ["-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"];
    let run = command()
        .arg("-noautorotate")
        .args(file_input(file.path()))
        .args(png)
        .output()
        .map_err(explain)?;
    ensure!(
        run.status.success(),
        "this ffmpeg cannot read it; save it as PNG or JPEG, or install a newer ffmpeg"
    );
    Ok(run.stdout)
}

impl Ffmpeg {
    /// A live input gives each frame as it comes, and a clip gives frames at a fixed rate.
    pub fn start(
        input: &[OsString],
        is_live: bool,
        may_shrink: bool,
    ) -> Result<(Self, BufReader<ChildStdout>)> {
        let mut command = command();
        command.args(["-loglevel", "repeat+level+warning"]);
        let resize = if may_shrink { SHRINK } else { "null" };
        let filters = match is_live {
            true => {
                command.args(["-probesize", "32", "-analyzeduration", "0"]);
                format!("fps={LIVE_FRAMES_PER_SECOND},{resize}")
            }
            // By default the filter drops a last frame that fills less than half a step.
            false => format!("fps={CLIP_FRAMES_PER_SECOND}:eof_action=pass,{resize}"),
        };
        command.args(input).args(["-an", "-vf", &filters, "-pix_fmt", "rgb24", "-c:v", "ppm"]);
        let mut child = command
            .args(["-flush_packets", "1", "-f", "image2pipe", "-"])
            .spawn()
            .map_err(explain)?;
        let (frames, messages) =
            child.stdout.take().zip(child.stderr.take()).context("ffmpeg has no output")?;
        // Messages are read all along, or a full pipe would stop ffmpeg.
        let source_width = SourceWidth::default();
        let told = source_width.clone();
        let listener = Some(thread::spawn(move || last_complaints(messages, &told)));
        let ffmpeg = Self { child, listener, complaints: Vec::new(), source_width };
        Ok((ffmpeg, BufReader::with_capacity(1 << 16, frames)))
    }

    pub fn source_width(&self) -> SourceWidth {
        self.source_width.clone()
    }

    /// Once its output has ended: whether that was for a fault.
    pub fn finish(&mut self) -> Result<()> {
        let status = self.child.wait()?;
        if let Some(listener) = self.listener.take() {
            self.complaints = listener.join().unwrap_or_default();
        }
        match self.complaints.last() {
            _ if status.success() => Ok(()),
            Some(last) if status.code().is_some() => bail!("ffmpeg says {last:?}"),
            _ => bail!("ffmpeg ended with {status}"),
        }
    }

    /// Once it has finished: the faults that it met, also those that it carried on from.
    pub fn complaints(&self) -> &[String] {
        &self.complaints
    }
}

fn last_complaints(messages: impl Read, source_width: &SourceWidth) -> Vec<String> {
    let mut kept = VecDeque::new();
    for line in BufReader::new(messages).split(b'\n').map_while(Result::ok) {
        let line = String::from_utf8_lossy(&line);
        source_width.note(&line);
        kept.extend(complaint(&line).map(str::to_owned));
        if kept.len() > KEPT_MESSAGES {
            kept.pop_front();
        }
    }
    kept.into()
}

/// The words of a line such as `[avi @ 0x5f] [error] words`, unless it is a harmless warning.
fn complaint(line: &str) -> Option<&str> {
    let after = |level| Some(line.split_once(level)?.1.trim());
    // A packet that a file's end cuts off gets only a warning.
    let damage = after("[warning] ").filter(|words| words.starts_with("Packet corrupt"));
    after("[error] ").or(after("[fatal] ")).or(damage).filter(|words| !words.is_empty())
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
