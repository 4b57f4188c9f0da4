//! Synthetic photos of Connect Four boards, and in [`go`] of Go boards, for tests and for training the readers.
//!
//! Lengths in the world are in *pitches*: the distance between two neighbouring columns. Colours
//! are linear light. A scene is plain data, so a test can change any part before rendering it.
//!
//! ```
//! use boardlens_scene::Scene;
//!
//! let grid = "......./......./......./......./...Y.../..RRY..".parse()?;
//! let mut scene = Scene::new(&grid);
//! scene.camera.yaw = 30.0;
//! assert_eq!(scene.render().dimensions(), (640, 480));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangement;
mod backdrop;
mod board;
mod camera;
mod chance;
mod cover;
mod discs;
mod film;
mod game;
pub mod go;
mod hardship;
mod judge;
mod legibility;
mod light;
mod paint;
mod quirk;
mod room;
mod sensor;
mod shard;
mod texture;
mod trace;

pub use board::Board;
use boardlens_connect4::Grid;
use boardlens_picture::Picture;
pub use camera::Camera;
pub use chance::Chance;
pub use cover::Cover;
pub use discs::{Discs, Falling};
pub use film::Film;
use glam::Vec3;
pub use glam::{Vec2, vec2};
pub use hardship::Hardship;
use image::RgbImage;
pub use light::Light;
pub use paint::{from_srgb, to_srgb};
pub use quirk::Quirk;
pub use room::Room;
pub use sensor::Sensor;
pub use shard::Shard;

/// Everything that decides a synthetic photo.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The frame, or `None` for a room without one.
    pub board: Option<Board>,
    /// What the frame holds.
    pub discs: Discs,
    /// A hand or an object in front of the board.
    pub cover: Option<Cover>,
    /// What lies behind and around the board.
    pub room: Room,
    /// How the scene is lit.
    pub light: Light,
    /// Where it is seen from.
    pub camera: Camera,
    /// What the camera does to the light that reaches it.
    pub sensor: Sensor,
}

impl Scene {
    /// A blue board before a grey wall, evenly lit and seen from the front at 640×480.
    pub fn new(grid: &Grid) -> Self {
        Self {
            board: Some(Board::default()),
            discs: Discs::from_grid(grid),
            cover: None,
            room: Room::default(),
            light: Light::default(),
            camera: Camera::default(),
            sensor: Sensor::default(),
        }
    }

    /// A settled board of any make, in any room and light, wholly in view at 640×480. The camera
    /// stands up to `yaw` degrees to either side and `elevation` degrees above it.
    pub fn random(seed: u64, yaw: f32, elevation: f32) -> Self {
        const SCALES: std::ops::Range<f32> = 14.0..70.0;
        let chance = &mut Chance::new(seed);
        let mut camera = Camera::random(chance, yaw, elevation);
        let board = Board::random(chance, camera.obliquity());
        camera.frame(&board, SCALES, chance);
        let discs = Discs::random(chance, &board);
        let room = Room::random(chance, &board, &discs);
        if discs.show_which_way_is_up(&board) && chance.odds(0.06) {
            camera.roll += 180.0;
            camera.frame(&board, SCALES, chance);
        }
        let light = Light::random(chance);
        let sensor = Sensor::random(chance, camera.scale, &light);
        Self { board: Some(board), discs, cover: None, room, light, camera, sensor }
    }

    /// Takes the photo.
    pub fn render(&self) -> RgbImage {
        self.sensor.develop(&self.trace(), self.camera.size)
    }

    /// The light that reaches the camera.
    fn trace(&self) -> Pixels {
        let mut pixels = self.room.paint(&self.camera);
        if let Some(board) = &self.board {
            trace::draw_board(self, board, &mut pixels);
        }
        self.light.shade(&self.camera, &mut pixels);
        pixels
    }
}

/// A photo in the form that a reader takes.
pub fn to_picture(photo: RgbImage) -> Picture {
    Picture::from_rgb8(photo.width(), photo.height(), photo.into_raw()).expect("a photo has pixels")
}

/// Linear light, row by row.
type Pixels = Vec<Vec3>;
