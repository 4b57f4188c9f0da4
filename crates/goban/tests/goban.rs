//! The reader on rendered scenes, whose truth the renderer knows.

#[path = "support/builds.rs"]
mod builds;
#[path = "support/mosaics.rs"]
mod mosaics;

use boardlens_goban::{Point, Reader, Reading, Refusal, Size};
use boardlens_picture::Picture;
use boardlens_scene::{
    Chance, Vec2,
    go::{Hardship, Position, Scene},
    to_picture, vec2,
};
use builds::HalfBuilt;

/// A board on which about this share of the points hold stones.
fn grid(cols: usize, rows: usize, fullness: f32) -> String {
    let chance = &mut Chance::new(1);
    let mut point = |_| if chance.odds(fullness) { ['K', 'W'][chance.count(0..2)] } else { '.' };
    (0..rows).map(|_| (0..cols).map(&mut point).collect()).collect::<Vec<String>>().join("/")
}

fn tilted(grid: &str) -> Scene {
    let mut scene = Scene::new(grid);
    (scene.camera.elevation, scene.goban.turn) = (-35.0, Vec2::from_angle(0.3));
    scene.frame(0.85);
    scene
}

fn read(reader: Reader, scene: &Scene) -> Result<String, Refusal> {
    reader.read(&to_picture(scene.render())).map(|reading| reading.grid().to_string())
}

fn corners(scene: &Scene) -> [[f32; 2]; 4] {
    let last = (scene.position.lines() - 1).as_vec2();
    [Vec2::ZERO, last.with_y(0.0), last, last.with_x(0.0)]
        .map(|place| scene.projector()(place).into())
}

#[test]
fn boards_of_each_size_are_read_from_empty_to_full() {
    for (lines, fullness) in [(9, 0.3), (13, 0.6), (15, 0.1), (19, 0.0), (19, 0.7), (19, 1.0)] {
        let grid = grid(lines, lines, fullness);
        assert_eq!(read(Reader::new(), &tilted(&grid)), Ok(grid), "{lines} lines, {fullness} full");
    }
}

#[test]
fn a_board_full_of_one_colour_is_read() {
    for stone in ["K", "W"] {
        let grid = grid(13, 13, 0.0).replace('.', stone);
        assert_eq!(read(Reader::new(), &tilted(&grid)), Ok(grid));
    }
}

#[test]
fn diagrams_are_read() {
    for seed in 0..4 {
        let grid = grid(13, 13, 0.4);
        let mut scene = Scene::diagram(Position::from_grid(&grid), &mut Chance::new(seed), 24.0);
        scene.goban.turn = Vec2::X;
        scene.frame(0.9);
        assert_eq!(read(Reader::new(), &scene), Ok(grid), "seed {seed}");
    }
}

#[test]
fn bowls_and_loose_stones_are_left_out() {
    let grid = grid(9, 9, 0.5);
    let mut scene = tilted(&grid);
    scene.frame(0.55);
    (scene.stones.bowls, scene.stones.loose) = (3, 30);
    assert_eq!(read(Reader::new(), &scene), Ok(grid));
}

#[test]
fn of_boards_that_touch_the_middle_one_is_read() {
    for (lines, share, seed) in [(9, 0.45, 0), (9, 0.7, 3), (19, 0.45, 2), (19, 0.55, 0)] {
        let grid = grid(lines, lines, 0.5);
        let mut scene = tilted(&grid);
        scene.frame(share);
        scene.add_neighbours(&mut Chance::new(seed));
        assert_eq!(read(Reader::new(), &scene), Ok(grid), "{lines} lines, seed {seed}");
    }
}

#[test]
fn each_refusal_gives_the_true_reason() {
    let code = |scene: &Scene| read(Reader::new(), scene).unwrap_err().code();
    let whole = tilted(&grid(19, 19, 0.4));
    let changed = |change: fn(&mut Scene)| {
        let mut scene = whole.clone();
        change(&mut scene);
        code(&scene)
    };
    assert_eq!(changed(|scene| scene.camera.shift.x += 200.0), "cut-off");
    assert_eq!(changed(|scene| scene.reach_over(vec2(9.0, 9.0), &mut Chance::new(0))), "covered");
    assert_eq!(changed(|scene| scene.sensor.gain *= 0.0002), "too-dark");
    assert_eq!(changed(|scene| scene.goban.centre.x = 500.0), "no-board");
    assert_eq!(code(&tilted(&grid(11, 11, 0.4))), "other-size");
}

#[test]
fn a_small_board_is_another_size_and_no_covered_large_one() {
    for (fullness, share) in [(0.3, 0.7), (0.5, 0.6), (0.5, 0.85), (0.8, 0.7)] {
        let mut scene = tilted(&grid(9, 9, fullness));
        scene.frame(share);
        let refusal = read(Reader::new().size(Size::square(19)), &scene).unwrap_err();
        assert_eq!(refusal.code(), "other-size", "{fullness} full, {share} of the picture");
    }
}

#[test]
fn a_stated_size_need_not_be_a_usual_one() {
    let grid = grid(11, 7, 0.4);
    assert_eq!(read(Reader::new().size(Size { cols: 11, rows: 7 }), &tilted(&grid)), Ok(grid));
}

#[test]
fn rough_corners_name_the_top_left() {
    let grid = grid(13, 13, 0.4);
    let scene = tilted(&grid);
    let mut rough = corners(&scene).map(|[x, y]| [x + 7.0, y - 6.0]);
    assert_eq!(read(Reader::new().corners(rough), &scene).as_ref(), Ok(&grid));
    rough.rotate_left(2);
    assert_eq!(read(Reader::new().corners(rough), &scene), Ok(grid.chars().rev().collect()));
    rough.swap(1, 3);
    assert_eq!(read(Reader::new().corners(rough), &scene), Err(Refusal::Corners));
    let odd = tilted(&self::grid(11, 11, 0.4));
    assert_eq!(read(Reader::new().corners(corners(&odd)), &odd).unwrap_err().code(), "other-size");
}

#[test]
fn a_glance_follows_a_nudge_and_sees_around_a_hand() {
    let mut scene = tilted(&grid(19, 19, 0.4));
    let last = corners(&scene);
    scene.camera.shift += 3.0;
    scene.reach_over(vec2(9.0, 9.0), &mut Chance::new(0));
    let seen: Reading = Reader::new().glance(&to_picture(scene.render()), Some(last)).unwrap();
    assert!(seen.is_hidden(Point { row: 9, col: 9 }) && seen.doubtful().count() < 120);
    let truth: boardlens_goban::Grid = scene.position.grid().parse().unwrap();
    for point in truth.size().points().filter(|&point| !seen.doubtful().any(|other| other == point))
    {
        assert_eq!(seen.grid()[point], truth[point], "{point:?}");
    }
}

#[test]
fn tiny_and_thin_pictures_are_refused() {
    for (width, height) in [(1, 1), (3, 900), (900, 2), (30, 30)] {
        let grey =
            Picture::from_rgb8(width, height, vec![128; (3 * width * height) as usize]).unwrap();
        assert_eq!(Reader::new().read(&grey).unwrap_err(), Refusal::NoBoard);
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
        assert_eq!(Reader::new().corners(corners).read(&grey).unwrap_err(), Refusal::Corners);
        assert!(Reader::new().glance(&grey, Some([[f32::NAN; 2]; 4])).is_err());
    }
}

#[test]
fn planted_slips_are_found_on_the_right_board() {
    let cases = (0..)
        .zip(Hardship::ALL)
        .map(|(seed, hardship)| (seed, HalfBuilt::new(seed, Some(hardship))));
    for (seed, case) in cases.filter(|(_, case)| !case.is_ambiguous()) {
        let reading = Reader::new().read(&case.photo).unwrap();
        let found = case.plan.compare(&reading, |_| true).unwrap();
        assert_eq!(case.errors(&found), Some(vec![]), "seed {seed}");
        assert!(found.extra.len() + found.wrong_colour.len() > 0);
    }
}
