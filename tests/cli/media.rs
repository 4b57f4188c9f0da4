//! Pictures and videos that come through ffmpeg.

use std::{fs, process::Command};

use boardlens_scene::Film;
use image::{RgbImage, imageops};
use serde_json::Value;

use crate::{
    Desk,
    playing::{FRAMES, game_film, story},
};

const GAME: &str = "board R2 Y2 R3 Y3 R4 Y4 R5 game-over";

/// Runs ffmpeg at the desk, and says whether it succeeded.
pub fn ffmpeg(desk: &Desk, line: &str) -> bool {
    let mut command = Command::new("ffmpeg");
    command.args(["-y", "-v", "error"]).args(line.split(' ')).current_dir(desk.path(""));
    command.status().expect("these tests need ffmpeg").success()
}

/// Films these frames. The `output` is ffmpeg's options and a name.
fn film(desk: &Desk, frames: &[Vec<u8>], output: &str) {
    fs::write(desk.path("frames.mjpeg"), frames.concat()).unwrap();
    assert!(ffmpeg(desk, &format!("-r 10 -i frames.mjpeg {output}")));
}

/// The greys that a command reads in a picture of 48 pixels on its longer side.
fn greys(desk: &Desk, name: &str) -> Vec<Vec<f64>> {
    let line = format!("mosaic {name} --json --tone none --objective cell --gap 100 --size 48");
    serde_json::from_value(desk.run(&line, 0).json()["target"].clone()).unwrap()
}

#[track_caller]
fn assert_alike(found: &[Vec<f64>], expected: &[Vec<f64>]) {
    assert_eq!([found.len(), found[0].len()], [expected.len(), expected[0].len()]);
    let mut pairs = found.concat().into_iter().zip(expected.concat());
    assert!(pairs.all(|(found, expected)| (found - expected).abs() < 0.04));
}

/// A desk with `stored.png`, and the greys of that picture after a quarter turn clockwise.
fn desk_with_ramp() -> (Desk, Vec<Vec<f64>>) {
    let desk = Desk::new();
    let stored = RgbImage::from_fn(48, 32, |x, y| [(4 * x + 2 * y) as u8; 3].into());
    stored.save(desk.path("stored.png")).unwrap();
    imageops::rotate90(&stored).save(desk.path("shown.png")).unwrap();
    let shown = greys(&desk, "shown.png");
    (desk, shown)
}

#[test]
fn a_tiff_with_a_palette_is_turned_once() {
    let (desk, shown) = desk_with_ramp();
    let pixels = image::open(desk.path("stored.png")).unwrap().into_luma8().into_raw();
    let palette: Vec<u8> = (0..=255).flat_map(|level| [level; 2]).collect::<Vec<u8>>().repeat(3);
    let palette_start = 8 + pixels.len() as u32;
    let tags_start = palette_start + palette.len() as u32;
    // Width, height, depth, that it has a palette, where its pixels are, the turn, and the sizes.
    let tags: [(u16, u32, u32); 9] = [
        (256, 1, 48),
        (257, 1, 32),
        (258, 1, 8),
        (262, 1, 3),
        (273, 1, 8),
        (274, 1, 6),
        (278, 1, 32),
        (279, 1, pixels.len() as u32),
        (320, 768, palette_start),
    ];
    let mut file = [b"II*\0", &tags_start.to_le_bytes()[..], &pixels, &palette, &[9, 0]].concat();
    for (tag, count, value) in tags {
        file.extend([tag, 3].map(u16::to_le_bytes).concat());
        file.extend([count, value].map(u32::to_le_bytes).concat());
    }
    file.extend([0; 4]);
    fs::write(desk.path("turned.tif"), file).unwrap();
    assert_alike(&greys(&desk, "turned.tif"), &shown);
}

#[test]
fn an_avif_is_turned_once_or_a_newer_ffmpeg_is_asked_for() {
    let (desk, shown) = desk_with_ramp();
    if !ffmpeg(&desk, "-i stored.png -crf 0 -cpu-used 8 -pix_fmt yuv444p plain.avif") {
        // ffmpeg learnt to write and to read AVIF in the same version.
        fs::write(desk.path("any.avif"), b"\0\0\0\x14ftypavif\0\0\0\0mif1").unwrap();
        assert!(desk.run("mosaic any.avif", 2).err.contains("newer ffmpeg"));
        return;
    }
    // The `pixi` property is not needed, so a rotation can take its place.
    let mut file = fs::read(desk.path("plain.avif")).unwrap();
    let property = file.windows(4).position(|name| name == b"pixi").unwrap();
    file[property..property + 5].copy_from_slice(b"irot\x03");
    fs::write(desk.path("turned.avif"), file).unwrap();
    assert_alike(&greys(&desk, "turned.avif"), &shown);
}

#[test]
fn a_video_that_is_cut_short_gets_a_warning_and_a_whole_one_none() {
    let desk = Desk::new();
    for (options, name) in [
        ("-movflags +faststart", "clip.mp4"),
        ("-c:v mjpeg", "clip.mkv"),
        ("-c:v mjpeg", "clip.avi"),
        ("-loop 0", "clip.gif"),
        ("-pix_fmt yuv420p", "clip.y4m"),
    ] {
        film(&desk, &FRAMES[..20], &format!("-q:v 2 {options} {name}"));
        let line = format!("play --video {name} --json --human both");
        assert_eq!(desk.run(&line, 0).err, "", "{name}");
        let whole = fs::read(desk.path(name)).unwrap();
        fs::write(desk.path(name), &whole[..whole.len() * 9 / 10]).unwrap();
        assert!(desk.run(&line, 0).err.contains("cut short"), "{name}");
    }
    let cut = fs::read(desk.path("clip.y4m")).unwrap();
    assert!(desk.feed("play --video - --human both", &cut, 0).err.contains("cut short"));
    assert!(desk.run("review clip.y4m --time-limit 0", 0).err.contains("cut short"));
}

#[test]
fn a_recording_that_ends_as_the_last_disc_lands_has_a_winner() {
    let desk = Desk::new();
    // The hand leaves within a frame of the landing.
    let landing = *game_film().landings.last().unwrap();
    let frames = &FRAMES[..landing.div_duration_f32(Film::FRAME).round() as usize + 2];
    for (pixels, name) in [("yuv420p", "clip.mp4"), ("rgb8", "clip.gif"), ("yuv420p", "clip.y4m")] {
        film(&desk, frames, &format!("-q:v 2 -pix_fmt {pixels} {name}"));
        let events = desk.run(&format!("play --video {name} --json --human both"), 0).json_lines();
        assert_eq!(story(&events), GAME, "{name}");
    }
    let stream = fs::read(desk.path("clip.y4m")).unwrap();
    let events = desk.feed("play --video - --json --human both", &stream, 0).json_lines();
    assert_eq!(story(&events), GAME);
}

#[test]
fn a_video_gets_the_review_of_its_moves() {
    let desk = Desk::new();
    let review = |game: &str| desk.run(&format!("review {game} --json --time-limit 0"), 0);
    let moves = |lines: Vec<Value>| -> Vec<[Value; 3]> {
        let facts = |line: &Value| ["number", "colour", "column"].map(|key| line[key].clone());
        lines.iter().map(facts).collect()
    };
    let typed = moves(review("2233445").json_lines());
    assert_eq!(typed.len(), 7);
    for name in ["clip.mp4", "clip.gif"] {
        film(&desk, &FRAMES, &format!("-q:v 2 {name}"));
        assert_eq!(moves(review(name).json_lines()), typed, "{name}");
    }

    let empty_board = vec![FRAMES[0].clone(); 15];
    film(&desk, &[&FRAMES[..], &empty_board, &FRAMES[..20]].concat(), "-q:v 2 two.avi");
    assert!(review("two.avi").err.contains("Game 2 of 2"));

    assert!(ffmpeg(&desk, "-loop 1 -i portrait.png -frames:v 9 face.avi"));
    assert!(desk.run("review face.avi", 1).err.contains("no board"));
    film(&desk, &vec![FRAMES[0].clone(); 50], "-vf transpose=1 -q:v 2 tall.avi");
    let refusal = desk.run("review tall.avi", 1).err;
    assert!(refusal.contains("shows 6 by 7"), "{refusal}");
    assert!(desk.run("review portrait.png", 2).err.contains("a photo does not show"));
}
