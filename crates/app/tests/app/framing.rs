use std::ops::ControlFlow;

use boardlens_app::{Settings, api::Job, mosaic::Clock, picture::Picture};
use serde_json::{Value, json};

/// The head in the portrait, model-labelled: its left, top, right and bottom.
const HEAD: [f64; 4] = [31.0, 10.0, 182.0, 178.0];
const WIDE: [u32; 2] = [700, 300];

/// The portrait at the top of a plain wall, once for each of these left edges.
fn wall([width, height]: [u32; 2], lefts: &[usize]) -> Picture {
    let portrait = Picture::decode(include_bytes!("../../../../examples/portrait.png")).unwrap();
    let mut bytes = vec![190; (3 * width * height) as usize];
    let rgb = portrait.rgb8();
    let rows = rgb.chunks(3 * portrait.width() as usize);
    for (row, own) in bytes.chunks_mut(3 * width as usize).zip(rows) {
        for left in lefts {
            row[3 * left..][..own.len()].copy_from_slice(own);
        }
    }
    Picture::from_rgb8(width, height, bytes).unwrap()
}

/// What a request over HTTP gives: the saved region's edges in pixels, the board, and the notes.
fn made(picture: &Picture, options: Value) -> ([f64; 4], Value, String) {
    let settings: Settings = serde_json::from_value(options).unwrap();
    let job = Job::new(picture.to_png().unwrap(), None, &settings).unwrap();
    let done = json!(job.run(Clock::NONE, |solver| solver, |_| ControlFlow::Continue(())));
    let [left, top, width, height]: [f64; 4] =
        serde_json::from_value(done["mosaic"]["region"].clone()).expect("a mosaic with a region");
    let [across, down] = [picture.width(), picture.height()].map(f64::from);
    let edges = [left * across, top * down, (left + width) * across, (top + height) * down];
    (edges, done["mosaic"]["board"].clone(), done["notes"].to_string())
}

fn holds_head([left, top, right, bottom]: [f64; 4], at: f64) -> bool {
    let slack = 6.0;
    left < at + HEAD[0] + slack
        && top < HEAD[1] + slack
        && right > at + HEAD[2] - slack
        && bottom > HEAD[3] - slack
}

#[test]
fn a_kit_frames_the_head_and_saves_the_region_that_it_shows() {
    let picture = wall(WIDE, &[470]);
    let (edges, board, notes) = made(&picture, json!({ "kit": "go-set", "boards": "2x2" }));
    assert!(holds_head(edges, 470.0) && edges[3] - edges[1] < 220.0, "{edges:?}");
    assert_eq!(notes, "[]");

    let [left, top, right, bottom] = edges;
    let crop = format!("{left},{top},{},{}", right - left, bottom - top);
    let by_hand = made(&picture, json!({ "kit": "go-set", "boards": "2x2", "crop": crop }));
    assert_eq!(by_hand.0.map(f64::round), edges.map(f64::round));
    // Only a head that was found has the tones fitted to it.
    assert_ne!(by_hand.1, board);
}

#[test]
fn each_word_names_another_frame() {
    let picture = wall(WIDE, &[470]);
    let edges = |crop| made(&picture, json!({ "size": "20x20", "crop": crop })).0;
    let [close_up, auto, wide, centre] = ["close-up", "Auto", "wide", "centre"].map(edges);
    let height = |edges: [f64; 4]| (edges[3] - edges[1]).round();
    assert!(height(close_up) < height(auto) && height(auto) < 220.0);
    assert!(height(wide) == 300.0 && holds_head(wide, 470.0), "{wide:?}");
    assert_eq!(centre.map(f64::round), [200.0, 0.0, 500.0, 300.0]);
}

#[test]
fn a_centre_crop_that_cuts_a_head_is_kept_but_warned_of() {
    let (edges, _, notes) = made(&wall(WIDE, &[400]), json!({ "size": "20x20" }));
    assert_eq!(edges.map(f64::round), [200.0, 0.0, 500.0, 300.0]);
    assert!(notes.contains(r#"cuts the head; try crop \"auto\""#), "{notes}");

    let whole_head = made(&wall(WIDE, &[245]), json!({ "size": "20x20" }));
    let whole_picture = made(&wall(WIDE, &[400]), json!({ "size": 20 }));
    let on_purpose = made(&wall(WIDE, &[400]), json!({ "size": "20x20", "crop": "200,0,300,300" }));
    for (_, _, notes) in [whole_head, whole_picture, on_purpose] {
        assert!(!notes.contains("head"), "{notes}");
    }
}

#[test]
fn a_head_that_no_frame_can_hold_asks_for_another_shape() {
    let (_, _, notes) = made(&wall([210, 240], &[0]), json!({ "kit": "go-set", "boards": "3x1" }));
    assert!(notes.contains("cuts the head; try a taller shape for boards"), "{notes}");
}

#[test]
fn the_boards_that_a_note_asks_for_are_enough() {
    for (picture, least) in [(wall(WIDE, &[470]), 2), (wall([640, 700], &[0, 210, 420]), 3)] {
        let (_, _, notes) = made(&picture, json!({ "kit": "go-set" }));
        let boards = notes.split(r#"\""#).nth(1).expect("a note that names the boards");
        assert!(boards[..1].parse::<usize>().unwrap() >= least, "{notes}");
        let (_, _, notes) = made(&picture, json!({ "kit": "go-set", "boards": boards }));
        assert!(!notes.contains("too few for"), "{notes}");
    }
}

#[test]
fn a_graphic_is_trimmed_to_its_ink() {
    let is_ink =
        |pixel: u32| (20..120).contains(&(pixel % 400)) && (50..90).contains(&(pixel / 400));
    let pixels = (0..400 * 300).flat_map(|pixel| [if is_ink(pixel) { 0 } else { 255 }; 3]);
    let picture = Picture::from_rgb8(400, 300, pixels.collect()).unwrap();
    let (edges, ..) =
        made(&picture, json!({ "size": 27, "crop": "auto", "game": "free", "handicap": "none" }));
    for (edge, margin) in edges.into_iter().zip([12.0..20.0, 42.0..50.0, 121.0..128.0, 91.0..98.0])
    {
        assert!(margin.contains(&edge), "{edges:?}");
    }
}
