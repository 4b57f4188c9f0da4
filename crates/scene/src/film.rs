//! A whole game as a camera would film it.

use std::{ops::Range, time::Duration};

use boardlens_connect4::Column;
use glam::{UVec2, Vec2, Vec3, vec2};
use image::RgbImage;

use crate::{Chance, Cover, Falling, Hardship, Light, Pixels, Scene, game::random_game, paint};

/// The frames of a game, with hands, falling discs, bumps, noise and changing light.
pub struct Film {
    /// The columns played. Player 0 begins.
    pub moves: Vec<Column>,
    /// For each move, when its disc came to rest.
    pub landings: Vec<Duration>,
    /// Each frame's scene, and whether it holds anything that the one before did not.
    frames: Vec<(Scene, bool)>,
}

impl Film {
    /// The time from one frame to the next.
    pub const FRAME: Duration = Duration::from_millis(100);

    /// A random game of twenty moves or more, on a board of any make, in any room, seen from up to
    /// 40° aside and above. Sets whose discs cannot be told from the room are passed over.
    pub fn random(seed: u64) -> Self {
        let chance = &mut Chance::new(seed);
        let scene = std::iter::repeat_with(|| stage(chance.seed())).flatten().next();
        let moves = std::iter::repeat_with(|| random_game(chance)).find(|moves| moves.len() >= 20);
        Self::of(
            scene.unwrap_or_else(|| Scene::new(&Default::default())),
            moves.unwrap_or_default(),
            chance,
        )
    }

    /// These moves in this scene, whose board is emptied first.
    pub fn of(mut scene: Scene, moves: Vec<Column>, chance: &mut Chance) -> Self {
        scene.discs.columns.iter_mut().for_each(Vec::clear);
        let mut crew = Crew { home: scene.clone(), scene, chance, frames: Vec::new() };
        crew.shoot();
        crew.hold(7);
        let landings =
            (0..).zip(&moves).map(|(number, &column)| crew.play(number % 2, column)).collect();
        crew.hold(12);
        Self { moves, landings, frames: crew.frames }
    }

    /// The same film, but now and then somebody in a shirt of any colour stands behind the board.
    #[must_use]
    pub fn with_onlookers(mut self, seed: u64) -> Self {
        let (chance, mut start) = (&mut Chance::new(seed), 0);
        loop {
            start += chance.count(20..80);
            let (length, shirt) = (chance.count(3..30), paint::household(chance));
            let Some(visit) = self.frames.get_mut(start..=start + length) else { return self };
            visit[..length].iter_mut().for_each(|(scene, _)| scene.room.shirt = Some(shirt));
            (visit[0].1, visit[length].1) = (true, true);
            start += length;
        }
    }

    /// The last frame's scene, which holds the final board.
    pub fn ending(&self) -> &Scene {
        &self.frames[self.frames.len() - 1].0
    }

    /// Each frame, with its time.
    pub fn frames(&self) -> impl Iterator<Item = (Duration, RgbImage)> {
        let mut light = Pixels::new();
        (0..).zip(&self.frames).map(move |(number, (scene, is_new))| {
            if *is_new {
                light = scene.trace();
            }
            (Film::FRAME * number, scene.sensor.develop(&light, scene.camera.size))
        })
    }
}

/// A scene in which every disc can be told from the holes, wherever it lands.
fn stage(seed: u64) -> Option<Scene> {
    let (mut scene, chance) = (Scene::random(seed, 40.0, 40.0), &mut Chance::new(!seed));
    scene.ease(Hardship::Small, chance);
    let camera = &mut scene.camera;
    (camera.size, camera.roll, camera.stretch) = (UVec2::new(320, 240), chance.around(8.0), 1.0);
    camera.frame(scene.board.as_ref()?, 20.0..30.0, chance);
    // Room for the bumps.
    (camera.scale, camera.shift) = (camera.scale * 0.9, camera.shift * 0.5);
    scene.shows_every_disc().then_some(scene)
}

struct Crew<'a> {
    scene: Scene,
    /// The scene at the start, from which bumps and light never stray far.
    home: Scene,
    chance: &'a mut Chance,
    frames: Vec<(Scene, bool)>,
}

impl Crew<'_> {
    fn shoot(&mut self) {
        self.expose(true);
    }

    fn hold(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.expose(false));
    }

    fn pause(&mut self, frames: Range<usize>) {
        let frames = self.chance.count(frames);
        self.hold(frames);
    }

    fn expose(&mut self, is_new: bool) {
        let mut scene = self.scene.clone();
        scene.sensor.noise_seed = self.chance.seed() as i32;
        scene.sensor.gain *= self.chance.scale(0.98..1.02);
        self.frames.push((scene, is_new));
    }

    /// One move, and perhaps a disturbance before it. Returns when the disc came to rest.
    fn play(&mut self, player: usize, column: Column) -> Duration {
        match self.chance.count(0..24) {
            0..=1 => self.reach_across(),
            2 => self.bump(),
            3 => self.change_light(),
            _ => {}
        }
        let x = column.index() as i32;
        let rows = self.scene.board.as_ref().map_or(0, |board| board.holes.y);
        let landing = (rows - 1) as f32 - self.scene.discs.columns[column.index()].len() as f32;
        let slot =
            self.scene.board.as_ref().map_or(Vec2::ZERO, |board| board.point(vec2(x as f32, 0.0)));
        let above = slot - vec2(self.chance.around(0.6), self.chance.within(1.2..2.8));
        self.scene.cover = Some(Cover::hand(self.chance, above).reaching_down(self.chance));
        // The disc is held in the slot, and then falls.
        for (row, smear) in [
            (-0.7, 0.0),
            (self.chance.within(-0.5..landing.max(0.1) - 0.4), self.chance.within(0.2..1.5)),
        ] {
            self.scene.discs.falling = Some(Falling { player, column: x, row, smear });
            self.shoot();
        }
        self.scene.discs.falling = None;
        self.scene.discs.columns[column.index()].push(player);
        let landed = Film::FRAME * self.frames.len() as u32;
        if self.chance.odds(0.3) {
            self.shoot();
        }
        self.scene.cover = None;
        self.shoot();
        self.pause(4..8);
        landed
    }

    /// A hand comes in front of the board, and may rest there.
    fn reach_across(&mut self) {
        let (centre, drift) = (self.chance.offset(3.0), self.chance.offset(1.0));
        let mut hand = Cover::hand(self.chance, centre);
        for _ in 0..2 {
            hand.centre += drift;
            self.scene.cover = Some(hand.clone());
            self.shoot();
        }
        self.pause(0..14);
        self.scene.cover = None;
        self.shoot();
    }

    /// The camera is knocked, by up to about a pitch.
    fn bump(&mut self) {
        let (home, camera) = (&self.home.camera, &mut self.scene.camera);
        let step = home.shift + self.chance.offset(0.5 * home.scale) - camera.shift;
        (camera.roll, camera.yaw) =
            (home.roll + self.chance.around(3.0), home.yaw + self.chance.around(4.0));
        for shake in [step / 2.0, Vec2::ZERO] {
            self.scene.camera.shift += step / 2.0;
            self.scene.sensor.shake = shake;
            self.shoot();
        }
        self.hold(3);
    }

    /// A lamp is switched or a shadow falls, and the camera's exposure follows.
    fn change_light(&mut self) {
        self.scene.light = Light::random(self.chance);
        self.scene.light.glare.clear();
        self.scene.light.on_board = Vec3::splat(self.chance.scale(0.7..1.3));
        let gain = self.home.sensor.gain * self.chance.tint(0.12) * self.chance.scale(0.5..1.3);
        self.shoot();
        for _ in 0..3 {
            self.scene.sensor.gain = self.scene.sensor.gain.lerp(gain, 0.6);
            self.hold(1);
        }
    }
}
