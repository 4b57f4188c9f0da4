//! The frame: its shape, and the look of its face.

use boardlens_connect4::{COLUMNS, ROWS};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2};

use crate::{
    Chance,
    backdrop::Backdrop,
    paint::{self, from_srgb, hsv},
    texture::{floor, hump, noise, rounded_box},
};

/// A frame with a lattice of round holes.
#[derive(Clone, Debug)]
pub struct Board {
    /// Columns and rows.
    pub holes: IVec2,
    /// The frame's colour.
    pub colour: Vec3,
    /// The colour of four paper markers on the lattice's corners, if it has them.
    pub markers: Option<Vec3>,
    /// The share of light that passes through the frame.
    pub translucency: f32,
    pub(crate) row_pitch: f32,
    pub(crate) hole_radius: f32,
    /// From the face to the discs.
    pub(crate) recess: f32,
    /// From the face to the back.
    pub(crate) thickness: f32,
    /// How bright the inside is, beside the face.
    pub(crate) inside: f32,
    pub(crate) gloss: f32,
    pub(crate) stand: Stand,
    /// Half the height of the gaps that join the holes of the bottom row; zero for none.
    pub(crate) neck: f32,
    /// From the furthest to the nearest.
    pub(crate) backdrops: Vec<Backdrop>,
    /// Whether its shadow stays sharp on a distant wall, as in sunlight.
    pub(crate) casts_sharp_shadow: bool,
    margin: Vec2,
    rounding: f32,
    /// The width and the slope of the lip around each hole.
    lip: Vec2,
    /// How strongly the lines between columns and between rows show.
    ribs: Vec2,
    /// The radius of the studs between holes, and their brightness.
    studs: Vec2,
    grain: f32,
    grain_frequency: Vec2,
}

/// The legs, and the tray between them.
#[derive(Clone, Debug)]
pub(crate) struct Stand {
    pub colour: Vec3,
    pub leg_width: f32,
    pub height: f32,
    /// How far the tray reaches before and behind the frame.
    pub tray_depth: f32,
    /// The share of the tray that loose discs cover.
    pub loose_discs: f32,
}

impl Default for Board {
    fn default() -> Self {
        let colour = from_srgb([30, 76, 196]);
        Self {
            holes: ivec2(COLUMNS as i32, ROWS as i32),
            colour,
            markers: None,
            translucency: 0.0,
            row_pitch: 1.0,
            hole_radius: 0.38,
            recess: 0.04,
            thickness: 0.24,
            inside: 0.55,
            gloss: 0.1,
            stand: Stand { colour, leg_width: 0.3, height: 1.0, tray_depth: 0.0, loose_discs: 0.0 },
            neck: 0.0,
            backdrops: Vec::new(),
            casts_sharp_shadow: false,
            margin: vec2(0.3, 0.3),
            rounding: 0.1,
            lip: vec2(0.06, 0.5),
            ribs: vec2(-0.15, 0.0),
            studs: Vec2::ZERO,
            grain: 0.0,
            grain_frequency: Vec2::ONE,
        }
    }
}

impl Board {
    /// The green of the paper's corner markers.
    pub fn marker_green() -> Vec3 {
        from_srgb([52, 190, 84])
    }

    /// A frame of any make whose discs can be seen from `obliquity` degrees off its normal.
    pub fn random(chance: &mut Chance, obliquity: f32) -> Self {
        let (mut grain, mut translucency) = (chance.sometimes(0.4, 0.0..0.12), 0.0);
        let colour = match chance.count(0..20) {
            0..=6 => hsv(chance, 205.0..240.0, 0.55..1.0, 0.45..0.95),
            7..=8 => hsv(chance, 215.0..250.0, 0.5..0.95, 0.18..0.45),
            9..=10 => hsv(chance, -10.0..15.0, 0.55..0.95, 0.45..0.9),
            11..=12 => hsv(chance, 0.0..360.0, 0.0..0.3, 0.08..0.26),
            13..=14 => {
                grain = chance.within(0.05..0.4);
                paint::wood(chance)
            }
            15 => hsv(chance, 42.0..60.0, 0.6..1.0, 0.75..1.0),
            16 => hsv(chance, 0.0..360.0, 0.0..0.12, 0.5..0.95),
            17 => paint::any_colour(chance),
            _ => {
                translucency = chance.within(0.25..0.8);
                hsv(chance, 130.0..260.0, 0.25..0.85, 0.65..0.95)
            }
        };
        let row_pitch = chance.within(0.84..1.08);
        let hole_radius = chance.within(0.29..0.46) * row_pitch.min(1.0);
        let deep = obliquity < 35.0 && chance.odds(0.3);
        let thickness = if deep { chance.within(0.4..1.1) } else { chance.within(0.03..0.36) };
        let deepest_visible = 0.7 * hole_radius / obliquity.max(1.0).to_radians().tan();
        let own_colour = chance.odds(0.3);
        Self {
            colour,
            markers: chance.odds(0.08).then(|| paint::household(chance)),
            translucency,
            row_pitch,
            hole_radius,
            recess: (thickness * chance.within(0.08..0.35)).min(deepest_visible),
            thickness,
            inside: chance.scale(if deep { 0.06 } else { 0.2 }..1.15),
            gloss: chance.sometimes(0.75, 0.0..0.6),
            stand: Stand {
                colour: if own_colour { paint::household(chance) } else { colour },
                leg_width: chance.sometimes(0.75, 0.15..0.6),
                height: chance.within(0.1..2.0),
                tray_depth: chance.sometimes(0.4, 1.0..3.5),
                loose_discs: chance.sometimes(0.6, 0.1..0.8),
            },
            margin: vec2(chance.scale(0.04..0.9), chance.scale(0.04..0.7)),
            rounding: chance.scale(0.02..0.6),
            lip: vec2(chance.within(0.03..0.12), chance.sometimes(0.7, -1.2..1.2)),
            ribs: vec2(chance.sometimes(0.5, -0.5..0.5), chance.sometimes(0.15, -0.4..0.4)),
            studs: vec2(chance.sometimes(0.15, 0.04..0.14), chance.scale(0.2..2.0)),
            grain,
            grain_frequency: vec2(chance.scale(0.2..8.0), chance.scale(0.2..8.0)),
            ..Self::default()
        }
    }

    /// A point of the face, from its column and its row counted from the top. Holes lie at whole
    /// numbers.
    pub fn point(&self, lattice: Vec2) -> Vec2 {
        (lattice - (self.holes - 1).as_vec2() / 2.0) * vec2(1.0, self.row_pitch)
    }

    pub(crate) fn lattice_size(&self) -> Vec2 {
        self.holes.as_vec2() * vec2(1.0, self.row_pitch)
    }

    pub(crate) fn half_size(&self) -> Vec2 {
        self.lattice_size() / 2.0 + self.margin
    }

    pub(crate) fn contains(&self, point: Vec2) -> bool {
        rounded_box(point, self.half_size(), self.rounding) < 0.0
    }

    /// The nearest hole, and the way from its centre to `point`.
    pub(crate) fn nearest_hole(&self, point: Vec2) -> (IVec2, Vec2) {
        let lattice = point / vec2(1.0, self.row_pitch) + self.holes.as_vec2() / 2.0;
        let hole = ivec2(floor(lattice.x), floor(lattice.y)).clamp(IVec2::ZERO, self.holes - 1);
        (hole, point - self.point(hole.as_vec2()))
    }

    /// Whether a point at this offset from a hole lies in the slot that joins it to the next.
    pub(crate) fn is_in_slot(&self, hole: IVec2, offset: Vec2) -> bool {
        if self.neck == 0.0 || hole.y != self.holes.y - 1 {
            return false;
        }
        let is_between_holes =
            (0.0..=self.holes.x as f32 - 1.0).contains(&(hole.x as f32 + offset.x));
        let swell = 0.5 + 0.5 * (std::f32::consts::TAU * offset.x).cos();
        is_between_holes && offset.y.abs() < self.neck + (self.hole_radius - self.neck) * swell
    }

    pub(crate) fn marker_at(&self, point: Vec2) -> Option<Vec3> {
        let from_corner = point.abs() - self.lattice_size() / 2.0;
        self.markers.filter(|_| from_corner.abs().max_element() < 0.2)
    }

    /// The colour and the tilt of the face at `point`, which is `offset` from the nearest hole.
    pub(crate) fn face(&self, point: Vec2, offset: Vec2) -> (Vec3, Vec2) {
        let to_border = offset.abs() - vec2(0.5, self.row_pitch / 2.0);
        let mut shade = 1.0
            + self.ribs.x * hump(to_border.x / 0.05)
            + self.ribs.y * hump(to_border.y / 0.05)
            + self.grain * noise(point * self.grain_frequency + 50.0 * self.hole_radius);
        if to_border.length_squared() < self.studs.x * self.studs.x {
            shade *= self.studs.y;
        }
        let radius = offset.length();
        let on_lip = hump((radius - self.hole_radius) / self.lip.x - 0.3);
        (self.colour * shade, offset / radius * (on_lip * self.lip.y))
    }
}
