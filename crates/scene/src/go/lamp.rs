//! The lamps that shape the stones and cast their shadows.

use glam::{Vec2, Vec3, vec3};

use crate::{
    Chance,
    texture::{hump, noise, ramp},
};

/// A lamp or a window.
#[derive(Clone, Debug)]
pub(super) struct Lamp {
    /// A unit vector.
    pub towards: Vec3,
    /// What it adds to a level surface.
    pub colour: Vec3,
    /// Its angular radius, which softens shadows and widens highlights.
    pub size: f32,
}

/// All the light on a board. On a level surface it sums to about one.
#[derive(Clone, Debug)]
pub(super) struct Lamps {
    pub all: Vec<Lamp>,
    pub ambient: Vec3,
    /// The gain in patches of sun or shade, their frequency, and how sharp their edges are.
    dapple: (Vec3, Vec2, f32),
    origin: Vec2,
}

impl Default for Lamps {
    fn default() -> Self {
        let towards = vec3(-0.4, -0.4, -1.0).normalize();
        Self {
            all: vec![Lamp { towards, colour: Vec3::splat(0.45), size: 0.25 }],
            ambient: Vec3::splat(0.55),
            dapple: (Vec3::ONE, Vec2::ZERO, 0.0),
            origin: Vec2::ZERO,
        }
    }
}

impl Lamps {
    pub fn random(chance: &mut Chance) -> Self {
        let (ambient, count) = (chance.scale(0.07..0.9), [1, 1, 1, 2, 2, 4][chance.count(0..6)]);
        let lamp = |_| Lamp {
            towards: (chance.direction() * chance.scale(0.1..2.6)).extend(-1.0).normalize(),
            colour: chance.tint(0.2) * (1.0 - ambient) / count as f32,
            size: chance.scale(0.06..0.6),
        };
        let all = (0..count).map(lamp).collect();
        let gain =
            if chance.odds(0.2) { chance.tint(0.2) * chance.scale(0.35..3.0) } else { Vec3::ONE };
        let frequency = Vec2::new(chance.scale(0.1..0.9), chance.scale(0.1..0.9));
        Self {
            all,
            ambient: chance.tint(0.15) * ambient,
            dapple: (gain, frequency, chance.scale(1.5..20.0)),
            origin: chance.offset(300.0),
        }
    }

    pub fn clear_dapple(&mut self) {
        self.dapple.0 = Vec3::ONE;
    }

    /// The gain that patches of sun or shade give a point.
    pub fn dapple_at(&self, point: Vec2) -> Vec3 {
        let (gain, frequency, sharpness) = self.dapple;
        if gain == Vec3::ONE {
            return gain;
        }
        Vec3::ONE
            .lerp(gain, ramp(0.5 + sharpness * (noise(self.origin + point * frequency) - 0.35)))
    }

    /// The light that a matt surface takes in.
    pub fn diffuse(&self, normal: Vec3) -> Vec3 {
        let from = |lamp: &Lamp| {
            let facing = (normal.dot(lamp.towards) + lamp.size) / (lamp.size - lamp.towards.z);
            lamp.colour * facing.clamp(0.0, 1.6)
        };
        self.all.iter().map(from).sum::<Vec3>() + self.ambient * (0.7 - 0.3 * normal.z)
    }

    /// The lamps' image in a surface that mirrors this direction, blurred by its roughness.
    pub fn highlight(&self, mirrored: Vec3, roughness: f32) -> Vec3 {
        let of = |lamp: &Lamp| {
            let width = 1.5 * lamp.size + roughness;
            lamp.colour * hump(mirrored.distance(lamp.towards) / width) * 0.12 / (width * width)
        };
        self.all.iter().map(of).sum()
    }
}
