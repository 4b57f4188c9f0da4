use boardlens_connect4::{Cell, Colour, Column, Grid};
use boardlens_picture::Picture;
use boardlens_scene::{
    Chance, Cover, Falling, Hardship, Quirk, Scene, from_srgb, to_picture, vec2,
};
use boardlens_vision::{Reader, Refusal, Side};

use crate::{FIGURE_16, MIDGAME, photograph, read, scene};

/// The midgame board, with something changed.
fn varied(change: impl FnOnce(&mut Scene)) -> Scene {
    let mut scene = scene(MIDGAME);
    change(&mut scene);
    scene
}

#[track_caller]
fn assert_reads(scene: &Scene) {
    assert_eq!(read(&Reader::new(), scene), Ok(scene.discs.grid()));
}

#[track_caller]
fn refusal(change: impl FnOnce(&mut Scene)) -> Refusal {
    read(&Reader::new(), &varied(change)).unwrap_err()
}

#[test]
fn reads_from_any_side_and_any_way_up() {
    for (yaw, elevation, roll) in [
        (70.0, 0.0, 0.0),
        (0.0, 70.0, 0.0),
        (-50.0, 50.0, 10.0),
        (20.0, -25.0, 45.0),
        (0.0, 0.0, 90.0),
        (10.0, 0.0, -90.0),
        (15.0, 10.0, 180.0),
    ] {
        assert_reads(&varied(|scene| {
            (scene.camera.yaw, scene.camera.elevation, scene.camera.roll) = (yaw, elevation, roll)
        }));
    }
}

#[test]
fn reads_through_any_lens() {
    assert_reads(&varied(|scene| (scene.camera.fisheye, scene.camera.scale) = (0.6, 80.0)));
    assert_reads(&varied(|scene| {
        (scene.camera.distance, scene.camera.yaw, scene.camera.scale) = (6.5, 35.0, 40.0)
    }));
    assert_reads(&varied(|scene| scene.camera.stretch = 0.6));
}

#[test]
fn finds_a_small_board_in_a_cluttered_room() {
    assert_reads(&varied(|scene| {
        (scene.camera.scale, scene.camera.shift, scene.room.clutter) =
            (13.0, vec2(170.0, -110.0), 25.0);
    }));
}

#[test]
fn reads_frames_of_any_colour() {
    for (colour, translucency) in
        [([25, 25, 28], 0.0), ([170, 120, 70], 0.0), ([40, 140, 70], 0.0), ([70, 200, 200], 0.6)]
    {
        assert_reads(&varied(|scene| {
            let board = scene.board.as_mut().unwrap();
            (board.colour, board.translucency) = (from_srgb(colour), translucency);
        }));
    }
}

#[test]
fn learns_and_names_the_colours() {
    for (one, other) in [("K", "W"), ("G", "R"), ("B", "Y"), ("R", "R"), ("Y", "Y")] {
        let mut scene = scene(&MIDGAME.replace('R', "1").replace('Y', other).replace('1', one));
        scene.board.as_mut().unwrap().colour = from_srgb([170, 120, 70]);
        scene.room.wall = from_srgb([120, 125, 135]);
        assert_reads(&scene);
    }
}

#[test]
fn reports_boards_as_they_stand() {
    let full = "RRYRYYR/YYRYRRY/RRRYYYR/YYRYYRY/RRYRRRY/YRRYYRY";
    let lopsided = "R....../R....../R....../R....../RR...../RRRRRRY";
    for grid in [&Grid::EMPTY.to_string(), full, lopsided, FIGURE_16] {
        assert_reads(&scene(grid));
    }
}

#[test]
fn reads_in_poor_light() {
    assert_reads(&varied(|scene| scene.sensor.gain *= 0.06));
    assert_reads(&varied(|scene| scene.sensor.gain = from_srgb([255, 205, 140])));
    assert_reads(&varied(|scene| {
        (scene.light.on_board, scene.room.wall) = (from_srgb([110; 3]), from_srgb([255; 3]))
    }));
    assert_reads(&varied(|scene| scene.light.glare.push((vec2(-2.0, -1.5), 2.5, 0.9))));
}

#[test]
fn a_red_shirt_behind_the_holes_is_not_discs() {
    for seed in 0..4 {
        assert_reads(&varied(|scene| {
            (scene.room.shirt, scene.room.seed, scene.camera.yaw) =
                (Some(from_srgb([170, 40, 48])), seed, 15.0);
        }));
    }
}

#[test]
fn refuses_with_the_reason() {
    assert_eq!(refusal(|scene| (scene.board, scene.room.clutter) = (None, 60.0)), Refusal::NoBoard);
    assert_eq!(refusal(|scene| scene.camera.shift.x = -230.0), Refusal::CutOff(Side::Left));
    assert_eq!(refusal(|scene| scene.camera.shift.y = 160.0), Refusal::CutOff(Side::Bottom));
    assert_eq!(refusal(|scene| scene.sensor.gain *= 2e-6), Refusal::TooDark);
    let hand = Cover::hand(&mut Chance::new(1), vec2(0.5, 1.0));
    assert!(matches!(refusal(|scene| scene.cover = Some(hand)), Refusal::Covered { .. }));
    for (row, smear) in [(2.0, 0.0), (1.4, 0.0), (3.0, 0.8)] {
        let falling = Falling { player: 0, column: 0, row, smear };
        assert_eq!(
            refusal(|scene| scene.discs.falling = Some(falling)),
            Refusal::InFlight(Column::ALL[0])
        );
    }
}

#[test]
fn tiles_and_chequers_in_a_room_are_no_board() {
    for seed in 36..44 {
        refusal(|scene| (scene.board, scene.room.clutter, scene.room.seed) = (None, 60.0, seed));
    }
}

#[test]
fn a_small_grille_behind_a_board_that_is_cut_off_is_not_read_instead() {
    let mut near = scene(MIDGAME);
    near.camera.shift.x += 300.0;
    let mut far = scene(&["......."; 6].join("/"));
    far.camera.scale /= 4.0;
    far.camera.shift.x -= 200.0;
    assert_eq!(read(&Reader::new(), &far), Ok(far.discs.grid()));

    let mut photo = near.render();
    let left = image::imageops::crop_imm(&far.render(), 0, 0, 240, photo.height()).to_image();
    image::imageops::replace(&mut photo, &left, 0, 0);
    assert_eq!(Reader::new().read(&to_picture(photo)).unwrap_err().code(), "cut-off");
}

#[test]
fn refuses_boards_of_other_sizes() {
    for (columns, rows) in [(4, 4), (5, 5), (6, 6), (7, 5), (8, 6), (7, 7), (9, 7)] {
        let found = refusal(|scene| scene.board.as_mut().unwrap().holes = (columns, rows).into());
        assert!(
            found.to_string().ends_with(&format!("this one shows {columns} by {rows}")),
            "{found}"
        );
    }
}

#[test]
fn six_columns_of_seven_are_another_size_and_no_board_on_its_side() {
    for columns in [vec![vec![]; 6], vec![vec![0, 1], vec![1], vec![], vec![0], vec![], vec![]]] {
        let found = refusal(|scene| {
            (scene.board.as_mut().unwrap().holes, scene.discs.columns) = ((6, 7).into(), columns);
        });
        assert!(found.to_string().contains("this one shows 6 by 7"), "{found}");
    }
}

#[test]
fn reads_sets_with_the_quirks_of_real_ones() {
    for quirk in [Quirk::OpenRow, Quirk::LooseFit, Quirk::Table, Quirk::CastShadow] {
        for seed in 0..4 {
            let scene = varied(|scene| assert!(scene.add(quirk, &mut Chance::new(seed))));
            assert_eq!(read(&Reader::new(), &scene), Ok(scene.discs.grid()), "{quirk:?} {seed}");
        }
    }
}

#[test]
fn a_disc_of_a_third_colour_is_named() {
    for seed in 0..4 {
        let scene = varied(|scene| assert!(scene.add(Quirk::ThirdColour, &mut Chance::new(seed))));
        let Err(Refusal::ThirdColour(cell)) = read(&Reader::new(), &scene) else {
            panic!("seed {seed}")
        };
        let hole = (cell.column().index() as i32, 5 - cell.row() as i32);
        assert!(scene.discs.stray_at(hole.into()).is_some(), "seed {seed}");
    }
}

#[test]
fn the_users_corners_pick_the_board_and_its_top() {
    let scene = varied(|scene| scene.camera.yaw = 30.0);
    let (project, board) = (scene.camera.projector(), scene.board.clone().unwrap());
    // Holes' centres, and then the corners of the frame, as people might click them.
    for out in [0.0, 0.7] {
        let corners = [(-out, -out), (6.0 + out, -out), (6.0 + out, 5.0 + out), (-out, 5.0 + out)];
        let mut corners =
            corners.map(|(x, y)| (project(board.point(vec2(x, y))) + vec2(3.0, -2.0)).into());
        assert_eq!(read(&Reader::new().corners(corners), &scene), Ok(scene.discs.grid()));
        corners.swap(0, 1);
        assert_eq!(read(&Reader::new().corners(corners), &scene), Err(Refusal::Corners));
    }
}

#[test]
fn the_users_colours_name_the_discs() {
    let grid =
        read(&Reader::new().colours(Colour::White, Colour::Orange), &scene(MIDGAME)).unwrap();
    assert_eq!(grid.to_string(), MIDGAME.replace('R', "O").replace('Y', "W"));
}

#[test]
fn holes_are_placed_to_a_few_pixels_and_plain_cells_are_sure() {
    let scene = varied(|scene| scene.camera.elevation = 30.0);
    let (project, board) = (scene.camera.projector(), scene.board.clone().unwrap());
    let reading = Reader::new().read(&photograph(&scene)).unwrap();
    for cell in Cell::all() {
        let truth =
            project(board.point(vec2(cell.column().index() as f32, 5.0 - cell.row() as f32)));
        assert!(
            truth.distance(reading.centre(cell).into()) < 4.0 && reading.confidence(cell) > 0.95,
            "{cell}"
        );
    }
}

#[test]
fn odd_shapes_of_picture_are_refused_by_both_methods() {
    for (width, height) in [(1, 1), (1, 900), (3000, 2), (23, 24)] {
        let picture =
            Picture::from_rgb8(width, height, vec![150; (3 * width * height) as usize]).unwrap();
        for &method in boardlens_vision::Method::ALL {
            assert!(Reader::new().method(method).inspect(&picture).result().is_err());
        }
    }
}

#[test]
fn random_scenes_are_read() {
    let hardships = (900_000..).zip(Hardship::ALL.into_iter().cycle());
    let scenes = hardships.map(|(seed, hardship)| Scene::with_hardship(hardship, seed, 60.0, 65.0));
    let mut refused = 0;
    for scene in scenes.filter(|scene| scene.is_legible(&scene.render())).take(30) {
        match read(&Reader::new(), &scene) {
            Ok(grid) => {
                assert!(scene.discs.matches(&grid), "read {grid} for {}", scene.discs.grid())
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused <= 2, "{refused} of 30 refused");
}
