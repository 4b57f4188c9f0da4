//! ffmpeg as a child process that turns any video into PPM frames, and rare pictures into PNG.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result, anyhow, ensure};
use boardlens_app::vision::Tracker;

pub const CLIP_FRAMES_PER_SECOND: f64 = Tracker::FRAMES_PER_SECOND as f64;
/// Larger frames take longer and show no more holes.
const SHRINK: &str = "scale='min(1280,iw)':'min(1280,ih)':force_original_aspect_ratio=decrease";

/// Killed when dropped, so that the camera is freed.
pub struct Ffmpeg {
    child: Child,
    last_words: Option<JoinHandle<String>>,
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
    ensure!(run.status.success(), "this ffmpeg cannot read it; save it as PNG or JPEG");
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
        command.args(["-loglevel", "error"]);
        let resize = if may_shrink { SHRINK } else { "null" };
        let filters = match is_live {
            true => {
                command.args(["-probesize", "32", "-analyzeduration", "0"]);
                resize.to_owned()
            }
            false => format!("fps={CLIP_FRAMES_PER_SECOND},{resize}"),
        };
        command.args(input).args(["-an", "-vf", &filters, "-pix_fmt", "rgb24", "-c:v", "ppm"]);
        let mut child = command
            .args(["-flush_packets", "1", "-f", "image2pipe", "-"])
            .spawn()
            .map_err(explain)?;
        let (frames, messages) =
            child.stdout.take().zip(child.stderr.take()).context("ffmpeg has no output")?;
        // Messages are read all along, or a full pipe would stop ffmpeg.
        let last_words = thread::spawn(|| {
            let lines = BufReader::new(messages).split(b'\n').map_while(Result::ok);
            String::from_utf8_lossy(
                &lines.filter(|line| !line.is_empty()).last().unwrap_or_default(),
            )
            .trim()
            .to_owned()
        });
        Ok((
            Self { child, last_words: Some(last_words) },
            BufReader::with_capacity(1 << 16, frames),
        ))
    }

    /// Once its output has ended: whether that was for a fault.
    pub fn finish(&mut self) -> Result<()> {
        let status = self.child.wait()?;
        let last_words =
            self.last_words.take().and_then(|thread| thread.join().ok()).unwrap_or_default();
        ensure!(status.success() || !last_words.is_empty(), "ffmpeg ended with {status}");
        ensure!(status.success(), "ffmpeg says {last_words:?}");
        Ok(())
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
