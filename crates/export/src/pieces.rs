//! The pieces: stones, knights, beads and bricks.

use boardlens_canvas::{
    Drawing, Ink, Paint,
    Segment::{Close, Curve, Line, Move},
    Shape,
};
use boardlens_mosaic::{Game, Piece};

use crate::ink::brightness;

/// The width of a brick's edges, as a share of its shorter side.
const BRICK_EDGE: f32 = 0.07;
/// How far they stray towards white and black, and the share of that which even those two get.
const BRICK_SHADING: f32 = 0.4;
const LEAST_SHINE: f32 = 0.25;
/// The width and the height of a stud, as shares of its brick's width.
const STUD: [f32; 2] = [0.6, 0.21];
/// The radii of a bead's corners and of its hole, both of which ironing nearly closes.
const BEAD_CORNER: f32 = 0.22;
const BEAD_HOLE: f32 = 0.13;

/// A game's piece, in a square of side one.
pub(crate) fn piece(game: Game, colour: Ink) -> Drawing {
    match game.look().piece {
        Piece::Bead => bead(colour),
        Piece::Knight => knight(colour),
        _ => stone(colour),
    }
}

/// The outline of a game's piece in a square of side one, as SVG path data.
pub fn piece_outline(game: Game) -> String {
    match game.look().piece {
        Piece::Knight => knight_parts().map(|part| part.to_string()).concat(),
        _ => disc().to_string(),
    }
}

fn disc() -> Shape {
    Shape::circle([0.5; 2], 0.485)
}

/// A Go stone, lit from the upper left. Light and shade nearly cancel, so it keeps its tone.
fn stone(colour: Ink) -> Drawing {
    let mut stone = Drawing::new(1.0, 1.0);
    let shine = colour.towards(Ink::WHITE, 0.22 + 0.1 * brightness(colour));
    let stops =
        vec![(0.0, shine), (0.42, colour), (0.7, colour), (1.0, colour.towards(Ink::BLACK, 0.2))];
    stone.fill(disc(), Paint::Radial { centre: [0.37, 0.34], radius: 0.7, stops });
    stone
}

/// An ironed bead from above. Its light face and dark edges nearly cancel.
fn bead(colour: Ink) -> Drawing {
    let mut bead = Drawing::new(1.0, 1.0);
    let shine = colour.towards(Ink::WHITE, 0.05 + 0.06 * brightness(colour));
    let shadow = colour.towards(Ink::BLACK, 0.14);
    let stops = vec![(0.2, colour), (0.45, shine), (0.7, colour), (1.0, shadow)];
    let paint = Paint::Radial { centre: [0.48, 0.47], radius: 0.62, stops };
    bead.fill(Shape::rounded([0.0; 2], [1.0; 2], BEAD_CORNER), paint);
    bead.fill(Shape::circle([0.5; 2], BEAD_HOLE), colour.towards(Ink::BLACK, 0.25));
    bead
}

/// The stud on top of a brick, from the side.
pub(crate) fn stud(colour: Ink) -> Drawing {
    brick(colour, STUD)
}

/// A brick that fills a cell of this size. Its light and dark edges cancel, so it keeps its tone.
pub(crate) fn brick(colour: Ink, size @ [width, height]: [f32; 2]) -> Drawing {
    let edge = BRICK_EDGE * width.min(height);
    let light = colour.towards(Ink::WHITE, BRICK_SHADING * brightness(colour).max(LEAST_SHINE));
    let dark =
        colour.towards(Ink::BLACK, BRICK_SHADING * (1.0 - brightness(colour)).max(LEAST_SHINE));
    let mut brick = Drawing::on(dark, width, height);
    brick.fill(Shape::rectangle([0.0; 2], size.map(|side| side - edge)), light);
    brick.fill(Shape::rectangle([edge; 2], size.map(|side| side - 2.0 * edge)), colour);
    brick
}

/// A chess knight's body and base. It is stouter than usual, so that it covers enough of its square
/// to carry a tone.
fn knight_parts() -> [Shape; 2] {
    let body = Shape::new([
        Move([0.2, 0.85]),
        Curve([0.2, 0.7], [0.38, 0.66], [0.43, 0.5]),
        Curve([0.37, 0.55], [0.31, 0.54], [0.26, 0.58]),
        Curve([0.23, 0.61], [0.21, 0.65], [0.16, 0.64]),
        Curve([0.09, 0.63], [0.02, 0.57], [0.04, 0.5]),
        Curve([0.06, 0.43], [0.15, 0.33], [0.18, 0.25]),
        Curve([0.2, 0.2], [0.24, 0.16], [0.28, 0.14]),
        Line([0.27, 0.03]),
        Line([0.38, 0.11]),
        Line([0.44, 0.02]),
        Line([0.5, 0.11]),
        Curve([0.82, 0.12], [0.96, 0.42], [0.91, 0.85]),
        Close,
    ]);
    let base = Shape::rounded([0.1, 0.84], [0.86, 0.13], 0.04);
    [body, base]
}

fn knight(colour: Ink) -> Drawing {
    let dark = brightness(colour) < 0.5;
    let edge = colour.towards(Ink::BLACK, if dark { 0.5 } else { 0.45 });
    let detail = colour.towards(if dark { Ink::WHITE } else { Ink::BLACK }, 0.4);
    let mut knight = Drawing::new(1.0, 1.0);
    for part in knight_parts() {
        knight.fill(part.clone(), colour);
        knight.stroke(part, edge, 0.02);
    }
    knight.fill(Shape::circle([0.29, 0.3], 0.032), detail);
    knight.stroke(
        Shape::new([Move([0.55, 0.2]), Curve([0.76, 0.25], [0.85, 0.48], [0.82, 0.77])]),
        detail,
        0.02,
    );
    knight
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_as_much_as_the_solver_allows_for() {
        for &game in Game::ALL {
            let red = Ink::new([255, 0, 0]);
            let mut cell = Drawing::on(red, 1.0, 1.0);
            cell.place(&piece(game, Ink::new([128; 3])).into(), [0.0; 2], 1.0);
            let bytes = cell.to_rgb(200.0).unwrap().bytes;
            let bare: f64 = bytes.chunks(3).map(|rgb| f64::from(rgb[0] - rgb[1]) / 255.0).sum();
            let covered = 1.0 - bare / (200.0 * 200.0);
            assert!((covered - game.coverage()).abs() < 0.02, "{game}: {covered}");
        }
    }
}
