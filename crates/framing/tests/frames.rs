//! Frames for pictures that are put together here, so that where their subjects lie is known.

#![allow(clippy::disallowed_methods, reason = "test pictures need not match to the last bit")]

use std::f32::consts::TAU;

use boardlens_framing::{Focus, Rect, Window, growth_for_strokes, ink_frame};
use boardlens_picture::Picture;
use glam::{Affine2, Vec2};

/// In the portrait, model-labelled: the head with its hair, and the tip of the nose.
const HEAD: [f32; 4] = [31.0, 10.0, 151.0, 168.0];
const NOSE: Vec2 = Vec2::new(103.0, 116.0);
const WALL: [u8; 3] = [200, 190, 180];

fn painted([width, height]: [u32; 2], colour: impl Fn(Vec2) -> [u8; 3]) -> Picture {
    let centre = |index| Vec2::new((index % width) as f32, (index / width) as f32) + 0.5;
    let pixels = (0..width * height).flat_map(|index| colour(centre(index)));
    Picture::from_rgb8(width, height, pixels.collect()).unwrap()
}

/// A wall with the portrait in each of these places.
fn gallery(size: [u32; 2], places: &[Affine2]) -> Picture {
    let portrait = Picture::decode(include_bytes!("../../../examples/portrait.png")).unwrap();
    let rgb = portrait.rgb8();
    let inverses: Vec<_> = places.iter().map(Affine2::inverse).collect();
    painted(size, |point| {
        let mut sources = inverses.iter().map(|inverse| inverse.transform_point2(point));
        let source = sources.find(|&source| holds(Rect::whole(&portrait), source));
        source.map_or(WALL, |source| {
            rgb.as_chunks().0[source.y as usize * portrait.width() as usize + source.x as usize]
        })
    })
}

fn place(scale: f32, left: f32, top: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, Vec2::new(left, top))
}

fn head_at(place: Affine2) -> Rect {
    let corner = place.transform_point2(Vec2::from_slice(&HEAD));
    let size = place.transform_vector2(Vec2::from_slice(&HEAD[2..]));
    Rect::new([corner.x, corner.y, size.x, size.y])
}

fn holds(rect: Rect, point: Vec2) -> bool {
    (rect.left()..rect.right()).contains(&point.x) && (rect.top()..rect.bottom()).contains(&point.y)
}

fn square(cells: usize) -> Window {
    Window::fixed([cells; 2], 1.0)
}

#[test]
fn a_face_is_found_at_any_size_and_tilt() {
    for (scale, degrees) in [(2.0, 0.0), (1.0, 30.0), (1.0, -30.0), (0.4, 0.0)] {
        let nose = Vec2::new(420.0, 250.0);
        let turn = Affine2::from_scale_angle_translation(
            Vec2::splat(scale),
            f32::to_radians(degrees),
            nose,
        );
        let focus = Focus::of(&gallery([640, 480], &[turn * Affine2::from_translation(-NOSE)]));
        let [face] = focus.faces() else { panic!("{scale}, {degrees}°: {:?}", focus.faces()) };
        assert!(holds(face.features, nose), "{scale}, {degrees}°: {face:?}");
        assert!((80.0..130.0).contains(&(face.features.width() / scale)), "{scale}: {face:?}");
    }
}

#[test]
fn noise_and_patterns_hold_no_face() {
    let noise =
        |point: Vec2| [fastrand::Rng::with_seed(point.dot(Vec2::new(2.0, 2e3)) as u64).u8(..); 3];
    let dots = |point: Vec2| [if (point % 40.0 - 20.0).length() < 9.0 { 20 } else { 220 }; 3];
    assert_eq!(Focus::of(&painted([300, 200], noise)).faces(), []);
    assert_eq!(Focus::of(&painted([300, 200], dots)).faces(), []);
}

#[test]
fn a_frame_holds_the_head_and_is_closer_on_a_smaller_board() {
    let place = place(1.0, 560.0, 30.0);
    let focus = Focus::of(&gallery([800, 600], &[place]));
    let frames = [19, 57, 114].map(|cells| focus.frame(square(cells)));
    for frame in frames {
        assert!(head_at(place).share_within(frame) > 0.95, "{frame:?}");
        assert!((frame.aspect() - 1.0).abs() < 1e-4);
    }
    assert!(frames[0].height() < 1.2 * HEAD[3]);
    assert!(frames.is_sorted_by(|a, b| 1.1 * a.height() < b.height()), "{frames:?}");
    let close_up = focus.close_up(square(19));
    assert!(close_up.height() < HEAD[3] && holds(close_up, place.transform_point2(NOSE)));
}

#[test]
fn a_pair_is_framed_together_but_a_bystander_is_left_out() {
    let places = [place(1.0, 20.0, 200.0), place(0.9, 240.0, 220.0), place(0.3, 720.0, 20.0)];
    let frame = Focus::of(&gallery([800, 600], &places)).frame(square(38));
    let shown = places.map(|place| head_at(place).share_within(frame));
    assert!(shown[0] > 0.95 && shown[1] > 0.95 && shown[2] == 0.0, "{shown:?}");
}

#[test]
fn of_heads_that_cannot_all_fit_none_is_halved() {
    let places = [0.0, 210.0, 420.0, 630.0].map(|left| place(1.0, left, 60.0));
    let frame = Focus::of(&gallery([840, 400], &places)).frame(square(57));
    let shown = places.map(|place| head_at(place).share_within(frame));
    assert_eq!(shown.iter().filter(|&&share| share > 0.95).count(), 2, "{shown:?}");
    assert_eq!(shown.iter().filter(|&&share| share < 0.05).count(), 2, "{shown:?}");
}

#[test]
fn a_scene_needs_more_cells_the_finer_it_is() {
    let growth = |period: f32| {
        let wave = |point: Vec2| [(128.0 + 100.0 * (point.x * TAU / period).sin()) as u8; 3];
        let picture = painted([384, 384], wave);
        Focus::of(&picture).growth_needed(Rect::whole(&picture), [19, 19])
    };
    // Cells a period apart, or half of one, cannot show a wave; a dozen to a period can.
    assert!(growth(240.0) <= 1.0);
    assert!(growth(40.0) > 1.5);
}

#[test]
fn a_graphic_is_trimmed_to_all_of_its_ink() {
    let marks = [Rect::new([300.0, 100.0, 120.0, 40.0]), Rect::new([440.0, 150.0, 2.0, 2.0])];
    let ink = |point| if marks.iter().any(|&mark| holds(mark, point)) { [0; 3] } else { WALL };
    let picture = painted([600, 400], ink);
    for window in [Window::free(48), square(19)] {
        let frame = ink_frame(&picture, window).unwrap();
        assert!(marks.iter().all(|mark| mark.share_within(frame) == 1.0), "{frame:?}");
        assert!((145.0..160.0).contains(&frame.width()), "{frame:?}");
    }
    assert_eq!(ink_frame(&painted([60, 40], |_| WALL), square(19)), None);
}

#[test]
fn any_shape_of_picture_gets_a_frame_within_it() {
    for size in [[1, 1], [2, 1], [3, 500], [5000, 1], [4000, 41], [40, 40]] {
        let picture = painted(size, |point| [(point.element_sum() * 37.0 % 256.0) as u8; 3]);
        let focus = Focus::of(&picture);
        for window in [Window::free(1), square(19), Window::fixed([190, 19], 9.3)] {
            for frame in [focus.frame(window), focus.close_up(window), focus.widest(window)] {
                assert!(frame.share_within(Rect::whole(&picture)) > 0.99, "{size:?}: {frame:?}");
                assert!(focus.growth_needed(frame, [19, 19]).is_finite());
            }
        }
    }
}

#[test]
fn a_flag_has_no_ground_to_trim() {
    let stripes = [[0, 85, 164], [255; 3], [239, 65, 53]];
    let flag = painted([300, 200], |point| stripes[point.x as usize / 100]);
    assert_eq!(ink_frame(&flag, square(19)), None);
}

#[test]
fn a_stroke_and_its_gap_need_a_cell_each() {
    let bars = painted([400, 400], |point| [if point.x % 20.0 < 10.0 { 0 } else { 255 }; 3]);
    let growth = |cells| growth_for_strokes(&bars, Rect::whole(&bars), [cells; 2]);
    assert!((growth(40) - 1.0).abs() < 0.1 && (growth(10) - 4.0).abs() < 0.4);
}
