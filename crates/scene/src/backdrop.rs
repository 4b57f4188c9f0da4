//! Large things that stand right behind the board, and so fill whole rows or patches of its holes.

use glam::{Vec2, Vec3, vec2};

use crate::{
    Board, Chance, paint,
    texture::{noise, ramp, rounded_box, wave},
};

/// Longer than any view.
const ENDLESS: f32 = 50.0;

/// A slanted rectangle, as it is seen against the board's face.
#[derive(Clone, Debug)]
pub(crate) struct Backdrop {
    centre: Vec2,
    along: Vec2,
    half: Vec2,
    blur: f32,
    /// They are mixed by noise of this frequency.
    colours: [Vec3; 2],
    frequency: Vec2,
    /// The distance between a window's dark bars; zero for none.
    bars: f32,
}

impl Backdrop {
    /// Something of this colour behind a few holes.
    pub fn patch(chance: &mut Chance, colour: Vec3) -> Self {
        Self {
            centre: chance.offset(4.5),
            along: Vec2::from_angle(chance.around(0.6)),
            half: vec2(chance.scale(0.4..2.0), chance.scale(0.4..2.5)),
            blur: chance.scale(0.02..0.2),
            colours: [colour, colour * chance.within(0.4..1.0)],
            frequency: Vec2::splat(chance.scale(0.3..2.0)),
            bars: 0.0,
        }
    }

    /// A surface from some height down, or a band such as a shelf or a rail.
    pub fn table(chance: &mut Chance, board: &Board, draw: impl Fn(&mut Chance) -> Vec3) -> Self {
        let rows = if chance.odds(0.5) { 1.0 } else { chance.count(1..6) as f32 };
        let top = board.lattice_size().y / 2.0 - rows * board.row_pitch + chance.around(0.5);
        let depth = if chance.odds(0.75) { ENDLESS } else { chance.within(0.3..1.1) };
        let colour = draw(chance);
        Self {
            centre: vec2(0.0, top + depth),
            along: Vec2::from_angle(if depth < ENDLESS { chance.around(0.1) } else { 0.0 }),
            half: vec2(ENDLESS, depth),
            colours: [colour, colour * chance.within(0.5..1.0)],
            frequency: vec2(chance.scale(0.05..0.6), chance.scale(0.2..2.0)),
            ..Self::patch(chance, colour)
        }
    }

    /// A part of the set that shows in the bottom row: the slider, its tab, or the rim of a tray.
    pub fn fitting(chance: &mut Chance, board: &Board) -> Self {
        let is_tab = chance.odds(0.5);
        let across = [0.0, 0.0, -3.0, 3.0][chance.count(0..4)] + chance.around(0.3);
        let top = board.lattice_size().y / 2.0 - board.row_pitch * chance.within(0.3..1.15);
        let colour = board.colour * chance.tint(0.15) * chance.scale(0.2..1.3);
        Self {
            centre: vec2(across, top + 1.0),
            along: Vec2::from_angle(if is_tab { chance.around(0.3) } else { 0.0 }),
            half: vec2(if is_tab { chance.within(0.25..0.7) } else { ENDLESS }, 1.0),
            ..Self::patch(chance, colour)
        }
    }

    /// Bright sky, with trees or houses in it.
    pub fn window(chance: &mut Chance) -> Self {
        let sky = chance.tint(0.15) * chance.scale(0.9..3.5);
        let view = paint::household(chance) * chance.scale(0.5..2.5);
        Self {
            along: Vec2::from_angle(chance.around(0.25)),
            half: vec2(chance.scale(2.0..12.0), chance.scale(2.0..12.0)),
            colours: [sky, if chance.odds(0.6) { view } else { sky }],
            bars: chance.sometimes(0.6, 1.5..7.0),
            ..Self::patch(chance, sky)
        }
    }

    /// What is seen at this point of the face, where without it there would be `behind`.
    pub fn over(&self, point: Vec2, behind: Vec3) -> Vec3 {
        let offset = point - self.centre;
        let local = vec2(offset.dot(self.along), self.along.perp_dot(offset));
        let opacity = ramp(0.5 - rounded_box(local, self.half, 0.0) / self.blur);
        if opacity == 0.0 {
            return behind;
        }
        let at = local * self.frequency + 70.0;
        let mix = ramp(0.5 + 0.7 * noise(at) + 0.3 * noise(at * 3.1));
        let is_bar = self.bars > 0.0 && wave(local.x / self.bars) > 0.9;
        let colour = self.colours[0].lerp(self.colours[1], mix) * if is_bar { 0.05 } else { 1.0 };
        behind.lerp(colour, opacity)
    }
}
