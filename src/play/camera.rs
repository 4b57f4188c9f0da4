//! Cameras, as ffmpeg knows them on each system.

use std::{env::consts::OS, ffi::OsString, fmt, fs};

use anyhow::{Context, Result};

use crate::ffmpeg;

/// ffmpeg's default of 29.97 is a rate that Apple's own cameras refuse.
const APPLE_RATE: f64 = 30.0;
/// The width that is nearest to what the reader gets.
const BEST_WIDTH: u32 = 1280;

pub struct Camera {
    /// What `--camera` takes.
    pub device: String,
    pub name: String,
}

/// The ffmpeg input format of this system's cameras.
pub fn native_format() -> &'static str {
    match OS {
        "macos" => "avfoundation",
        "windows" => "dshow",
        _ => "v4l2",
    }
}

/// The cameras of this format, or the system's own if it cannot list any.
pub fn list(format: &str) -> Result<Vec<Camera>> {
    let listing = || ffmpeg::messages(&["-f", format, "-list_devices", "true", "-i", ""]);
    match format {
        "avfoundation" => Ok(av_foundation(&listing()?)),
        "dshow" => Ok(direct_show(&listing()?)),
        "v4l2" => Ok(video_for_linux()),
        _ => list(native_format()),
    }
}

pub fn rate(text: &str) -> Result<f64, &'static str> {
    let rate = text.trim().replace(',', ".").parse().ok();
    rate.filter(|rate: &f64| rate.is_finite() && *rate > 0.0)
        .ok_or("give a number of frames a second, such as 15 or 29.97")
}

pub fn size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |word: &str| word.trim().parse().ok().filter(|&side| side > 0);
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(width, height)| Some([side(width)?, side(height)?]))
        .ok_or("give a width and a height in pixels, such as 1280x720")
}

/// A camera, and what it is asked for.
#[derive(Clone)]
pub struct Input {
    format: String,
    address: String,
    size: Option<[u32; 2]>,
    rate: Option<f64>,
    /// Whether that rate is only a guess, so that another may be tried.
    is_guess: bool,
}

impl Input {
    /// This device, or else the first camera.
    pub fn new(
        format: &str,
        device: Option<&str>,
        size: Option<[u32; 2]>,
        rate: Option<f64>,
    ) -> Result<Self> {
        let device = match (format, device) {
            // ffmpeg would take what follows the colon for another device.
            ("avfoundation" | "dshow", Some(name)) if name.contains(':') => {
                let camera = list(format)?.into_iter().find(|camera| camera.name == name);
                camera.map_or(name.to_owned(), |camera| camera.device)
            }
            (_, Some(device)) => device.to_owned(),
            ("avfoundation" | "dshow", None) => first_device(list(format)?)?,
            ("v4l2", None) => first_device(video_for_linux()).unwrap_or("0".to_owned()),
            (_, None) => "0".to_owned(),
        };
        let address = match format {
            "v4l2" if device.parse::<u8>().is_ok() => format!("/dev/video{device}"),
            "avfoundation" => format!("{device}:none"),
            "dshow" => format!("video={device}"),
            _ => device,
        };
        let is_guess = format == "avfoundation" && rate.is_none();
        let rate = if is_guess { Some(APPLE_RATE) } else { rate };
        Ok(Self { format: format.to_owned(), address, size, rate, is_guess })
    }

    /// The arguments that make ffmpeg read it.
    pub fn arguments(&self) -> Vec<OsString> {
        let mut words = vec!["-f".to_owned(), self.format.clone()];
        if let Some([width, height]) = self.size {
            words.extend(["-video_size".to_owned(), format!("{width}x{height}")]);
        }
        if let Some(rate) = self.rate {
            words.extend(["-framerate".to_owned(), rate.to_string()]);
        }
        words.extend(["-i".to_owned(), self.address.clone()]);
        words.into_iter().map(OsString::from).collect()
    }

    /// What to ask for once a guessed rate has failed: the best mode on offer, or else no rate.
    pub fn second_try(&self, offered: &[Mode]) -> Option<Self> {
        if !self.is_guess {
            return None;
        }
        let fitting = offered.iter().filter(|mode| self.size.is_none_or(|size| size == mode.size));
        let best = fitting.min_by_key(|mode| {
            let is_slow = mode.rate < ffmpeg::CLIP_FRAMES_PER_SECOND;
            (is_slow, mode.size[0].abs_diff(BEST_WIDTH), (mode.rate - APPLE_RATE).abs() as u32)
        });
        Some(Self {
            size: best.map(|mode| mode.size).or(self.size),
            rate: best.map(|mode| mode.rate),
            is_guess: false,
            ..self.clone()
        })
    }

    pub fn has_chosen_mode(&self) -> bool {
        self.size.is_some() || self.rate.is_some()
    }
}

/// A size and a rate that a camera offers.
pub struct Mode {
    size: [u32; 2],
    rate: f64,
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} at {}", self.size[0], self.size[1], self.rate)
    }
}

/// When avfoundation refuses a mode it lists those that there are, as `640x480@[1.0 25.0]fps`. It
/// accepts only the top of each range.
pub fn offered_modes(complaints: &[String]) -> Vec<Mode> {
    let mode = |line: &String| {
        let (pixels, rates) = line.strip_suffix("]fps")?.split_once("@[")?;
        Some(Mode { size: size(pixels).ok()?, rate: rate(rates.split_once(' ')?.1).ok()? })
    };
    complaints.iter().filter_map(mode).collect()
}

fn first_device(cameras: Vec<Camera>) -> Result<String> {
    Ok(cameras.into_iter().next().context("no camera was found; plug one in")?.device)
}

fn video_for_linux() -> Vec<Camera> {
    let entries = fs::read_dir("/sys/class/video4linux").into_iter().flatten().flatten();
    let camera = |entry: fs::DirEntry| {
        let fact = |name| {
            fs::read_to_string(entry.path().join(name)).unwrap_or_default().trim().to_owned()
        };
        // A webcam's further nodes carry only metadata.
        (fact("index") == "0").then(|| Camera {
            device: format!("/dev/{}", entry.file_name().display()),
            name: fact("name"),
        })
    };
    let mut cameras: Vec<_> = entries.filter_map(camera).collect();
    cameras.sort_by_key(|camera| (camera.device.len(), camera.device.clone()));
    cameras
}

fn av_foundation(listing: &str) -> Vec<Camera> {
    let video = listing.lines().take_while(|line| !line.contains("audio devices"));
    let camera = |line: &str| {
        let (index, name) = line.split_once("] [")?.1.split_once("] ")?;
        let is_camera = index.parse::<u32>().is_ok() && !name.starts_with("Capture screen ");
        is_camera.then(|| Camera { device: index.to_owned(), name: name.to_owned() })
    };
    video.filter_map(camera).collect()
}

/// Each device has a line with its name, and then one with a long name that is unique.
fn direct_show(listing: &str) -> Vec<Camera> {
    let video = listing.lines().take_while(|line| !line.contains("DirectShow audio devices"));
    let lines: Vec<&str> = video.collect();
    let mut cameras: Vec<Camera> = Vec::new();
    for pair in lines.windows(2).filter(|pair| pair[1].contains("Alternative name")) {
        let (Some((name, kind)), Some((alternative, _))) = (quoted(pair[0]), quoted(pair[1]))
        else {
            continue;
        };
        if kind.contains("(audio)") {
            continue;
        }
        // A colon ends a name, and of two cameras with one name ffmpeg opens the first.
        let name_fails = name.contains(':') || cameras.iter().any(|other| other.name == name);
        let device = if name_fails { alternative } else { name };
        cameras.push(Camera { device: device.to_owned(), name: name.to_owned() });
    }
    cameras
}

/// What a line has in quotes, and what follows them.
fn quoted(line: &str) -> Option<(&str, &str)> {
    line.split_once('"')?.1.rsplit_once('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn devices(cameras: Vec<Camera>) -> Vec<String> {
        cameras.into_iter().map(|camera| format!("{}: {}", camera.device, camera.name)).collect()
    }

    #[test]
    fn microphones_and_screens_are_left_out_of_ffmpegs_listings() {
        let apple = "[AVFoundation indev @ 0x1] AVFoundation video devices:\n\
            [AVFoundation indev @ 0x1] [0] FaceTime HD Camera\n\
            [AVFoundation indev @ 0x1] [1] Capture screen 0\n\
            [AVFoundation indev @ 0x1] AVFoundation audio devices:\n\
            [AVFoundation indev @ 0x1] [0] Microphone";
        assert_eq!(devices(av_foundation(apple)), ["0: FaceTime HD Camera"]);
        let windows = "[dshow @ 01] \"Cam\" (video)\n\
            [dshow @ 01]   Alternative name \"@device_pnp_x\"\n\
            [dshow @ 01] \"Microphone\" (audio)\n\
            [dshow @ 01]   Alternative name \"@device_cm_y\"";
        assert_eq!(devices(direct_show(windows)), ["Cam: Cam"]);
    }

    #[test]
    fn a_name_that_would_fail_gives_way_to_the_alternative() {
        // As ffmpeg 4 prints it, under headings.
        let entry = |name, alternative| {
            format!(
                "[dshow @ 01]  \"{name}\"\r\n[dshow @ 01]     Alternative name \"{alternative}\"\r\n"
            )
        };
        let listing = [
            "[dshow @ 01] DirectShow video devices (some may be both video and audio devices)\r\n",
            &entry("USB: Cam", "@a"),
            &entry("Twin", "@b"),
            &entry("Twin", "@c"),
            "[dshow @ 01] DirectShow audio devices\r\n",
            &entry("Microphone", "@d"),
        ];
        assert_eq!(
            devices(direct_show(&listing.concat())),
            ["@a: USB: Cam", "Twin: Twin", "@c: Twin"]
        );
    }
}
