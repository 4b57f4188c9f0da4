//! Cameras, as ffmpeg knows them on each system.

use std::{env::consts::OS, ffi::OsString, fs};

use anyhow::{Context, Result};

use crate::ffmpeg;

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

pub fn list() -> Result<Vec<Camera>> {
    let format = native_format();
    if format == "v4l2" {
        return Ok(video_for_linux());
    }
    let listing = ffmpeg::messages(&["-f", format, "-list_devices", "true", "-i", ""])?;
    Ok(if format == "dshow" { direct_show(&listing) } else { av_foundation(&listing) })
}

/// The arguments that make ffmpeg read this camera, or else the first one.
pub fn input(format: &str, device: Option<&str>) -> Result<Vec<OsString>> {
    let first = || match format {
        "dshow" => first_device(list()?),
        "v4l2" => Ok(first_device(video_for_linux()).unwrap_or("0".to_owned())),
        _ => Ok("0".to_owned()),
    };
    let device = device.map_or_else(first, |device| Ok(device.to_owned()))?;
    let (settings, input): (&[&str], _) = match format {
        "v4l2" if device.parse::<u8>().is_ok() => (&[], format!("/dev/video{device}")),
        // ffmpeg's default of 29.97 is a rate that Apple's cameras refuse.
        "avfoundation" => (&["-framerate", "30"], format!("{device}:none")),
        "dshow" => (&[], format!("video={device}")),
        _ => (&[], device),
    };
    let words = ["-f", format].into_iter().chain(settings.iter().copied()).chain(["-i", &input]);
    Ok(words.map(OsString::from).collect())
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
        Some(Camera { device: index.to_owned(), name: name.to_owned() })
    };
    video.filter_map(camera).collect()
}

fn direct_show(listing: &str) -> Vec<Camera> {
    let video = listing.lines().take_while(|line| !line.contains("audio devices"));
    let camera = |line: &str| {
        let (name, kind) = line.split_once('"')?.1.rsplit_once('"')?;
        let is_camera = !line.contains("Alternative name") && !kind.contains("(audio)");
        is_camera.then(|| Camera { device: name.to_owned(), name: name.to_owned() })
    };
    video.filter_map(camera).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn devices(cameras: Vec<Camera>) -> Vec<String> {
        cameras.into_iter().map(|camera| format!("{}: {}", camera.device, camera.name)).collect()
    }

    #[test]
    fn microphones_are_left_out_of_ffmpegs_listings() {
        let apple = "[AVFoundation indev @ 0x1] AVFoundation video devices:\n\
            [AVFoundation indev @ 0x1] [0] FaceTime HD Camera\n\
            [AVFoundation indev @ 0x1] AVFoundation audio devices:\n\
            [AVFoundation indev @ 0x1] [0] Microphone";
        assert_eq!(devices(av_foundation(apple)), ["0: FaceTime HD Camera"]);
        let windows = "[dshow @ 01] \"Cam\" (video)\n\
            [dshow @ 01]   Alternative name \"@device_pnp_x\"\n\
            [dshow @ 01] \"Microphone\" (audio)";
        assert_eq!(devices(direct_show(windows)), ["Cam: Cam"]);
    }
}
