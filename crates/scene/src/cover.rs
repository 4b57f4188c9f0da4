//! Things that get between the camera and the board.

use glam::{Vec2, Vec3, vec2};

use crate::{
    Chance, paint,
    texture::{noise, ramp, rounded_box},
};

/// A hand with its arm, or a household object, right in front of the board's face.
#[derive(Clone, Debug)]
pub struct Cover {
    /// The point of the face that it is centred on.
    pub centre: Vec2,
    /// The way that the fingers point.
    facing: Vec2,
    parts: Vec<Part>,
    mottle: Vec2,
}

#[derive(Clone, Debug)]
struct Part {
    centre: Vec2,
    turn: Vec2,
    half: Vec2,
    rounding: f32,
    colour: Vec3,
}

impl Cover {
    /// A hand that reaches in from any side.
    pub fn hand(chance: &mut Chance, centre: Vec2) -> Self {
        let (colour, size) = (paint::skin(chance), chance.within(0.8..1.4));
        let part = |centre: Vec2, turn: Vec2, half: Vec2, colour: Vec3| Part {
            centre: centre * size,
            turn,
            half: half * size,
            rounding: half.min_element() * size * 0.9,
            colour,
        };
        let arm = if chance.odds(0.5) { colour } else { paint::household(chance) };
        let mut parts = vec![
            part(Vec2::ZERO, Vec2::X, vec2(1.2, 1.05), colour),
            part(vec2(-7.0, 0.0), Vec2::X, vec2(6.3, 0.85), arm),
        ];
        for finger in [-1.5, -0.5, 0.5, 1.5] {
            let along = Vec2::from_angle(finger * chance.within(0.0..0.25));
            let length = chance.within(0.4..1.2);
            let knuckle = vec2(0.8, finger * 0.52);
            parts.push(part(knuckle + along * length, along, vec2(length + 0.1, 0.25), colour));
        }
        Self { centre, facing: chance.direction(), parts, mottle: vec2(1.2, 0.2) }
    }

    /// The same, with the fingers pointing roughly down.
    #[must_use]
    pub fn reaching_down(self, chance: &mut Chance) -> Self {
        Self { facing: Vec2::Y.rotate(Vec2::from_angle(chance.around(1.0))), ..self }
    }

    /// A box, a cup, a sheet of paper or the like.
    pub fn object(chance: &mut Chance, centre: Vec2) -> Self {
        let parts = (0..chance.count(1..4)).map(|_| {
            let half = vec2(chance.scale(0.6..3.5), chance.scale(0.5..1.8));
            Part {
                centre: chance.offset(1.0),
                turn: Vec2::from_angle(chance.around(0.3)),
                half,
                rounding: half.min_element() * chance.within(0.0..1.0),
                colour: paint::household(chance),
            }
        });
        let parts = parts.collect();
        let mottle = vec2(chance.scale(0.5..6.0), chance.sometimes(0.6, 0.0..0.5));
        Self { centre, facing: chance.direction(), parts, mottle }
    }

    /// The cover's colour at a point of the face, if it hides that point.
    pub fn colour_at(&self, point: Vec2) -> Option<Vec3> {
        let unturn = |by: Vec2, at: Vec2| vec2(by.x, -by.y).rotate(at);
        let local = unturn(self.facing, point - self.centre);
        self.parts.iter().find_map(|part| {
            let depth =
                -rounded_box(unturn(part.turn, local - part.centre), part.half, part.rounding);
            (depth > 0.0).then(|| {
                let roundness = 0.6 + 0.4 * ramp(depth / (0.02 + 0.5 * part.rounding));
                part.colour * roundness * (1.0 + self.mottle.y * noise(local * self.mottle.x))
            })
        })
    }
}
