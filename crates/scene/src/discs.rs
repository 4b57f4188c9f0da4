//! How the discs in a frame look.

use boardlens_connect4::{Colour, Grid};
use glam::{IVec2, Vec2, Vec3, vec2};

use crate::{
    Board, Chance,
    arrangement::random_columns,
    paint::{self, difference, from_srgb, hsv},
    texture::{hash, hump, noise, wave},
};

/// A disc that rests further than this from its hole's centre would look stuck.
const MOST_SAG: f32 = 0.36;
const MOST_RISE: f32 = 0.14;

/// The two players' pieces.
#[derive(Clone, Debug)]
pub struct Discs {
    /// Each column's players, 0 or 1, from the bottom up.
    pub columns: Vec<Vec<usize>>,
    /// The players' colours.
    pub colours: [Vec3; 2],
    /// What people would call those colours, where that is beyond dispute.
    pub names: Option<[Colour; 2]>,
    /// A disc on its way down.
    pub falling: Option<Falling>,
    /// Whether the pieces are balls.
    pub(crate) balls: bool,
    pub(crate) gloss: f32,
    /// The share of the light behind a disc that comes through it.
    pub(crate) glow: f32,
    pub(crate) radius: f32,
    /// How far a disc may rest from the centre of its hole.
    pub(crate) slack: f32,
    /// How far below its hole's centre the lowest disc rests, and how much more each one above it.
    pub(crate) sag: Vec2,
    /// How much that differs from column to column.
    pub(crate) sag_spread: f32,
    /// The holes whose discs have a third colour.
    pub(crate) strays: Vec<(IVec2, Vec3)>,
    /// How much discs of one colour differ.
    pub(crate) variation: f32,
    /// The radius and the slope of a ring on the face.
    ring: Vec2,
    /// The frequency and the slope of the relief within the ring.
    relief: Vec2,
    dome: f32,
    sticker: Option<Sticker>,
}

/// A disc that has not landed.
#[derive(Clone, Copy, Debug)]
pub struct Falling {
    /// Whose it is.
    pub player: usize,
    /// Its column, from 0.
    pub column: i32,
    /// Its row, counted from the top.
    pub row: f32,
    /// How many rows it falls while the shutter is open.
    pub smear: f32,
}

#[derive(Clone, Debug)]
struct Sticker {
    /// For each player.
    colours: [Vec3; 2],
    radius: f32,
    share: f32,
    /// The frequency of the marks printed on it; zero leaves it blank.
    print: f32,
}

impl Discs {
    /// The discs of a grid in which nothing floats.
    pub fn from_grid(grid: &Grid) -> Self {
        let present = grid.colours();
        let first = present.first().copied().unwrap_or(Colour::Red);
        let names = [first, present.get(1).copied().unwrap_or(first.usual_opponent())];
        let stack = |column: boardlens_connect4::Column| {
            column
                .cells()
                .map_while(|cell| grid[cell])
                .map(|disc| usize::from(disc != first))
                .collect()
        };
        Self {
            columns: boardlens_connect4::Column::ALL.map(stack).into(),
            colours: names.map(|name| from_srgb(name.srgb())),
            names: Some(names),
            falling: None,
            balls: false,
            gloss: 0.1,
            glow: 0.0,
            radius: 0.48,
            slack: 0.0,
            sag: Vec2::ZERO,
            sag_spread: 0.0,
            strays: Vec::new(),
            variation: 0.0,
            ring: vec2(0.26, 0.6),
            relief: Vec2::ZERO,
            dome: 0.0,
            sticker: None,
        }
    }

    /// Any settled arrangement, reachable in play or not, in colours that stand out from the frame.
    pub fn random(chance: &mut Chance, board: &Board) -> Self {
        let (colours, names) = loop {
            let (colours, names) = random_colours(chance);
            let visible = colours.iter().all(|&colour| difference(colour, board.colour) > 0.27);
            if visible && difference(colours[0], colours[1]) > 0.3 {
                break (colours, names);
            }
        };
        let balls = board.thickness > 0.55 && chance.odds(0.65);
        let loose = balls || chance.odds(0.1);
        Self {
            columns: random_columns(chance, board.holes),
            colours,
            names,
            falling: None,
            balls,
            gloss: chance.sometimes(0.8, 0.0..0.5),
            glow: chance.sometimes(0.3, 0.0..0.3),
            radius: if loose {
                board.hole_radius * chance.within(0.9..1.2)
            } else {
                0.49 * board.row_pitch
            },
            slack: chance.sometimes(0.6, 0.0..0.08),
            sag: Vec2::ZERO,
            sag_spread: 0.0,
            strays: Vec::new(),
            variation: chance.within(0.0..0.16)
                + chance.sometimes(if balls { 0.8 } else { 0.15 }, 0.0..0.7),
            ring: vec2(
                board.hole_radius * chance.within(0.45..0.95),
                chance.sometimes(0.7, -1.3..1.3),
            ),
            relief: vec2(chance.scale(5.0..20.0), chance.sometimes(0.5, 0.0..0.8)),
            dome: chance.sometimes(0.3, -1.2..1.2),
            sticker: chance.odds(0.1).then(|| Sticker {
                colours: match chance.count(0..4) {
                    0 => [Vec3::splat(0.85); 2],
                    1 => [paint::household(chance); 2],
                    _ => [(); 2].map(|()| hsv(chance, 0.0..360.0, 0.1..0.8, 0.5..1.0)),
                },
                radius: board.hole_radius * chance.within(0.25..0.8),
                share: chance.within(0.3..2.5),
                print: chance.sometimes(0.4, 8.0..20.0),
            }),
        }
    }

    /// Makes all discs of a colour alike, and peels off any stickers.
    pub(crate) fn remove_blemishes(&mut self) {
        (self.sticker, self.variation) = (None, self.variation.min(0.1));
    }

    /// A point's offset from its hole, as an offset from the disc there, in disc radii.
    pub(crate) fn on_disc(&self, board: &Board, hole: IVec2, offset: Vec2) -> Vec2 {
        let rest = vec2(hash(hole.x, hole.y + 40), hash(hole.x + 40, hole.y)) * self.slack;
        let height = (board.holes.y - 1 - hole.y) as f32;
        let sag = self.sag.x + self.sag.y * height + self.sag_spread * hash(hole.x, 77);
        (offset - rest - Vec2::Y * sag.clamp(-MOST_RISE, MOST_SAG)) / self.radius
    }

    /// Whether a disc can show in the hole above or below its own.
    pub(crate) fn can_overlap(&self) -> bool {
        self.sag != Vec2::ZERO
    }

    /// The colour of the disc in a hole, if it is neither player's.
    pub fn stray_at(&self, hole: IVec2) -> Option<Vec3> {
        self.strays.iter().find(|(place, _)| *place == hole).map(|&(_, colour)| colour)
    }

    /// The falling disc's face at this point, and the share of the exposure for which it is there.
    pub(crate) fn falling_over(&self, board: &Board, point: Vec2) -> Option<((Vec3, Vec2), f32)> {
        let disc = self.falling?;
        let offset = point - board.point(vec2(disc.column as f32, disc.row));
        let chord_squared = self.radius * self.radius - offset.x * offset.x;
        let (chord, travel) = (chord_squared.max(0.0).sqrt(), disc.smear.max(1e-3));
        let overlap = (offset.y + chord).min(travel / 2.0) - (offset.y - chord).max(-travel / 2.0);
        let face = || {
            let (colour, tilt) = self.face(
                disc.player,
                IVec2::NEG_ONE,
                (offset / self.radius).clamp_length_max(1.0),
            );
            (colour, tilt * (1.0 - 3.0 * disc.smear).max(0.0))
        };
        (overlap > 0.0).then(|| (face(), overlap / travel))
    }

    /// The colour and the tilt of a piece at `spot`, in disc radii from its centre.
    pub(crate) fn face(&self, player: usize, hole: IVec2, spot: Vec2) -> (Vec3, Vec2) {
        let own = hash(hole.x, hole.y);
        let drift = Vec3::from([1, 2, 3].map(|channel| hash(hole.x + 20 * channel, hole.y)));
        let paint = self.stray_at(hole).unwrap_or(self.colours[player]);
        let mut colour = paint * (1.0 + self.variation * (own - 0.25 + 0.2 * drift));
        let (offset, texture) = (spot * self.radius, spot * self.radius + 30.0 * own);
        if let Some(sticker) = &self.sticker {
            let centre = vec2(own, hash(hole.y, hole.x + 9)) * 0.07;
            if offset.distance(centre) < sticker.radius
                && hash(hole.x + 7, hole.y).abs() < sticker.share
            {
                let inked = sticker.print > 0.0 && noise(texture * sticker.print) > 0.25;
                colour = sticker.colours[player] * if inked { 0.15 } else { 1.0 };
            }
        }
        if self.balls {
            return (colour, spot / (1.02 - spot.length_squared()).max(0.02).sqrt());
        }
        let radius = offset.length().max(1e-4);
        let mut slope = self.ring.y * hump((radius - self.ring.x) / 0.05) + self.dome * radius;
        let mut tilt = Vec2::ZERO;
        if radius < self.ring.x && self.relief.y > 0.0 {
            if self.relief.x < 8.0 {
                slope += self.relief.y * wave(radius * self.relief.x);
            } else {
                let at = texture * self.relief.x;
                tilt = vec2(noise(at), noise(at + 17.0)) * self.relief.y;
            }
        }
        (colour, tilt + offset / radius * slope)
    }
}

fn random_colours(chance: &mut Chance) -> ([Vec3; 2], Option<[Colour; 2]>) {
    use Colour::{Black, Blue, Green, Orange, Red, White, Yellow};
    let names = match chance.count(0..20) {
        0..=9 => [Red, Yellow],
        10..=11 => [Black, White],
        12 => [Orange, Yellow],
        13 => [Red, Black],
        14 => [Blue, Yellow],
        15..=17 => [(); 2].map(|()| [Red, Yellow, Green, Blue, Black, White][chance.count(0..6)]),
        18 => return ([paint::any_colour(chance), paint::any_colour(chance)], None),
        _ => return ([paint::any_colour(chance), paint::household(chance)], None),
    };
    let colours = names.map(|name| match name {
        Red => hsv(chance, -14.0..9.0, 0.62..0.97, 0.55..0.97),
        Orange => hsv(chance, 12.0..24.0, 0.75..0.97, 0.8..1.0),
        Yellow => hsv(chance, 41.0..64.0, 0.58..0.98, 0.75..1.0),
        Green => hsv(chance, 95.0..160.0, 0.5..0.95, 0.4..0.9),
        Blue => hsv(chance, 200.0..240.0, 0.55..0.97, 0.4..0.95),
        Black => hsv(chance, 0.0..360.0, 0.0..0.25, 0.07..0.22),
        _ => hsv(chance, 0.0..360.0, 0.0..0.08, 0.85..1.0),
    });
    (colours, (names[0] != names[1]).then_some(names))
}
