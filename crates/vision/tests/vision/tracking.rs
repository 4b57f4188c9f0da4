use std::time::Duration;

use boardlens_connect4::{Colour, Game, Grid, MoveList};
use boardlens_scene::{Board, Chance, Cover, Falling, Film, Scene, to_picture, vec2};
use boardlens_vision::{Method, Reader, Tracker};

const START: &str = "......./......./......./......./...Y.../..RRY..";

fn small_scene(grid: &str) -> Scene {
    let mut scene = Scene::new(&grid.parse().unwrap());
    (scene.camera.size, scene.camera.scale, scene.camera.yaw) = ([320, 240].into(), 24.0, 15.0);
    scene.board.as_mut().unwrap().markers = Some(Board::marker_green());
    scene
}

/// Shows each scene for two seconds, and returns every board that settled.
fn settled(method: Method, scenes: &[Scene]) -> Vec<String> {
    let mut tracker = Tracker::new(Reader::new().method(method));
    let frames: Vec<_> = scenes.iter().map(|scene| to_picture(scene.render())).collect();
    let see =
        |tick: usize| tracker.see(&frames[tick / 20], Duration::from_millis(100 * tick as u64));
    (0..20 * scenes.len()).flat_map(see).map(|grid| grid.to_string()).collect()
}

#[test]
fn a_filmed_game_gives_each_position_once() {
    let moves: MoveList = "44533627".parse().unwrap();
    let film = Film::of(small_scene(START), moves.columns().to_vec(), &mut Chance::new(3));
    let mut tracker = Tracker::new(Reader::new());
    let seen: Vec<Grid> =
        film.frames().flat_map(|(time, image)| tracker.see(&to_picture(image), time)).collect();
    assert_eq!(
        seen,
        moves
            .positions()
            .map(|position| Game::new(position, Colour::Red).grid())
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_resting_hand_dim_light_and_a_moved_camera_make_no_move() {
    let next = START.replace("..RRY..", ".RRRY..");
    let mut scenes = vec![small_scene(START); 4];
    scenes[1].cover = Some(Cover::hand(&mut Chance::new(1), vec2(-1.5, 1.5)));
    scenes[2].sensor.gain *= 0.5;
    scenes.push(small_scene(&next));
    for scene in &mut scenes[3..] {
        // By exactly one column, which is the easiest move to miss.
        scene.camera.shift.x += scene.camera.scale;
    }
    for &method in Method::ALL {
        assert_eq!(settled(method, &scenes), [START, &next], "{method:?}");
    }
}

#[test]
fn discs_that_are_taken_out_are_seen_to_go() {
    let grids =
        [START, "......./......./......./......./......./..RRY..", &Grid::EMPTY.to_string()];
    assert_eq!(settled(Method::Auto, &grids.map(small_scene)), grids);
}

#[test]
fn a_correction_stands_while_the_cell_looks_the_same() {
    let (frame, mut tracker) =
        (to_picture(small_scene(START).render()), Tracker::new(Reader::new()));
    assert_eq!(tracker.see_still(&frame), START.parse().ok());
    for corrected in [
        "......./......./......./......./...R.../..RRY..",
        "......./......./......./......./......./..RRYY.",
    ] {
        tracker.correct(&corrected.parse().unwrap());
        assert_eq!((tracker.see_still(&frame), tracker.refusal()), (None, None));
    }
}

#[test]
fn trouble_counts_once_it_has_lasted() {
    let (mut scene, mut tracker) = (small_scene(START), Tracker::new(Reader::new()));
    let board = to_picture(scene.render());
    scene.board = None;
    let room = to_picture(scene.render());
    for (frame, second, is_trouble) in
        [(&room, 0, false), (&room, 1, false), (&room, 2, true), (&board, 3, false)]
    {
        tracker.see(frame, Duration::from_secs(second));
        assert_eq!(tracker.trouble().is_some(), is_trouble, "second {second}");
    }
}

#[test]
fn given_corners_keep_it_from_a_board_elsewhere() {
    let mut scene = Scene::new(&START.parse().unwrap());
    (scene.camera.scale, scene.camera.shift.x) = (24.0, -160.0);
    let (project, board) = (scene.camera.projector(), scene.board.clone().unwrap());
    let corners = [(0.0, 0.0), (6.0, 0.0), (6.0, 5.0), (0.0, 5.0)]
        .map(|(x, y)| project(board.point(vec2(x, y))).into());
    let mut tracker = Tracker::new(Reader::new().corners(corners));
    assert_eq!(tracker.see_still(&to_picture(scene.render())), START.parse().ok());
    let mut other = Scene::new(&Grid::EMPTY);
    (other.camera.scale, other.camera.shift.x) = (24.0, 160.0);
    assert_eq!(tracker.see_still(&to_picture(other.render())), None);
}

#[test]
fn a_whole_column_of_one_colour_at_first_sight_is_taken_for_a_post_behind_it() {
    let post = ["..G...."; 6].join("/");
    assert_eq!(settled(Method::Auto, &[small_scene(&post)]), [Grid::EMPTY.to_string()]);
}

#[test]
fn a_film_may_end_at_any_frame_and_shows_the_discs_that_have_landed() {
    let moves: MoveList = "44533627".parse().unwrap();
    let boards: Vec<Grid> =
        moves.positions().map(|position| Game::new(position, Colour::Red).grid()).collect();
    let film = Film::of(small_scene(START), moves.columns().to_vec(), &mut Chance::new(3));
    let mut tracker = Tracker::new(Reader::new());
    let mut seen = Vec::new();
    let mut gains = 0;
    for (time, image) in film.frames() {
        seen.extend(tracker.see(&to_picture(image), time));
        let last = tracker.clone().finish();
        gains += last.len();
        let story = [&seen[..], &last].concat();
        let landed = film.landings.partition_point(|&landing| landing <= time);
        assert!(boards[..=landed].starts_with(&story), "at {time:?}");
    }
    assert!(gains >= moves.columns().len(), "{gains}");
}

#[test]
fn a_recording_that_ends_on_a_hand_a_falling_disc_or_a_removal_gains_nothing() {
    let ending = |last: &Scene, frames: u32| {
        let mut tracker = Tracker::new(Reader::new());
        tracker.see_still(&to_picture(small_scene(START).render()));
        let frame = to_picture(last.render());
        for number in 0..frames {
            tracker.see(&frame, Duration::from_secs(9) + Film::FRAME * number);
        }
        tracker.finish()
    };
    let next = START.replace("..RRY..", ".RRRY..");
    assert_eq!(ending(&small_scene(&next), 1), [next.parse().unwrap()]);

    let mut scenes = vec![small_scene(&START.replace("...Y...", "......."))];
    for seed in 0..4 {
        let mut hand = small_scene(START);
        hand.cover = Some(Cover::hand(&mut Chance::new(seed), vec2(seed as f32 * 2.0 - 3.0, 2.5)));
        let mut falling = small_scene(START);
        let row = 1.0 + seed as f32;
        falling.discs.falling = Some(Falling { player: 0, column: 1, row, smear: 0.2 });
        scenes.extend([hand, falling]);
    }
    for (number, scene) in scenes.iter().enumerate() {
        assert_eq!([1, 4].map(|frames| ending(scene, frames)), [[], []], "scene {number}");
    }
}

#[test]
fn a_disc_that_hangs_in_the_air_is_a_jam_until_it_lands() {
    let clear = to_picture(small_scene(START).render());
    let landed = START.replace("..RRY..", ".RRRY..");
    for row in [0.0, 1.0, 1.5, 2.3, 3.0, 4.0, 4.5] {
        let mut scene = small_scene(START);
        scene.discs.falling = Some(Falling { player: 0, column: 1, row, smear: 0.0 });
        let (mut tracker, mut ticks) = (Tracker::new(Reader::new()), 0..);
        let mut show = |frame, count| {
            let mut see = |tick: u64| tracker.see(frame, Duration::from_millis(100 * tick));
            let grids: Vec<String> = ticks
                .by_ref()
                .take(count)
                .flat_map(&mut see)
                .map(|grid| grid.to_string())
                .collect();
            (grids.concat(), tracker.is_settled(), tracker.jam().map(|column| column.number()))
        };
        let (hanging, down) =
            (to_picture(scene.render()), to_picture(small_scene(&landed).render()));
        assert_eq!(show(&clear, 10), (START.into(), true, None));
        assert_eq!(show(&hanging, 10), (String::new(), false, None), "row {row}");
        assert_eq!(show(&hanging, 70), (String::new(), false, Some(2)), "row {row}");
        assert_eq!(show(&down, 15), (landed.clone(), true, None), "row {row}");
    }
}
