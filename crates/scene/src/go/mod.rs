//! Synthetic photos and diagrams of Go boards.
//!
//! The board's face is the plane z = 0, and stones stand out of it towards the camera. A *place*
//! counts lines from the top left point.
//!
//! ```
//! use boardlens_scene::go::Scene;
//!
//! let mut scene = Scene::new("...../.KW../..K../...../.....");
//! scene.camera.elevation = -30.0;
//! assert_eq!(scene.render().dimensions(), (640, 480));
//! ```

mod glyph;
mod goban;
mod hardship;
mod lamp;
mod position;
mod stones;
mod trace;

use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};
use image::RgbImage;

use self::lamp::Lamps;
pub use self::{goban::Goban, hardship::Hardship, position::Position, stones::Stones};
use crate::{Camera, Chance, Cover, Light, Room, Sensor, paint};

/// A hand is this much wider in a Go board's pitches than in those of Connect Four.
const COVER_SCALE: f32 = 1.7;

/// Everything that decides a synthetic picture of a Go board.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The board.
    pub goban: Goban,
    /// What stands on its points.
    pub position: Position,
    /// How the stones look and lie, and what lies beside them.
    pub stones: Stones,
    /// A hand or an object over the board; see [`Scene::reach_over`].
    pub cover: Option<Cover>,
    /// What lies around the board.
    pub room: Room,
    /// Glare, and how unevenly the scene is lit.
    pub light: Light,
    /// Where it is seen from.
    pub camera: Camera,
    /// What the camera does to the light that reaches it.
    pub sensor: Sensor,
    lamps: Lamps,
    /// Other boards of a mosaic.
    neighbours: Vec<(Goban, Position)>,
}

impl Scene {
    /// A wooden board on a grey table, evenly lit and seen from above at 640×480. The grid's rows
    /// are joined by `/`, and each point is `.`, `K` or `W`.
    pub fn new(grid: &str) -> Self {
        let position = Position::from_grid(grid);
        let scale = 400.0 / (position.lines().max_element() + 1) as f32;
        Self {
            goban: Goban::new(position.lines()),
            position,
            stones: Stones::default(),
            cover: None,
            room: Room::default(),
            light: Light::default(),
            camera: Camera { scale, distance: 40.0, ..Camera::default() },
            sensor: Sensor::default(),
            lamps: Lamps::default(),
            neighbours: Vec::new(),
        }
    }

    /// A photo of the position on any real board, in any room and light, from up to `tilt` degrees
    /// off the vertical. The board's middle is in the photo's, at `scale` pixels a pitch.
    pub fn photo(position: Position, chance: &mut Chance, tilt: f32, scale: f32) -> Self {
        let goban = Goban::random(chance, position.lines());
        let camera = Camera {
            elevation: -chance.within(0.0..tilt),
            yaw: chance.around(0.25 * tilt),
            roll: chance.around(8.0),
            distance: chance.scale(0.9..3.5) * (position.lines().max_element() + 4) as f32,
            fisheye: chance.sometimes(0.1, 0.02..0.15),
            scale,
            ..Camera::default()
        };
        let light = random_light(chance, goban.half_size().max_element());
        Self {
            stones: Stones::random(chance),
            room: random_room(chance, goban.colour),
            sensor: random_sensor(chance, scale, &light),
            lamps: Lamps::random(chance),
            cover: None,
            neighbours: Vec::new(),
            goban,
            position,
            light,
            camera,
        }
    }

    /// The position as a program or a book draws it: a screenshot, or else a photo of the page.
    pub fn diagram(position: Position, chance: &mut Chance, scale: f32) -> Self {
        let mut scene = Self::photo(position, chance, 30.0, scale);
        scene.goban.flatten(chance);
        scene.stones = Stones::drawn(chance, scene.goban.colour);
        if chance.odds(0.75) {
            scene.goban.turn = Vec2::X;
            scene.camera = Camera { scale, distance: 200.0, ..Camera::default() };
            (scene.light, scene.lamps) = (Light::default(), Lamps::default());
            let jpeg = chance.odds(0.3).then(|| chance.count(50..96) as u8);
            scene.sensor = Sensor { blur: 0.3, noise: 0.0, jpeg, ..Sensor::default() };
        }
        scene
    }

    /// Zooms and pans, so that all the points are in view and fill about this share of the picture.
    pub fn frame(&mut self, share: f32) {
        let last = self.position.lines().as_vec2() - 0.4;
        let corners = [vec2(-0.6, -0.6), last.with_y(-0.6), last, last.with_x(-0.6)];
        let size = self.camera.size.as_vec2();
        // The lens bends, so one round is not exact.
        for _ in 0..4 {
            let pixels = corners.map(self.projector());
            let low = pixels.into_iter().fold(Vec2::MAX, Vec2::min);
            let high = pixels.into_iter().fold(Vec2::MIN, Vec2::max);
            let zoom = share * (size / (high - low)).min_element();
            self.camera.scale *= zoom;
            self.camera.shift = (self.camera.shift + (size - low - high) / 2.0) * zoom;
        }
    }

    /// Lays boards of the same make around it, as in a mosaic.
    pub fn add_neighbours(&mut self, chance: &mut Chance) {
        (self.stones.bowls, self.stones.loose) = (0, 0);
        self.goban.margin = self.goban.margin.min(Vec2::splat(chance.within(0.55..0.9)));
        for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
            let goban = self.goban.beside(step, chance.offset(0.3));
            self.neighbours.push((goban, Position::random(chance, self.position.lines())));
        }
    }

    /// The points of all the boards, as places of the main one would be if it lay in the middle.
    pub fn crossings(&self) -> impl Iterator<Item = Vec2> {
        self.boards().flat_map(|(goban, _)| {
            let shift = self.goban.place(goban.centre + self.goban.centre)
                - self.goban.place(self.goban.centre);
            (0..goban.lines.element_product())
                .map(move |at| ivec2(at % goban.lines.x, at / goban.lines.x).as_vec2() + shift)
        })
    }

    /// Whether another board lies at a place.
    pub fn is_on_neighbour(&self, place: Vec2) -> bool {
        self.neighbours
            .iter()
            .any(|(goban, _)| goban.distance(goban.place(self.goban.point(place))) < -0.25)
    }

    /// Holds a hand over a place.
    pub fn reach_over(&mut self, place: Vec2, chance: &mut Chance) {
        self.cover = Some(Cover::hand(chance, self.goban.point(place) / COVER_SCALE));
    }

    /// Leaves a household object on a place.
    pub fn leave_on(&mut self, place: Vec2, chance: &mut Chance) {
        self.cover = Some(Cover::object(chance, self.goban.point(place) / COVER_SCALE));
    }

    /// Whether a hand or an object hides a place.
    pub fn is_covered(&self, place: Vec2) -> bool {
        self.cover_at(self.goban.point(place)).is_some()
    }

    /// The pixel at which a place appears.
    pub fn projector(&self) -> impl Fn(Vec2) -> Vec2 + use<> {
        let (project, goban) = (self.camera.projector(), self.goban.clone());
        move |place| project(goban.point(place))
    }

    /// Takes the picture.
    pub fn render(&self) -> RgbImage {
        self.sensor.develop(&trace::trace(self), self.camera.size)
    }

    fn boards(&self) -> impl Iterator<Item = (&Goban, &Position)> {
        let neighbours = self.neighbours.iter().map(|(goban, position)| (goban, position));
        neighbours.chain([(&self.goban, &self.position)])
    }

    fn cover_at(&self, point: Vec2) -> Option<Vec3> {
        self.cover.as_ref()?.colour_at(point / COVER_SCALE)
    }
}

fn random_room(chance: &mut Chance, board: Vec3) -> Room {
    let wall = match chance.count(0..10) {
        // A table of nearly the board's own wood hides its edge.
        0..=1 => board * chance.tint(0.2) * chance.within(0.5..1.1),
        2..=3 => paint::wood(chance),
        _ => paint::household(chance),
    };
    let clutter = if chance.odds(0.35) { 0.0 } else { chance.scale(0.5..25.0) };
    let decoys = vec![Vec3::splat(0.02), Vec3::splat(0.8), board];
    Room { wall, clutter, decoys, seed: chance.seed(), ..Room::default() }
}

fn random_light(chance: &mut Chance, reach: f32) -> Light {
    let mut light = Light::random(chance);
    light.on_board = chance.tint(0.1) * chance.scale(0.75..1.3);
    // Varnish mirrors a lamp as a patch, and a window as a sheen over half of the board.
    let glares = if chance.odds(0.45) { chance.count(1..3) } else { 0 };
    let glare = |_| (chance.offset(1.3 * reach), chance.scale(1.5..16.0), chance.scale(0.06..0.9));
    light.glare = (0..glares).map(glare).collect();
    light
}

fn random_sensor(chance: &mut Chance, scale: f32, light: &Light) -> Sensor {
    let mut sensor = Sensor::random(chance, scale, light);
    if chance.odds(0.6) {
        sensor.gain *= chance.scale(0.55..1.7) / sensor.gain.y;
        (sensor.veil, sensor.noise) = (0.2 * sensor.veil, sensor.noise.min(0.008));
    }
    if chance.odds(0.07) {
        let lamps = [vec3(1.0, 0.3, 0.12), vec3(1.0, 0.3, 0.9), vec3(1.0, 0.8, 0.25)];
        sensor.gain *= lamps[chance.count(0..lamps.len())].powf(chance.within(0.5..1.3));
    }
    if chance.odds(0.45) {
        // Phones add contrast, and crush the shadows.
        (sensor.gamma, sensor.veil) =
            (chance.within(0.5..0.85), -chance.sometimes(0.4, 0.0..0.015) * sensor.gain.y);
        sensor.gain *= 1.15;
    }
    // Lines are far thinner than holes, and a photo that has lost them shows no board.
    sensor.blur = sensor.blur.min(0.35 + 0.04 * scale);
    sensor.shake *= 0.6;
    sensor.saturation *= chance.within(0.9..1.25);
    sensor
}
