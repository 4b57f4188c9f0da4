//! The board: its wood, its lines and whatever else is printed on it.

use glam::{IVec2, Vec2, Vec3, vec2};

use super::glyph;
use crate::{
    Chance,
    paint::{self, from_srgb, hsv},
    texture::{floor, hash, noise, rounded_box},
};

/// A Go board of wood, vinyl or paper.
#[derive(Clone, Debug)]
pub struct Goban {
    /// How many lines it has, across and down.
    pub lines: IVec2,
    /// Where its middle is on the table.
    pub centre: Vec2,
    /// The direction of its rows on the table.
    pub turn: Vec2,
    /// The colour of its face.
    pub colour: Vec3,
    /// How far the face reaches past the outer lines.
    pub margin: Vec2,
    /// How much more of a glare its lines mirror than its wood. Raised lacquer can outshine it.
    pub glint: f32,
    /// How much further apart its rows are than its columns.
    aspect: f32,
    pub(super) thickness: f32,
    rounding: f32,
    grain: Grain,
    pub(super) ink: Vec3,
    line_width: f32,
    outer_line_width: f32,
    /// How far outside the outer lines a second frame runs, or zero.
    frame: f32,
    star_radius: f32,
    /// How far outside the lines the coordinates stand, or zero; and half their height.
    coordinates: (f32, f32),
    /// The row at which a folding board is hinged.
    seam: Option<f32>,
    /// The share of the points that have a speck, a letter or a territory mark on them.
    marks: f32,
    mark_size: f32,
    /// How far a sheet that does not lie flat moves its lines.
    warp: f32,
    key: i32,
}

#[derive(Clone, Debug, Default)]
struct Grain {
    /// Streaks for each pitch, across and down.
    frequency: Vec2,
    /// What the darkest streak takes away from each channel.
    depth: Vec3,
    /// How much the strips of a glued board differ.
    strips: f32,
}

impl Goban {
    pub(super) fn new(lines: IVec2) -> Self {
        Self {
            lines,
            centre: Vec2::ZERO,
            turn: Vec2::X,
            colour: from_srgb([214, 168, 100]),
            margin: Vec2::splat(0.7),
            glint: 0.0,
            aspect: 1.0,
            thickness: 0.8,
            rounding: 0.05,
            grain: Grain { frequency: vec2(3.0, 0.1), depth: Vec3::splat(0.06), strips: 0.0 },
            ink: Vec3::splat(0.02),
            line_width: 0.045,
            outer_line_width: 0.045,
            frame: 0.0,
            star_radius: 0.09,
            coordinates: (0.0, 0.0),
            seam: None,
            marks: 0.0,
            mark_size: 0.0,
            warp: 0.0,
            key: 0,
        }
    }

    pub(super) fn random(chance: &mut Chance, lines: IVec2) -> Self {
        let is_wood = chance.odds(0.75);
        let colour = match chance.count(0..10) {
            0 if is_wood => hsv(chance, 10.0..35.0, 0.4..0.8, 0.35..0.65),
            _ if is_wood => hsv(chance, 24.0..48.0, 0.22..0.85, 0.55..0.95),
            0..=3 => hsv(chance, 0.0..360.0, 0.0..0.1, 0.65..0.97),
            4..=7 => hsv(chance, 25.0..60.0, 0.08..0.6, 0.65..0.97),
            _ => hsv(chance, 0.0..360.0, 0.2..0.7, 0.45..0.9),
        };
        let is_pale_on_dark = chance.odds(if colour.max_element() < 0.25 { 0.3 } else { 0.02 });
        let line_width = chance.scale(0.016..0.095);
        let coordinates = (chance.sometimes(0.25, 0.55..1.0), chance.within(0.13..0.27));
        let least_margin =
            if coordinates.0 > 0.0 { coordinates.0 + coordinates.1 + 0.1 } else { 0.35 };
        let margin =
            if chance.odds(0.15) { chance.within(1.0..4.0) } else { chance.within(0.0..0.7) };
        let along = vec2(chance.scale(1.0..9.0), chance.scale(0.04..0.5));
        Self {
            lines,
            centre: Vec2::ZERO,
            turn: if chance.odds(0.4) {
                chance.direction()
            } else {
                Vec2::from_angle(chance.around(0.2))
            },
            colour,
            margin: Vec2::splat(least_margin + margin) + chance.offset(0.2).abs(),
            glint: 0.0,
            aspect: if chance.odds(0.5) { 1.0 } else { chance.scale(0.92..1.09) },
            thickness: if is_wood { chance.scale(0.2..4.0) } else { 0.03 },
            rounding: chance.sometimes(0.3, 0.1..0.8),
            grain: Grain {
                frequency: if chance.odds(0.5) { along } else { vec2(along.y, along.x) },
                depth: Vec3::new(0.75, 1.0, 1.3)
                    * chance.scale(if is_wood { 0.03..0.35 } else { 0.005..0.05 }),
                strips: if is_wood { chance.sometimes(0.3, 0.0..0.25) } else { 0.0 },
            },
            ink: match is_pale_on_dark {
                true => hsv(chance, 35.0..55.0, 0.0..0.6, 0.8..1.0),
                false => colour * chance.tint(0.3) * chance.scale(0.02..0.35),
            },
            line_width,
            outer_line_width: line_width * (1.0 + chance.sometimes(0.35, 0.3..1.6)),
            frame: chance.sometimes(0.1, 0.12..0.35),
            star_radius: chance.sometimes(0.9, 0.05..0.15) + 0.5 * line_width,
            coordinates,
            seam: chance
                .odds(0.15)
                .then(|| (lines.y - 1) as f32 / 2.0 + chance.sometimes(0.5, -0.5..0.5)),
            marks: chance.sometimes(0.15, 0.0..0.03),
            mark_size: chance.within(0.04..0.16),
            warp: chance.sometimes(if is_wood { 0.05 } else { 0.4 }, 0.0..0.12),
            key: chance.seed() as i32 >> 12,
        }
    }

    /// Makes it a drawing of a board.
    pub(super) fn flatten(&mut self, chance: &mut Chance) {
        (self.thickness, self.aspect, self.seam, self.warp) = (0.0, 1.0, None, 0.0);
        if chance.odds(0.35) {
            self.colour = hsv(chance, 30.0..60.0, 0.0..0.08, 0.9..1.0);
        }
        if chance.odds(0.6) {
            self.grain = Grain::default();
        }
        self.ink = self.colour * chance.sometimes(0.3, 0.0..0.25);
        (self.marks, self.mark_size) = (chance.sometimes(0.3, 0.0..0.2), chance.within(0.1..0.22));
        if chance.odds(0.5) {
            self.coordinates = (chance.within(0.65..1.1), chance.within(0.13..0.25));
            self.margin = self.margin.max(Vec2::splat(self.coordinates.0 + 0.3));
        }
    }

    /// The point of the table's plane at a place.
    pub fn point(&self, place: Vec2) -> Vec2 {
        let place = place - self.bend(place);
        self.centre + self.turn.rotate((place - self.middle()) * vec2(1.0, self.aspect))
    }

    /// The inverse of [`Goban::point`], but for the warp.
    pub(super) fn place(&self, point: Vec2) -> Vec2 {
        vec2(self.turn.x, -self.turn.y).rotate(point - self.centre) / vec2(1.0, self.aspect)
            + self.middle()
    }

    /// A board of the same make that lies so many boards along, after a gap.
    pub(super) fn beside(&self, step: IVec2, gap: Vec2) -> Self {
        let offset = step.as_vec2() * (2.0 * self.half_size() + gap.abs()) + 0.3 * gap.perp();
        Self {
            centre: self.point(self.middle() + offset),
            key: self.key + step.x + 3 * step.y,
            ..self.clone()
        }
    }

    /// From its middle to its edges.
    pub(super) fn half_size(&self) -> Vec2 {
        self.middle() + self.margin
    }

    /// How far a place is outside the face. It is negative on the board.
    pub(super) fn distance(&self, place: Vec2) -> f32 {
        rounded_box(place - self.middle(), self.half_size(), self.rounding)
    }

    /// The face's colour at a place, in a pixel that spans so much of each axis.
    pub(super) fn colour_at(&self, place: Vec2, span: Vec2) -> Vec3 {
        let place = place + self.bend(place);
        let at = place * self.grain.frequency + self.key as f32 % 97.0;
        let streaks = 0.6 * noise(at) + 0.4 * noise(0.23 * at + 31.0);
        let across =
            if self.grain.frequency.x > self.grain.frequency.y { place.x } else { place.y };
        let strip = 1.0 + self.grain.strips * hash(floor(0.7 * across), self.key);
        let wood = self.colour * (1.0 - self.grain.depth * streaks) * strip;
        let inked = wood.lerp(self.ink, self.ink_at(place, span));
        self.mark_at(place, span.max_element())
            .map_or(inked, |(mark, share)| inked.lerp(mark, share))
    }

    /// How much of a glare a place mirrors. Open grain makes it sparkle.
    pub(super) fn sheen_at(&self, place: Vec2, span: Vec2) -> f32 {
        let lines = if self.glint > 0.0 {
            self.glint * self.ink_at(place + self.bend(place), span)
        } else {
            0.0
        };
        1.0 + hash(self.key, 4).max(0.0) * noise(place * (4.0 + self.grain.frequency)) + lines
    }

    fn middle(&self) -> Vec2 {
        (self.lines - 1).as_vec2() / 2.0
    }

    fn bend(&self, place: Vec2) -> Vec2 {
        if self.warp == 0.0 {
            return Vec2::ZERO;
        }
        self.warp * vec2(noise(0.15 * place), noise(0.15 * place + 17.0))
    }

    fn nearest(&self, place: Vec2) -> IVec2 {
        IVec2::new(floor(place.x + 0.5), floor(place.y + 0.5)).clamp(IVec2::ZERO, self.lines - 1)
    }

    /// The share of a pixel that lines, star points and coordinates cover.
    fn ink_at(&self, place: Vec2, span: Vec2) -> f32 {
        let nearest = self.nearest(place);
        let offset = place - nearest.as_vec2();
        let outside = (place - self.middle()).abs() - self.middle();
        let line = |axis: usize| {
            let is_outer = nearest[axis] == 0 || nearest[axis] == self.lines[axis] - 1;
            let width = if is_outer { self.outer_line_width } else { self.line_width };
            let length = (0.5 - (outside[1 - axis] - width / 2.0) / span[1 - axis]).clamp(0.0, 1.0);
            band(offset[axis], width, span[axis]) * length
        };
        let blur = span.max_element();
        let mut ink = 1.0 - (1.0 - line(0)) * (1.0 - line(1));
        if self.is_star(nearest) {
            ink = ink.max(0.5 + (self.star_radius - offset.length()) / blur);
        }
        if let Some(row) = self.seam {
            ink = ink.max(0.8 * band(place.y - row, 0.06, span.y));
        }
        if self.frame > 0.0 {
            ink = ink.max(band(outside.max_element() - self.frame, self.outer_line_width, blur));
        }
        let (distance, height) = self.coordinates;
        if distance > 0.0 && (outside.max_element() - distance).abs() < 2.0 * height {
            let axis = usize::from(outside.y > outside.x);
            let mut centre = Vec2::ZERO;
            centre[axis] = distance * offset[axis].signum();
            let key = self.key + 2 * nearest[1 - axis] + axis as i32;
            ink = ink.max(band(
                height * glyph::distance((offset - centre) / height, key),
                0.3 * height,
                blur,
            ));
        }
        ink.min(1.0)
    }

    fn is_star(&self, point: IVec2) -> bool {
        let inset = if self.lines.x > 11 { 3 } else { 2 };
        let from_edge = point.min(self.lines - 1 - point);
        (0..2).all(|axis| from_edge[axis] == inset || 2 * point[axis] == self.lines[axis] - 1)
    }

    /// A mark's colour, and the share of a pixel that it covers.
    fn mark_at(&self, place: Vec2, blur: f32) -> Option<(Vec3, f32)> {
        let nearest = self.nearest(place);
        let key = self.key + nearest.x + 32 * nearest.y;
        if hash(key, 1).abs() >= self.marks {
            return None;
        }
        let offset = place - nearest.as_vec2();
        let depth = match hash(self.key, 2) {
            ..-0.3 => self.mark_size - offset.length(),
            ..0.3 => 0.8 * self.mark_size - offset.abs().max_element(),
            _ => {
                self.mark_size
                    * (0.25 - 1.4 * glyph::distance(offset / (1.4 * self.mark_size), key))
            }
        };
        let colour = match hash(key, 3) {
            ..-0.2 => Vec3::splat(0.02),
            ..0.4 => Vec3::splat(0.9),
            _ => paint::any_colour(&mut Chance::new(self.key as u64)),
        };
        Some((colour, (0.5 + depth / blur).clamp(0.0, 1.0)))
    }
}

/// The share of a pixel that a line covers, by a box filter.
pub(super) fn band(distance: f32, width: f32, span: f32) -> f32 {
    (((width + span) / 2.0 - distance.abs()) / span).clamp(0.0, (width / span).min(1.0))
}
