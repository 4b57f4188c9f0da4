//! The background: a heap of shapes at every scale, which has the statistics of a cluttered room.

use glam::{Vec2, Vec3, vec2};

use crate::{
    Board, Camera, Chance, Discs, Pixels,
    paint::{self, difference, from_srgb},
    texture::{floor, hash, noise, ramp, rounded_box, wave},
};

/// What lies behind and around the board.
#[derive(Clone, Debug)]
pub struct Room {
    /// The colour behind everything.
    pub wall: Vec3,
    /// How many things there are, for each hundred square pitches of the view.
    pub clutter: f32,
    /// The colour of a sheet behind the board, and how far behind.
    pub backing: Option<(Vec3, f32)>,
    /// Colours that some of the things share with the discs or the frame, to mislead.
    pub decoys: Vec<Vec3>,
    /// The colour of someone's shirt, right behind the board.
    pub shirt: Option<Vec3>,
    /// Decides what the things are, and where.
    pub seed: u64,
}

impl Default for Room {
    fn default() -> Self {
        let wall = from_srgb([196, 194, 188]);
        Self { wall, clutter: 0.0, backing: None, decoys: Vec::new(), shirt: None, seed: 0 }
    }
}

impl Room {
    /// Any room, from a white sweep to a crowded workshop.
    pub fn random(chance: &mut Chance, board: &Board, discs: &Discs) -> Self {
        let game_colours = [discs.colours[0], discs.colours[1], board.colour];
        // A plain surface in the very colour of the discs or the frame would defeat a person too.
        let distinct = |chance: &mut Chance, draw: fn(&mut Chance) -> Vec3| loop {
            let colour = draw(chance);
            if game_colours.iter().all(|&other| difference(colour, other) > 0.25) {
                break colour;
            }
        };
        let backing = chance.odds(0.24).then(|| {
            let draw = if chance.odds(0.3) { paint::any_colour } else { paint::household };
            (distinct(chance, draw), chance.scale(0.02..1.5))
        });
        let mut decoys = Vec::new();
        if chance.odds(0.35) {
            decoys = game_colours.to_vec();
        }
        let shirt = chance.odds(0.12).then(|| {
            discs.colours[chance.count(0..2)] * chance.tint(0.5) * chance.within(0.3..0.8)
        });
        let clutter = if chance.odds(0.12) { 0.0 } else { chance.scale(3.0..90.0) };
        let mut wall = distinct(chance, paint::household);
        if chance.odds(0.08) && discs.colours.iter().all(|colour| colour.min_element() < 0.4) {
            wall = Vec3::splat(1.3);
        }
        Self { wall, clutter, backing, decoys, shirt, seed: chance.seed() }
    }

    pub(crate) fn paint(&self, camera: &Camera) -> Pixels {
        let chance = &mut Chance::new(self.seed);
        let (size, pitch) = (camera.size.as_vec2(), camera.scale);
        let mut pixels = vec![self.wall; camera.size.element_product() as usize];
        let things = (self.clutter * size.element_product() / (100.0 * pitch * pitch)).min(600.0);
        let (upright, softness) = (chance.within(0.0..3.2), chance.scale(0.01..0.25) * pitch);
        for index in 0..things as usize {
            // Large things go first, so that they do not bury the small ones.
            let extent = pitch * chance.scale(3.0..12.0) / (1.0 + index as f32 * 9.0 / things);
            let centre = vec2(chance.within(0.0..size.x), chance.within(0.0..size.y));
            let mut thing = Thing::random(chance, centre, extent, pitch, upright);
            if !self.decoys.is_empty() && chance.odds(0.12) {
                let colour = self.decoys[chance.count(0..self.decoys.len())];
                thing.colour = colour * chance.tint(0.35) * chance.within(0.4..1.0);
                if chance.odds(0.5) {
                    thing.half =
                        vec2(1.0, chance.within(0.3..1.0)) * pitch * chance.within(0.25..0.5);
                    thing.rounding = thing.half.y;
                }
            }
            thing.draw(&mut pixels, camera, softness.max(1.0));
        }
        if let Some(colour) = self.shirt {
            let centre = size / 2.0 + camera.shift + chance.offset(4.0 * pitch);
            let half = vec2(chance.within(1.5..5.0), chance.within(1.5..5.0)) * pitch;
            let shirt = Thing::random(chance, centre, pitch, pitch, upright);
            let frequency = vec2(chance.scale(0.3..2.5), chance.scale(0.2..1.0)) / pitch;
            let (pattern, other) = (Pattern::Mottled, colour * chance.within(0.3..0.7));
            Thing { half, rounding: pitch, colour, other, pattern, frequency, ..shirt }.draw(
                &mut pixels,
                camera,
                softness.max(1.0),
            );
        }
        pixels
    }
}

#[derive(Clone, Copy)]
enum Pattern {
    Plain,
    Mottled,
    Striped,
    Chequered,
    /// Shelves, tiles, keys and window panes: lattices that are not the board.
    Panes,
    Speckled,
}

struct Thing {
    centre: Vec2,
    along: Vec2,
    half: Vec2,
    rounding: f32,
    colour: Vec3,
    other: Vec3,
    pattern: Pattern,
    frequency: Vec2,
    /// How its brightness changes for each pixel.
    shading: Vec2,
}

impl Thing {
    fn random(chance: &mut Chance, centre: Vec2, extent: f32, pitch: f32, upright: f32) -> Self {
        let thinness =
            if chance.odds(0.3) { chance.scale(0.02..0.2) } else { chance.within(0.3..1.0) };
        let half = vec2(extent / thinness.powf(0.3), extent * thinness);
        let aligned = upright + chance.count(0..2) as f32 * 1.57 + chance.around(0.1);
        let mut colour = paint::household(chance);
        if chance.odds(0.04) {
            colour = chance.tint(0.2) * 2.5;
        }
        let pattern = match chance.count(0..20) {
            0..=7 => Pattern::Plain,
            8..=13 => Pattern::Mottled,
            14..=15 => Pattern::Striped,
            16 => Pattern::Chequered,
            17 => Pattern::Panes,
            _ => Pattern::Speckled,
        };
        let stretch = if matches!(pattern, Pattern::Mottled) {
            chance.scale(0.1..1.0)
        } else {
            chance.scale(0.7..1.4)
        };
        Self {
            centre,
            along: if chance.odds(0.6) { Vec2::from_angle(aligned) } else { chance.direction() },
            half,
            rounding: half.min_element() * chance.sometimes(0.5, 0.2..1.6).min(1.0),
            colour,
            other: if chance.odds(0.6) {
                colour * chance.scale(0.3..1.2)
            } else {
                paint::household(chance)
            },
            pattern,
            frequency: vec2(stretch, 1.0) * chance.scale(0.5..5.0) / pitch,
            shading: chance.offset(0.7) / half.x,
        }
    }

    fn draw(&self, pixels: &mut Pixels, camera: &Camera, softness: f32) {
        let reach =
            self.along.abs() * self.half.x + self.along.perp().abs() * self.half.y + softness;
        let low = (self.centre - reach).as_uvec2();
        let high = (self.centre + reach).as_uvec2().min(camera.size);
        for y in low.y..high.y {
            for x in low.x..high.x {
                let offset = vec2(x as f32, y as f32) - self.centre;
                let local = vec2(offset.dot(self.along), self.along.perp_dot(offset));
                let opacity = 0.5 - rounded_box(local, self.half, self.rounding) / softness;
                if opacity > 0.0 {
                    let colour = self.colour.lerp(self.other, self.mix(local * self.frequency));
                    let pixel = &mut pixels[(y * camera.size.x + x) as usize];
                    let shade = (1.0 + self.shading.dot(offset)).max(0.1);
                    *pixel = pixel.lerp(colour * shade, opacity.min(1.0));
                }
            }
        }
    }

    /// How much of the second colour shows.
    fn mix(&self, at: Vec2) -> f32 {
        match self.pattern {
            Pattern::Plain => 0.0,
            Pattern::Mottled => 0.5 + 0.35 * noise(at) + 0.15 * noise(at * 3.1),
            Pattern::Striped => ramp(0.5 + 2.0 * wave(at.y)),
            Pattern::Chequered => ramp(0.5 + 8.0 * wave(at.x / 2.0) * wave(at.y / 2.0)),
            Pattern::Panes => {
                let pane = 0.8 + 0.2 * hash(floor(at.x), floor(at.y));
                pane * ramp(4.0 * (0.75 - wave(at.x).max(wave(at.y))))
            }
            Pattern::Speckled => ramp(4.0 * noise(at * 1.5)),
        }
    }
}
