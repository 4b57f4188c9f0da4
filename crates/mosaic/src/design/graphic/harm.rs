//! How much harm it does to change each cell of a graphic, where the rules force a change.

use super::{
    cells::Cover,
    plane::{Plane, SIDES, depth},
    thinning::Neighbours,
};
use crate::{Game, Point, problem::Materials};

/// The weight of a cell whose loss would break a stroke, and of one on an outline.
const STROKE: f64 = 12.0;
const OUTLINE: f64 = 6.0;
/// Inside an area the weight is this, and more towards the outline. So gaps fall inside, and a
/// shortage of pieces hollows a shape and keeps its outline.
const INSIDE: f64 = 2.0;
/// Far from any mark, the ground's weight runs from the one to the other, from the rim inwards.
const RIM: f64 = 0.01;
const MIDDLE: f64 = 0.5;
/// The share of that range that the outermost ring takes; each further one takes less.
const FIRST_RING: f64 = 0.2;
/// How much less a gap harms on the lattice of [`prefer_regular_gaps`].
const ON_LATTICE: f64 = 0.4;

/// The ground that reaches the rim and touches no mark. Pieces that only balance the counts go there.
pub(super) fn margin(shades: &Plane<u8>, ground: u8) -> Plane<bool> {
    let clear = shades.map(|shade| shade == ground).dilated(1, |a, b| a & b);
    let mut margin = shades.map(|_| false);
    for part in clear.components(&SIDES, false) {
        if part.iter().any(|&cell| depth(shades.shape, cell) == 0) {
            for cell in part {
                margin.values[cell] = true;
            }
        }
    }
    margin
}

/// The weight of each cell. `margin` marks those that may take any piece.
pub(super) fn weights(shades: &Plane<u8>, margin: &Plane<bool>) -> Vec<f64> {
    let shape = shades.shape;
    let inwards = steps_from_outline(shades);
    let weight = |cell: usize| {
        if margin.values[cell] {
            // Within a ring the corners come first, so that a part of one is symmetrical.
            let Point { row, col } = shape.point(cell);
            let along = row.min(shape.rows - 1 - row).max(col.min(shape.cols - 1 - col));
            let rings =
                depth(shape, cell) as f64 + along as f64 / shape.cols.max(shape.rows) as f64;
            MIDDLE - (MIDDLE - RIM) / (1.0 + FIRST_RING * rings)
        } else if is_stroke(shades, cell) {
            STROKE
        } else if inwards[cell] == 0 {
            OUTLINE
        } else {
            INSIDE * (1.0 + 1.0 / inwards[cell] as f64)
        }
    };
    (0..shape.cells()).map(weight).collect()
}

/// Five in a row is avoided with the fewest gaps if they lie a knight's move apart. This makes the
/// gaps fall on one such lattice, so that they look like a weave and not like damage.
pub(super) fn prefer_regular_gaps(weights: &mut [f64], margin: &Plane<bool>) {
    for (cell, weight) in weights.iter_mut().enumerate() {
        let Point { row, col } = margin.shape.point(cell);
        if (2 * row + col) % 5 == 4 {
            *weight = if margin.values[cell] { MIDDLE } else { ON_LATTICE * *weight };
        }
    }
}

fn is_stroke(shades: &Plane<u8>, cell: usize) -> bool {
    let alike =
        Neighbours::of(shades.shape, cell, |other| shades.values[other] == shades.values[cell]);
    alike.branches() > 1 || alike.count() <= 1
}

/// The distance transform from the cells that have another shade, or the rim, beside them.
fn steps_from_outline(shades: &Plane<u8>) -> Vec<usize> {
    let shape = shades.shape;
    let on_outline = |cell: usize| {
        SIDES.into_iter().any(|side| shades.beside(cell, side) != Some(shades.values[cell]))
    };
    let mut steps = vec![usize::MAX; shape.cells()];
    let mut queue: Vec<usize> = (0..shape.cells()).filter(|&cell| on_outline(cell)).collect();
    for &cell in &queue {
        steps[cell] = 0;
    }
    let mut explored = 0;
    while let Some(&cell) = queue.get(explored) {
        explored += 1;
        for other in SIDES.into_iter().filter_map(|side| shape.walk(cell, side, 1)) {
            if steps[other] == usize::MAX {
                steps[other] = steps[cell] + 1;
                queue.push(other);
            }
        }
    }
    steps
}

/// The cells that stay bare for want of pieces: the innermost, so that shapes keep their outlines.
/// Whole rings go, which looks intended, and frees the pieces evenly on every board.
pub(super) fn hollows(shades: &Plane<u8>, materials: &Materials) -> Plane<bool> {
    // Other games thin a solid area anyway.
    let may_be_solid = matches!(materials.rules.game(), Game::Go | Game::Free);
    if materials.filled || !may_be_solid {
        return shades.map(|_| false);
    }
    let inwards = steps_from_outline(shades);
    let first_bare_ring = |(shade, supply): (usize, Option<usize>)| {
        let own = (0..inwards.len()).filter(|&cell| usize::from(shades.values[cell]) == shade);
        let mut rings: Vec<usize> = own.map(|cell| inwards[cell]).collect();
        rings.sort_unstable();
        supply.and_then(|supply| rings.get(supply)).map_or(usize::MAX, |&ring| ring.max(1))
    };
    let firsts: Vec<usize> =
        materials.supplies().into_iter().enumerate().map(first_bare_ring).collect();
    Plane::from_fn(shades.shape, |cell| inwards[cell] >= firsts[usize::from(shades.values[cell])])
}

/// Where a rule asks only that each group have a bare cell beside it, clears one for each group
/// that has none. It is a cell that breaks no stroke, and that the picture's own edge runs through.
pub(super) fn open_liberties(
    shades: &mut Plane<u8>,
    hollows: &Plane<bool>,
    cover: &Cover,
    materials: &Materials,
) {
    let rule = materials.rules.game().rule();
    if rule.is_linear() || materials.filled {
        return;
    }
    let empty = materials.rules.empty();
    let own = materials.layout.board_shape(shades.shape);
    for board in 0..materials.layout.count() {
        let cells: Vec<usize> = materials.layout.cells(shades.shape, board).collect();
        let laid = |&cell: &usize| if hollows.values[cell] { empty } else { shades.values[cell] };
        let part: Vec<u8> = cells.iter().map(laid).collect();
        let mut groups = Vec::new();
        rule.breaches(own, &part, empty, |group| groups.push(group.to_vec()));
        // The cell that frees a small group often frees the large one around it too.
        groups.sort_by_key(Vec::len);
        for group in groups {
            let beside = |&stone: &usize| {
                SIDES.into_iter().filter_map(move |side| own.walk(stone, side, 1)).chain([stone])
            };
            let choices: Vec<usize> = group.iter().flat_map(beside).map(|at| cells[at]).collect();
            if choices.iter().any(|&cell| shades.values[cell] == empty) {
                continue;
            }
            let harm = |cell: usize| {
                f32::from(is_stroke(shades, cell)) + cover.share(cell, shades.values[cell])
            };
            if let Some(cell) = choices.into_iter().min_by(|&a, &b| harm(a).total_cmp(&harm(b))) {
                shades.values[cell] = empty;
            }
        }
    }
}
