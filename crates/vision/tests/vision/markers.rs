use boardlens_connect4::Grid;
use boardlens_scene::{Board, Scene, from_srgb, vec2};
use boardlens_vision::{Method, Reader, Refusal};

use crate::{FIGURE_16, MIDGAME, photograph, read, scene};

fn reader() -> Reader {
    Reader::new().method(Method::Markers)
}

fn marked(grid: &str) -> Scene {
    let mut scene = scene(grid);
    scene.board.as_mut().unwrap().markers = Some(Board::marker_green());
    scene
}

#[test]
fn reads_at_the_papers_angles() {
    let full = "RRYRYYR/YYRYRRY/RRRYYYR/YYRYYRY/RRYRRRY/YRRYYRY";
    for grid in [FIGURE_16, MIDGAME, full, &Grid::EMPTY.to_string()] {
        for (yaw, elevation, roll) in [
            (0.0, 0.0, 0.0),
            (45.0, 0.0, 0.0),
            (-45.0, 0.0, 0.0),
            (0.0, 65.0, 0.0),
            (30.0, 35.0, -15.0),
        ] {
            let mut scene = marked(grid);
            (scene.camera.yaw, scene.camera.elevation, scene.camera.roll) = (yaw, elevation, roll);
            assert_eq!(
                read(&reader(), &scene),
                Ok(grid.parse().unwrap()),
                "{yaw}° aside, {elevation}° above"
            );
        }
    }
}

#[test]
fn red_hues_wrap_around() {
    let mut scene = marked(MIDGAME);
    scene.discs.colours[0] = from_srgb([210, 30, 60]);
    assert_eq!(read(&reader(), &scene), Ok(MIDGAME.parse().unwrap()));
}

#[test]
fn a_large_photo_is_downsampled_and_every_stage_is_kept() {
    let mut scene = marked(FIGURE_16);
    scene.camera.size *= 2;
    scene.camera.scale *= 2.0;
    let inspection = reader().inspect(&photograph(&scene));
    assert_eq!(inspection.result().as_ref().unwrap().grid().to_string(), FIGURE_16);
    let first = image::load_from_memory(&inspection.stages()[0].to_png()).unwrap();
    assert_eq!((first.width(), first.height()), (640, 480));
    for name in [
        "green-median",
        "centroids",
        "rectified",
        "hue",
        "saturation-mask",
        "red-filled",
        "yellow-pillbox",
    ] {
        assert!(inspection.stages().iter().any(|stage| stage.name() == name), "{name}");
    }
}

#[test]
fn refuses_without_four_markers_or_a_blue_board() {
    assert_eq!(read(&reader(), &scene(MIDGAME)), Err(Refusal::Markers(0)));
    let mut shifted = marked(MIDGAME);
    shifted.camera.shift = vec2(200.0, 0.0);
    assert_eq!(read(&reader(), &shifted), Err(Refusal::Markers(2)));
    let mut grey = marked(MIDGAME);
    grey.board.as_mut().unwrap().colour = from_srgb([90; 3]);
    assert_eq!(read(&reader(), &grey), Err(Refusal::NotBlue));
}
