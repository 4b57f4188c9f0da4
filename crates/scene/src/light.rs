//! Lamps, shadows and glare.

use glam::{Vec2, Vec3, vec2};

use crate::{
    Camera, Chance, Pixels,
    texture::{hump, ramp},
};

/// How a scene is lit.
#[derive(Clone, Debug)]
pub struct Light {
    /// The light on the board, beside that on the room. Backlight is under one, and flash over.
    pub on_board: Vec3,
    /// Reflections of lamps on the face: the centre, the radius and the strength of each.
    pub glare: Vec<(Vec2, f32, f32)>,
    /// Towards the lamp, as a step across the face for each step out of it.
    pub(crate) towards: Vec2,
    /// The share of light that comes from all around, and so reaches into shadows.
    pub(crate) ambient: f32,
    pub(crate) softness: f32,
    /// The gain, in stops for each channel, from the photo's centre to its edge along `across`.
    falloff: Vec3,
    across: Vec2,
    shadow: Option<Shadow>,
}

/// The shadow of something out of view, with a straight edge.
#[derive(Clone, Debug)]
struct Shadow {
    normal: Vec2,
    offset: f32,
    blur: f32,
    darkness: Vec3,
}

impl Default for Light {
    fn default() -> Self {
        Self {
            on_board: Vec3::ONE,
            glare: Vec::new(),
            towards: vec2(-0.3, -0.6),
            ambient: 0.6,
            softness: 0.08,
            falloff: Vec3::ZERO,
            across: Vec2::X,
            shadow: None,
        }
    }
}

impl Light {
    /// Daylight, a lamp, a window behind the board or a flash.
    pub fn random(chance: &mut Chance) -> Self {
        let (gain, slant) = match chance.count(0..10) {
            0..=1 => (chance.scale(0.15..0.6), 1.5),
            2 => (chance.scale(1.2..2.2), 0.15),
            _ => (chance.scale(0.7..1.25), 1.5),
        };
        let glares = if chance.odds(0.3) { chance.count(1..4) } else { 0 };
        Self {
            on_board: chance.tint(0.15) * gain,
            glare: (0..glares)
                .map(|_| (chance.offset(5.0), chance.scale(0.6..5.0), chance.scale(0.03..0.55)))
                .collect(),
            towards: chance.offset(slant) - vec2(0.0, 0.3 * slant),
            ambient: chance.within(0.25..0.9),
            softness: chance.scale(0.02..0.25),
            falloff: chance.tint(0.3) * chance.sometimes(0.8, 0.0..1.1),
            across: chance.direction(),
            shadow: chance.odds(0.2).then(|| Shadow {
                normal: chance.direction(),
                offset: chance.around(4.0),
                blur: chance.scale(0.1..3.0),
                darkness: (chance.tint(0.15) * chance.within(0.3..0.8)).min(Vec3::ONE),
            }),
        }
    }

    /// Keeps the lamp where it is, but without glare, shadows or uneven light.
    pub(crate) fn even_out(&mut self) {
        *self = Self { towards: self.towards, softness: self.softness, ..Self::default() };
    }

    /// A surface's colour, given its tilt from the face and the share of the lamp that it sees.
    pub(crate) fn reflect(&self, (colour, tilt): (Vec3, Vec2), gloss: f32, lit: f32) -> Vec3 {
        let facing =
            ((1.0 + tilt.dot(self.towards)) / (1.0 + tilt.length_squared()).sqrt()).clamp(0.0, 1.6);
        let mirror_tilt = self.towards * 0.4 + self.across * 0.25;
        let highlight =
            hump(tilt.distance(mirror_tilt) * 3.0) * tilt.length_squared().min(0.1) * 10.0;
        let diffuse = self.ambient + (1.0 - self.ambient) * facing * lit;
        (colour * diffuse + gloss * highlight * lit) * self.on_board
    }

    pub(crate) fn glare_at(&self, point: Vec2) -> f32 {
        self.glare
            .iter()
            .map(|&(centre, radius, strength)| strength * hump(point.distance(centre) / radius))
            .sum()
    }

    /// Applies the unevenness that falls on board and room alike.
    pub(crate) fn shade(&self, camera: &Camera, pixels: &mut Pixels) {
        let centre = camera.size.as_vec2() / 2.0;
        for (y, row) in pixels.chunks_mut(camera.size.x as usize).enumerate() {
            for (x, pixel) in row.iter_mut().enumerate() {
                let offset = vec2(x as f32, y as f32) - centre;
                let stops = self.falloff * (offset.dot(self.across) / centre.max_element());
                // (1 + s ln2 / 2)² is close enough to 2^s, and much quicker.
                let root = (1.0 + 0.35 * stops).max(Vec3::splat(0.3));
                *pixel *= root * root;
                if let Some(shadow) = &self.shadow {
                    let into =
                        (offset - camera.shift).dot(shadow.normal) / camera.scale - shadow.offset;
                    *pixel *= Vec3::ONE.lerp(shadow.darkness, ramp(0.5 + into / shadow.blur));
                }
            }
        }
    }
}
