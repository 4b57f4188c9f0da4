//! Ways in which real sets and rooms depart from the usual scene.

use glam::{Vec2, Vec3, Vec3Swizzles, ivec2, vec2, vec3};

use crate::{
    Board, Camera, Chance, Discs, Light, Room, Scene,
    backdrop::Backdrop,
    paint::{self, difference, hsv},
};

/// Something that [`Scene::random`] never draws, and real photos have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Quirk {
    /// The holes of the bottom row run together in one wavy slot.
    OpenRow,
    /// Discs rest low, high or to one side of their holes.
    LooseFit,
    /// The lower rows have a table or a shelf behind them, and the upper ones do not.
    Table,
    /// A bright window is behind the board, and the discs are often pale.
    Window,
    /// The board casts a sharp shadow, with holes of its own, on a wall.
    CastShadow,
    /// A deep, dark frame holds balls, and things of their colours stand behind it.
    Tunnels,
    /// The light or the camera gives everything a strong tint.
    ColourCast,
    /// One player's discs have nearly the frame's colour.
    Camouflage,
    /// One or two discs have a third colour, so the board should be refused.
    ThirdColour,
    /// Parts in the frame's own colour show through the empty holes of the bottom row.
    Fittings,
}

impl Quirk {
    /// Every quirk.
    pub const ALL: &[Self] = &[
        Self::OpenRow,
        Self::LooseFit,
        Self::Table,
        Self::Window,
        Self::CastShadow,
        Self::Tunnels,
        Self::ColourCast,
        Self::Camouflage,
        Self::ThirdColour,
        Self::Fittings,
    ];
}

impl Scene {
    /// Gives the scene a quirk, and says whether it could. Every hole stays where it was.
    pub fn add(&mut self, quirk: Quirk, chance: &mut Chance) -> bool {
        let Self { board: Some(board), camera, discs, room, light, sensor, .. } = self else {
            return false;
        };
        match quirk {
            Quirk::OpenRow => {
                board.neck = board.hole_radius * chance.within(0.15..0.8);
                board.thickness = board.thickness.min(chance.within(0.03..0.2));
                board.recess = board.recess.min(0.3 * board.thickness);
                discs.balls = false;
            }
            Quirk::LooseFit => discs.loosen(chance),
            Quirk::Table => {
                let table = Backdrop::table(chance, board, distinct_from(discs, board));
                board.backdrops.push(table);
                room.backing = None;
            }
            Quirk::Window => add_window(board, discs, room, light, chance),
            Quirk::CastShadow => add_cast_shadow(board, discs, room, light, camera, chance),
            Quirk::Tunnels if camera.obliquity() > 30.0 => return false,
            Quirk::Tunnels => add_tunnels(board, discs, room, chance),
            Quirk::ColourCast => {
                let losses = [Vec3::X, vec3(1.0, 0.5, 0.0), Vec3::Z, vec3(0.7, 0.0, 0.7)];
                let loss = losses[chance.count(0..losses.len())] * chance.within(0.5..1.7);
                sensor.gain *= (-loss).exp() * chance.within(1.0..1.5);
                if chance.odds(0.5) {
                    discs.paint_black_and_white(board, room, chance);
                }
            }
            Quirk::Camouflage => {
                let near = discs.colours[0].lerp(paint::wood(chance), chance.within(0.2..0.6));
                board.colour = near * chance.within(0.5..0.9);
            }
            Quirk::ThirdColour => return add_strays(board, discs, chance),
            Quirk::Fittings => {
                let fitting = Backdrop::fitting(chance, board);
                board.backdrops.push(fitting);
                room.backing = None;
            }
        }
        true
    }
}

/// Draws colours of a room until one is unlike the game's.
fn distinct_from(discs: &Discs, board: &Board) -> impl Fn(&mut Chance) -> Vec3 + use<> {
    let taken = [discs.colours[0], discs.colours[1], board.colour];
    move |chance| loop {
        let colour = paint::household(chance);
        if taken.iter().all(|&other| difference(colour, other) > 0.22) {
            break colour;
        }
    }
}

fn add_window(
    board: &mut Board,
    discs: &mut Discs,
    room: &mut Room,
    light: &mut Light,
    chance: &mut Chance,
) {
    let cream = hsv(chance, 20.0..55.0, 0.0..0.4, 0.85..1.0);
    let other = discs.colours[1];
    if chance.odds(0.6) && [other, board.colour].iter().all(|&one| difference(one, cream) > 0.35) {
        (discs.colours[0], discs.names) = (cream, None);
        if chance.odds(0.5) {
            discs.colours[1] = hsv(chance, 190.0..260.0, 0.0..0.7, 0.1..0.35);
        }
    }
    room.backing = None;
    light.on_board = chance.tint(0.15) * chance.scale(0.2..0.7);
    board.backdrops.push(Backdrop::window(chance));
    if chance.odds(0.7) {
        // A table mirrors the window.
        let sheen = |chance: &mut Chance| chance.tint(0.15) * chance.scale(0.25..2.0);
        let table = Backdrop::table(chance, board, sheen);
        board.backdrops.push(table);
    }
}

fn add_cast_shadow(
    board: &mut Board,
    discs: &Discs,
    room: &mut Room,
    light: &mut Light,
    camera: &Camera,
    chance: &mut Chance,
) {
    let mut wall = hsv(chance, 20.0..60.0, 0.0..0.2, 0.7..1.0);
    if discs.colours.iter().any(|&disc| difference(disc, wall) < 0.25) {
        wall = distinct_from(discs, board)(chance);
    }
    // A shadow that is off by just one line continues the lattice, which misleads the most.
    let steps = [Vec2::NEG_Y, Vec2::NEG_Y, Vec2::Y, Vec2::X, Vec2::NEG_X, Vec2::ZERO];
    let spread = if chance.odds(0.6) { 0.3 } else { 1.2 };
    let step = steps[chance.count(0..steps.len())] + chance.offset(spread);
    let gap = chance.within(0.6..3.0);
    let eye = camera.lens().eye;
    light.towards = (-step / (board.thickness + gap) - eye.xy() / eye.z).clamp_length_max(1.8);
    (light.ambient, light.softness) = (chance.scale(0.1..0.5), chance.scale(0.04..0.2));
    (room.backing, board.casts_sharp_shadow) = (Some((wall, gap)), true);
}

fn add_tunnels(board: &mut Board, discs: &mut Discs, room: &mut Room, chance: &mut Chance) {
    let dark = hsv(chance, 200.0..260.0, 0.1..0.7, 0.12..0.35);
    if discs.colours.iter().all(|&disc| difference(disc, dark) > 0.3) {
        board.colour = dark;
    }
    (board.thickness, board.translucency) = (chance.within(0.7..1.3), 0.0);
    (board.recess, board.inside) = (chance.within(0.03..0.12), chance.scale(0.06..0.8));
    discs.make_balls(board, chance);
    (room.backing, room.decoys) = (None, discs.colours.to_vec());
    room.clutter = chance.scale(20.0..90.0);
    for _ in 0..chance.count(0..3) {
        let colour = discs.colours[chance.count(0..2)] * chance.tint(0.3) * chance.scale(0.25..1.0);
        board.backdrops.push(Backdrop::patch(chance, colour));
    }
}

fn add_strays(board: &Board, discs: &mut Discs, chance: &mut Chance) -> bool {
    // Beside too few of the others, nobody could say which colour is the third.
    let count = |player| discs.columns.iter().flatten().filter(|&&own| own == player).count();
    if count(0).min(count(1)) < 4 {
        return false;
    }
    let colour = loop {
        let colour = match chance.count(0..5) {
            0..=1 => board.colour * chance.scale(0.7..1.3),
            2 => paint::household(chance),
            _ => paint::any_colour(chance),
        };
        if discs.colours.iter().all(|&other| difference(colour, other) > 0.35) {
            break colour;
        }
    };
    let wanted = 1 + usize::from(chance.odds(0.3));
    while discs.strays.len() < wanted {
        let column = chance.count(0..discs.columns.len());
        let height = discs.columns[column].len();
        if height > 0 {
            // One on top of its column is the easiest to take for an empty hole.
            let level = if chance.odds(0.6) { height - 1 } else { chance.count(0..height) };
            discs.strays.push((ivec2(column as i32, board.holes.y - 1 - level as i32), colour));
        }
    }
    true
}

impl Discs {
    fn loosen(&mut self, chance: &mut Chance) {
        self.slack = chance.within(0.03..0.15);
        self.sag = vec2(chance.within(-0.08..0.2), chance.within(-0.015..0.035));
        self.sag_spread = chance.sometimes(0.6, 0.0..0.14);
    }

    fn make_balls(&mut self, board: &Board, chance: &mut Chance) {
        self.remove_blemishes();
        (self.balls, self.radius) = (true, board.hole_radius * chance.within(0.9..1.25));
        self.variation = chance.within(0.1..0.8);
    }

    fn paint_black_and_white(&mut self, board: &Board, room: &Room, chance: &mut Chance) {
        use boardlens_connect4::Colour::{Black, White};
        let colours =
            [0.07..0.22, 0.85..1.0].map(|value| hsv(chance, 0.0..360.0, 0.0..0.08, value));
        let others = [board.colour, room.backing.map_or(room.wall, |(colour, _)| colour)];
        if colours.iter().all(|&own| others.iter().all(|&other| difference(own, other) > 0.27)) {
            (self.colours, self.names) = (colours, Some([Black, White]));
        }
    }
}
