//! From a lattice of holes to the board's place in the photo.

use boardlens_connect4::Cell;
use glam::{IVec2, Mat2, Mat3, Vec2, ivec2};

use super::{
    holes::{Heatmap, Hole},
    lattice::Lattice,
};
use crate::{
    Refusal, Side,
    mapping::{BOARD, Mapping},
    notes::Notes,
    photo::Photo,
};

/// Pixels a pitch in the straightened view.
const PITCH: f32 = 12.0;
/// How far past the known holes that view reaches, in pitches.
const MARGIN: f32 = 2.0;
/// The widest view, in pitches, that is worth straightening.
const WIDEST: f32 = 18.0;
/// Placements this close to the best in strength are also tried: a whole line may be missing.
const RIVAL: f32 = 1.5;

/// A board that was known to be there still is if it shows this many holes.
const STILL_THERE: usize = 24;

/// The old view stands unless a new one fits the holes better by this many pitches. Following the
/// jitter would make holes with clutter behind them seem to change.
const JITTER: f32 = 0.025;

/// The holes in a straightened view of the lattice from `low` to `high`, in the photo's pixels.
/// Seen so, they are round and evenly sized, however steep the camera.
pub(super) fn look_closer(
    photo: &Photo,
    mapping: &Mapping,
    (low, high): (IVec2, IVec2),
    notes: &mut Notes,
) -> Vec<Hole> {
    let origin = low.as_vec2() - MARGIN;
    let size = ((high - low).as_vec2() + 2.0 * MARGIN).min(Vec2::splat(WIDEST)) * PITCH;
    let to_photo = |at: Vec2| mapping.project(origin + at / PITCH);
    let view = photo.resample(size.as_uvec2(), to_photo);
    notes.stage("straightened", || view.clone());
    let holes = Heatmap::new(&view.into())
        .holes()
        .into_iter()
        .map(|hole| Hole { at: to_photo(hole.at), ..hole });
    holes.filter(|hole| beyond_edge(hole.at, photo.size()).0 <= 0.0).collect()
}

/// Looks closer until no more of the lattice turns up.
pub(super) fn complete(photo: &Photo, mut lattice: Lattice, notes: &mut Notes) -> Option<Lattice> {
    for _ in 0..4 {
        let (low, high) = lattice.extent();
        let holes = look_closer(photo, &lattice.mapping, (low, high), notes);
        let before = lattice.strength();
        lattice = Lattice::gather(&lattice.mapping, &holes, photo.size())?;
        let (new_low, new_high) = lattice.extent();
        let spread = new_low.cmplt(low).any() || new_high.cmpgt(high).any();
        if !spread || lattice.strength() < before + 2.0 {
            break;
        }
    }
    Some(lattice)
}

/// The board's place, if it has moved by less than half a pitch and most of its holes show.
pub(super) fn again(photo: &Photo, mapping: &Mapping, notes: &mut Notes) -> Option<Mapping> {
    let holes = look_closer(photo, mapping, (IVec2::ZERO, BOARD - 1), notes);
    let mut lattice = Lattice::gather(mapping, &holes, photo.size())?;
    let beyond = lattice.strength() - strength_within(&lattice, IVec2::ZERO, BOARD);
    lattice.nodes.retain(|(node, _)| node.cmpge(IVec2::ZERO).all() && node.cmplt(BOARD).all());
    let is_pinned =
        lattice.extent() == (IVec2::ZERO, BOARD - 1) && lattice.nodes.len() >= STILL_THERE;
    let has_slipped =
        beyond > RIVAL && lattice.nodes.len() <= (BOARD.x * (BOARD.y - 1)) as usize + 1;
    let mean_miss = |mapping: &Mapping| {
        let misses =
            lattice.nodes.iter().map(|(node, hole)| mapping.miss(node.as_vec2(), hole.at).length());
        misses.sum::<f32>() / lattice.nodes.len() as f32
    };
    let has_moved = mean_miss(mapping) > mean_miss(&lattice.mapping) + JITTER;
    (is_pinned && !has_slipped).then_some(if has_moved { lattice.mapping } else { *mapping })
}

/// The ways to lay a 7×6 board on the lattice that cover about as many holes as any, best first.
/// Each is more upright than not.
pub(super) fn placements(lattice: &Lattice) -> Vec<Mapping> {
    let (low, high) = lattice.extent();
    let mut found = Vec::new();
    for size in [BOARD, ivec2(BOARD.y, BOARD.x)] {
        let (first, last) = (low.min(high + 1 - size), low.max(high + 1 - size));
        for corner in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)))
        {
            let change = if size == BOARD {
                Mat3::from_translation(corner.as_vec2())
            } else {
                let quarter_turn = Mat3::from_mat2(Mat2::from_cols(Vec2::Y, Vec2::NEG_X));
                Mat3::from_translation((corner + ivec2(size.x - 1, 0)).as_vec2()) * quarter_turn
            };
            found
                .push((strength_within(lattice, corner, size), lattice.mapping.renumbered(change)));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let best = found[0].0;
    found
        .into_iter()
        .take_while(|&(strength, _)| strength > best - RIVAL)
        .map(|(_, mapping)| mapping.upright())
        .collect()
}

fn strength_within(lattice: &Lattice, corner: IVec2, size: IVec2) -> f32 {
    let within = lattice
        .nodes
        .iter()
        .filter(|(node, _)| node.cmpge(corner).all() && node.cmplt(corner + size).all());
    within.map(|(_, hole)| hole.strength).sum()
}

/// The columns and rows of the lattice, counting only lines about as strong as its typical one,
/// and the share of their crossings that have a hole.
pub(super) fn solid_size(lattice: &Lattice) -> (IVec2, f32) {
    let (low, high) = lattice.extent();
    let solid = |axis: usize| {
        let on_line = |line: i32| {
            lattice
                .nodes
                .iter()
                .filter(|(node, _)| node[axis] == line)
                .map(|(_, hole)| hole.strength)
                .sum()
        };
        let mut lines: Vec<f32> = (low[axis]..=high[axis]).map(on_line).collect();
        lines.sort_by(|a, b| b.total_cmp(a));
        let typical = lines[2.min(lines.len() - 1)];
        lines.iter().filter(|&&line| line > 0.6 * typical).count() as i32
    };
    let size = ivec2(solid(0), solid(1));
    let size = ivec2(size.max_element(), size.min_element());
    (size, lattice.strength() / size.element_product() as f32)
}

/// Refuses a board with a hole whose centre is out of view.
pub(super) fn check_in_view(mapping: &Mapping, photo: Vec2) -> Result<(), Refusal> {
    let furthest = Cell::all()
        .map(|cell| beyond_edge(mapping.hole(cell), photo))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    furthest
        .filter(|&(distance, _)| distance > 0.0)
        .map_or(Ok(()), |(_, side)| Err(Refusal::CutOff(side)))
}

/// Whether one more line of holes on any side would have been in view.
pub(super) fn has_room_around(lattice: &Lattice, photo: Vec2) -> bool {
    let (low, high) = lattice.extent();
    let (middle, half) = ((low + high).as_vec2() / 2.0, (high - low).as_vec2() / 2.0 + 1.15);
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
        .iter()
        .all(|&side| beyond_edge(lattice.mapping.project(middle + side * half), photo).0 < 0.0)
}

/// How far outside the photo a pixel lies, and on which side. The distance is negative inside.
fn beyond_edge(pixel: Vec2, photo: Vec2) -> (f32, Side) {
    let others = [
        (-pixel.y, Side::Top),
        (pixel.x - photo.x, Side::Right),
        (pixel.y - photo.y, Side::Bottom),
    ];
    others.into_iter().fold((-pixel.x, Side::Left), |furthest, other| {
        if other.0 > furthest.0 { other } else { furthest }
    })
}
