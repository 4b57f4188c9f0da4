//! The stones: how they look, and where each one lies.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::{Goban, Position};
use crate::{
    Chance,
    paint::{self, difference, hsv},
    texture::{hash, noise},
};

/// No stone lies further from its point than this, or a person could not say which it is on.
const FURTHEST: f32 = 0.38;

/// A set of stones, and how carefully it was laid.
#[derive(Clone, Debug)]
pub struct Stones {
    /// Black and white.
    pub colours: [Vec3; 2],
    /// How far stones typically lie from their points.
    pub sloppiness: f32,
    /// How many bowls stand beside the board.
    pub bowls: usize,
    /// How many stones lie around it.
    pub loose: usize,
    radius: f32,
    /// Half of a stone's thickness, and how far above the board its middle is.
    half_height: f32,
    lift: f32,
    /// How much single stones differ in shade.
    variation: f32,
    pub(super) finish: Finish,
    seed: u64,
}

/// What a stone's surface does with light.
#[derive(Clone, Debug)]
pub(super) enum Finish {
    Solid {
        gloss: f32,
        roughness: f32,
        translucency: f32,
    },
    /// As a program draws it. `marks` is the share of stones with a number or a symbol.
    Drawn {
        outline: f32,
        shading: f32,
        stripes: f32,
        marks: f32,
    },
}

/// A stone, a bowl or a lid: a spheroid about the vertical.
#[derive(Clone, Debug)]
pub(super) struct Spheroid {
    pub centre: Vec3,
    pub radii: Vec3,
    pub colour: Vec3,
    /// Decides its marks.
    pub key: i32,
}

impl Default for Stones {
    fn default() -> Self {
        Self {
            colours: [Vec3::splat(0.015), Vec3::splat(0.85)],
            sloppiness: 0.04,
            bowls: 0,
            loose: 0,
            radius: 0.48,
            half_height: 0.19,
            lift: 0.19,
            variation: 0.03,
            finish: Finish::Solid { gloss: 0.5, roughness: 0.2, translucency: 0.2 },
            seed: 0,
        }
    }
}

impl Stones {
    /// Slate and shell, glass, plastic, or the small flat ones of a magnetic set.
    pub(super) fn random(chance: &mut Chance) -> Self {
        let is_flat = chance.odds(0.4);
        let half_height =
            if is_flat { chance.within(0.15..0.34) } else { chance.within(0.12..0.23) };
        let black = hsv(chance, 90.0..280.0, 0.0..0.35, 0.05..0.24);
        let white = match chance.count(0..10) {
            0..=2 => hsv(chance, 35.0..90.0, 0.05..0.28, 0.82..1.0),
            // Milky glass is often darker than the board.
            3 => hsv(chance, 20.0..60.0, 0.03..0.3, 0.62..0.82),
            _ => hsv(chance, 0.0..360.0, 0.0..0.07, 0.82..1.0),
        };
        Self {
            colours: [black, white],
            sloppiness: chance.within(0.02..0.17),
            bowls: if chance.odds(0.3) { chance.count(1..5) } else { 0 },
            loose: if chance.odds(0.3) { chance.count(1..40) } else { 0 },
            radius: if chance.odds(0.25) {
                chance.within(0.33..0.45)
            } else {
                chance.within(0.44..0.52)
            },
            half_height,
            lift: if is_flat { 0.15 * half_height } else { half_height },
            variation: chance.scale(0.02..0.2),
            finish: Finish::Solid {
                gloss: chance.scale(0.12..2.5),
                roughness: chance.scale(0.04..0.8),
                translucency: chance.within(0.0..0.6),
            },
            seed: chance.seed(),
        }
    }

    /// The stones of a diagram on a ground of this colour.
    pub(super) fn drawn(chance: &mut Chance, ground: Vec3) -> Self {
        let colours = [chance.sometimes(0.5, 0.0..0.4), 1.0 - chance.sometimes(0.5, 0.0..0.16)]
            .map(|value| Vec3::splat(value.powf(paint::GAMMA)));
        let needs_outline = difference(colours[1], ground) < 0.25;
        let shading = chance.sometimes(if needs_outline { 0.15 } else { 0.6 }, 0.2..1.0);
        let half_height = if shading > 0.0 { chance.scale(0.01..0.15) } else { 0.005 };
        Self {
            colours,
            sloppiness: chance.sometimes(0.15, 0.0..0.05),
            radius: chance.within(0.4..0.5),
            half_height,
            lift: half_height,
            variation: 0.0,
            finish: Finish::Drawn {
                outline: chance.sometimes(if needs_outline { 1.0 } else { 0.5 }, 0.025..0.08),
                shading,
                stripes: chance.sometimes(0.4, 0.0..0.3) * shading,
                marks: [0.0, 0.03, 0.2, 1.0][chance.count(0..4)],
            },
            seed: chance.seed(),
            ..Self::default()
        }
    }

    /// Everything that stands on the board or beside it.
    pub(super) fn lay(&self, goban: &Goban, position: &Position) -> Vec<Spheroid> {
        let chance = &mut Chance::new(self.seed);
        let mut laid = self.on_points(goban, position);
        for _ in 0..self.bowls {
            self.add_bowl(goban, chance, &mut laid);
        }
        let mut heap = beside(goban, chance, 1.0);
        for _ in 0..self.loose {
            if chance.odds(0.2) {
                let clearance = chance.within(0.0..2.5);
                heap = beside(goban, chance, clearance);
            }
            let place = heap + chance.offset(2.5);
            let past_lines = place.min(goban.lines.as_vec2() - 1.0 - place).min_element() < -0.95;
            let point = goban.point(place);
            if past_lines
                && laid.iter().all(|other| other.centre.xy().distance(point) > 1.9 * self.radius)
            {
                let floor = if goban.distance(place) < 0.0 { 0.0 } else { goban.thickness };
                laid.push(self.stone(point.extend(floor), chance.odds(0.5), chance.seed() as i32));
            }
        }
        laid
    }

    /// A stone's slip depends on its place alone, so it stays put as a film goes on.
    fn on_points(&self, goban: &Goban, position: &Position) -> Vec<Spheroid> {
        let origin = (self.seed % 1000) as f32;
        let key = |place: Vec2| (self.seed as i32 >> 12) + (place.x + 64.0 * place.y) as i32;
        let slip = |place: Vec2| {
            let own = vec2(
                hash(key(place), 1) + hash(key(place), 2),
                hash(key(place), 3) + hash(key(place), 4),
            );
            let careless = if hash(key(place), 5) > 0.88 { 2.2 } else { 1.0 };
            // Stones are as wide as the pitch, so neighbours push each other the same way.
            let shared = vec2(noise(origin + 0.4 * place), noise(0.4 * place - origin));
            (self.sloppiness * (careless * own + shared)).clamp_length_max(FURTHEST)
        };
        let homes: Vec<Vec2> = position.stones().map(|(place, _)| goban.point(place)).collect();
        let mut points: Vec<Vec2> =
            position.stones().map(|(place, _)| goban.point(place + slip(place))).collect();
        // Stones come row by row, so a stone's earlier neighbours are within a row of it.
        let reach = position.lines().x as usize + 1;
        for _ in 0..3 {
            for one in 0..points.len() {
                for other in one.saturating_sub(reach)..one {
                    let apart = points[one] - points[other];
                    let overlap = (2.0 * self.radius).min(0.98) - apart.length();
                    if overlap > 0.0 {
                        let push = apart.normalize_or_zero() * overlap / 2.0;
                        points[one] += push;
                        points[other] -= push;
                    }
                }
            }
        }
        let stone = |((place, is_white), (home, point)): ((Vec2, bool), (Vec2, Vec2))| {
            self.stone(
                (home + (point - home).clamp_length_max(FURTHEST)).extend(0.0),
                is_white,
                key(place),
            )
        };
        position.stones().zip(homes.into_iter().zip(points)).map(stone).collect()
    }

    fn stone(&self, foot: Vec3, is_white: bool, key: i32) -> Spheroid {
        let shade = 1.0 - self.variation * hash(key, 6).abs() * Vec3::new(0.8, 0.9, 1.3);
        let radius = self.radius * (1.0 + 0.15 * self.variation * hash(key, 7));
        Spheroid {
            centre: foot - Vec3::Z * self.lift,
            radii: Vec3::new(radius, radius, self.half_height),
            colour: self.colours[usize::from(is_white)] * shade,
            key,
        }
    }

    fn add_bowl(&self, goban: &Goban, chance: &mut Chance, laid: &mut Vec<Spheroid>) {
        let radius = chance.within(2.2..3.2);
        let clearance = radius + chance.within(0.2..2.0);
        let centre =
            goban.point(beside(goban, chance, clearance)).extend(goban.thickness.min(1.0) - 0.5);
        let colour =
            if chance.odds(0.7) { paint::wood(chance) * 0.4 } else { paint::household(chance) };
        laid.push(Spheroid { centre, radii: Vec3::new(radius, radius, 0.5), colour, key: 0 });
        let is_white = chance.odds(0.5);
        for _ in 0..if chance.odds(0.6) { 60 } else { chance.count(0..12) } {
            let offset = chance.direction() * chance.within(0.0..1.0).sqrt() * (radius - 0.9);
            laid.push(self.stone(
                centre + offset.extend(chance.within(-0.9..-0.45)),
                is_white,
                chance.seed() as i32,
            ));
        }
    }
}

/// A place so far off one of the board's edges.
fn beside(goban: &Goban, chance: &mut Chance, clearance: f32) -> Vec2 {
    let direction = chance.direction();
    let on_square = direction / direction.abs().max_element();
    (goban.lines - 1).as_vec2() / 2.0 + on_square * (goban.half_size() + clearance)
}
