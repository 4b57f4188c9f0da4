//! How a board of 7 by 6 holes could lie on a lattice, by trying every offset both ways round.

use std::ops::Range;

use boardlens_connect4::Cell;
use boardlens_perception::{Extent, Lattice};
use glam::{IVec2, Mat2, Mat3, Vec2, ivec2};

use crate::{board::SIZE, pose::Pose, refusal::Side};

/// Placements this close to the best in strength are also tried: a whole line may be missing.
pub(super) const RIVAL_MARGIN: f32 = 1.5;
const MOST_PLACEMENTS: usize = 6;
/// Holes of at least this mean strength are plainly holes.
const DISTINCT: f32 = 0.8;
/// A row or column counts towards the size if it has this share of a typical one's strength.
const SOLID_LINE: f32 = 0.6;
/// The typical line is the third strongest.
const TYPICAL_RANK: usize = 2;
/// No game has fewer holes along a side than this,
const SHORTEST_SIDE: i32 = 4;
/// or more than this. A longer lattice is a grille or a circuit board.
const LONGEST_SIDE: i32 = 12;
/// A lattice with one line too many may be a board and its shadow, whose line may be the strongest.
const SHADOW_MARGIN: f32 = SIZE.x as f32;
/// A lattice of another size is only taken for a whole board if it has about as many holes as that
/// size should: with more, it has ragged edges.
const FILLS: Range<f32> = 0.8..1.1;
/// And if the photo reaches this many pitches past it, so that one more line would have shown.
const ROOM_AROUND: f32 = 1.15;

/// A lattice of holes, and what its geometry alone says about it.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    /// The pixels of its holes.
    pub holes: Vec<Vec2>,
    /// The sum of their strengths, so 42 at best for a whole board.
    pub strength: f32,
    /// About how many pixels lie between neighbours.
    pub pitch: f32,
    /// Whether they are plainly holes, on the whole.
    pub is_distinct: bool,
    /// The ways in which the board could lie on them and be wholly in view, the best first.
    pub poses: Vec<Pose>,
    /// Where it would leave the photo, if it could also lie so.
    pub cut_off: Option<Side>,
    /// Its columns and rows, if it looks like a whole board of another size.
    pub other_size: Option<IVec2>,
}

impl Candidate {
    pub(super) fn new(lattice: &Lattice, photo_size: Vec2) -> Self {
        let strength = lattice.strength();
        let middle = (lattice.extent().low + lattice.extent().high).as_vec2() / 2.0;
        let step =
            |axis: Vec2| lattice.mapping.project(middle + axis) - lattice.mapping.project(middle);
        let mut candidate = Self {
            holes: lattice.nodes.iter().map(|node| node.keypoint.pixel).collect(),
            strength,
            pitch: step(Vec2::X).perp_dot(step(Vec2::Y)).abs().sqrt(),
            is_distinct: strength > DISTINCT * lattice.nodes.len() as f32,
            poses: Vec::new(),
            cut_off: None,
            other_size: None,
        };
        let size = solid_size(lattice);
        let is_larger = size.cmpgt(SIZE).any();
        let is_whole = (SHORTEST_SIDE..=LONGEST_SIDE).contains(&size.x)
            && size.y >= SHORTEST_SIDE
            && size.x < 2 * size.y
            && FILLS.contains(&(strength / size.element_product() as f32));
        if is_larger && !is_whole {
            return candidate;
        }
        let mut placements =
            placements(lattice, if is_larger { SHADOW_MARGIN } else { RIVAL_MARGIN });
        placements.retain(|pose| !is_larger || pose.lowest_column().is_none());
        let leaves_at = |pose: &Pose| cut_off_side(pose, photo_size);
        let best = || placements.iter().take(MOST_PLACEMENTS);
        candidate.poses = best().filter(|pose| leaves_at(pose).is_none()).copied().collect();
        // It could go on past several sides, but most likely does where its holes reach the edge.
        let room = |&side: &Side| {
            let to_edge = |&hole: &Vec2| -Overshoot::past(side, hole, photo_size);
            candidate.holes.iter().map(to_edge).fold(f32::MAX, f32::min)
        };
        let nearest =
            placements.iter().filter_map(leaves_at).min_by(|a, b| room(a).total_cmp(&room(b)));
        candidate.cut_off = nearest.filter(|_| best().any(|pose| leaves_at(pose).is_some()));
        if is_larger {
            return Self { other_size: Some(size), ..candidate };
        }
        // If stray holes fix a single placement, the rest of the board is only covered.
        let is_smaller_board = size != SIZE
            && placements.len() > 1
            && is_whole
            && ends_in_view(lattice, size, photo_size);
        Self { other_size: is_smaller_board.then_some(size), ..candidate }
    }
}

/// The poses that cover as many of the lattice's holes as any, within a margin, best first. Each is
/// more upright than not.
pub(super) fn placements(lattice: &Lattice, margin: f32) -> Vec<Pose> {
    let Extent { low, high } = lattice.extent();
    let quarter_turn = Mat3::from_mat2(Mat2::from_cols(Vec2::Y, Vec2::NEG_X));
    let mut found = Vec::new();
    for size in [SIZE, ivec2(SIZE.y, SIZE.x)] {
        let first = low.min(high + 1 - size);
        let last = low.max(high + 1 - size);
        for y in first.y..=last.y {
            for x in first.x..=last.x {
                let change = if size == SIZE {
                    Mat3::from_translation(ivec2(x, y).as_vec2())
                } else {
                    Mat3::from_translation(ivec2(x + size.x - 1, y).as_vec2()) * quarter_turn
                };
                let strength = lattice.strength_within(Extent::new(ivec2(x, y), size));
                found.push((strength, Pose { mapping: lattice.mapping.renumbered(change) }));
            }
        }
    }
    found.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let (best, _) = found[0];
    found.retain(|&(strength, _)| strength > best - margin);
    found.into_iter().map(|(_, pose)| pose.upright()).collect()
}

/// The lattice's longer side and then its shorter, without the lines that only strays make.
fn solid_size(lattice: &Lattice) -> IVec2 {
    let extent = lattice.extent();
    let solid_lines = |axis: usize| {
        let strength_of = |line: i32| -> f32 {
            let on_line = lattice.nodes.iter().filter(|node| node.place[axis] == line);
            on_line.map(|node| node.keypoint.strength).sum()
        };
        let mut lines: Vec<f32> = (extent.low[axis]..=extent.high[axis]).map(strength_of).collect();
        lines.sort_by(|a, b| b.total_cmp(a));
        let typical = lines[TYPICAL_RANK.min(lines.len() - 1)];
        lines.iter().filter(|&&line| line > SOLID_LINE * typical).count() as i32
    };
    let size = ivec2(solid_lines(0), solid_lines(1));
    ivec2(size.max_element(), size.min_element())
}

/// The side of the photo past which the centre of a hole lies furthest, if any is out of view.
pub(crate) fn cut_off_side(pose: &Pose, photo_size: Vec2) -> Option<Side> {
    let overshoots = Cell::all().map(|cell| Overshoot::new(pose.hole(cell), photo_size));
    let furthest = overshoots.max_by(|a, b| a.distance.total_cmp(&b.distance))?;
    (furthest.distance > 0.0).then_some(furthest.side)
}

/// Whether the photo shows that a lattice of this size is too small for a board: it ends in view
/// all round, or at both ends of an axis along which it is shorter than either side of one.
fn ends_in_view(lattice: &Lattice, size: IVec2, photo_size: Vec2) -> bool {
    let Extent { low, high } = lattice.extent();
    let middle = (low + high).as_vec2() / 2.0;
    let reach = (high - low).as_vec2() / 2.0 + ROOM_AROUND;
    let has_room = |direction: Vec2| {
        let pixel = lattice.mapping.project(middle + direction * reach);
        Overshoot::new(pixel, photo_size).distance < 0.0
    };
    let is_closed = Vec2::AXES.map(|axis| has_room(axis) && has_room(-axis));
    is_closed == [true; 2] || is_closed.contains(&true) && size.x < SIZE.y
}

/// How far outside the photo a pixel lies, and on which side. The distance is negative inside.
struct Overshoot {
    distance: f32,
    side: Side,
}

impl Overshoot {
    fn new(pixel: Vec2, photo_size: Vec2) -> Self {
        let at = |side| Self { distance: Self::past(side, pixel, photo_size), side };
        [Side::Top, Side::Right, Side::Bottom].map(at).into_iter().fold(
            at(Side::Left),
            |one, other| {
                if other.distance > one.distance { other } else { one }
            },
        )
    }

    fn past(side: Side, pixel: Vec2, photo_size: Vec2) -> f32 {
        match side {
            Side::Left => -pixel.x,
            Side::Top => -pixel.y,
            Side::Right => pixel.x - photo_size.x,
            Side::Bottom => pixel.y - photo_size.y,
        }
    }
}

#[cfg(test)]
mod tests {
    use boardlens_perception::{Keypoint, Node};
    use glam::vec2;

    use super::*;

    const PHOTO: Vec2 = vec2(640.0, 480.0);

    /// So many sure holes, 30 pixels apart, from a top left one.
    fn candidate(columns: i32, rows: i32, origin: Vec2) -> Candidate {
        of_places((0..columns * rows).map(|index| ivec2(index % columns, index / columns)), origin)
    }

    fn of_places(places: impl Iterator<Item = IVec2>, origin: Vec2) -> Candidate {
        let pixel = |place: IVec2| origin + 30.0 * place.as_vec2();
        let corners = [ivec2(0, 0), ivec2(6, 0), ivec2(6, 5), ivec2(0, 5)].map(pixel);
        let nodes = places
            .map(|place| Node { place, keypoint: Keypoint { pixel: pixel(place), strength: 1.0 } });
        let mapping = Pose::from_corners(corners, 0.0, PHOTO).unwrap().mapping;
        Candidate::new(&Lattice { nodes: nodes.collect(), mapping }, PHOTO)
    }

    #[test]
    fn a_whole_board_has_one_pose_standing_or_on_its_side() {
        for (columns, rows, uprightness) in [(7, 6, 1.0), (6, 7, 0.0)] {
            let found = candidate(columns, rows, vec2(200.0, 100.0));
            assert_eq!((found.poses.len(), found.cut_off, found.other_size), (1, None, None));
            assert!((found.poses[0].uprightness() - uprightness).abs() < 1e-3);
            for hole in Cell::all().map(|cell| found.poses[0].hole(cell)) {
                assert!(found.holes.iter().any(|seen| seen.distance(hole) < 0.1));
            }
        }
    }

    #[test]
    fn a_missing_column_is_cut_off_at_the_edge_and_another_size_elsewhere() {
        let at_edge = candidate(6, 6, vec2(10.0, 100.0));
        assert_eq!((at_edge.cut_off, at_edge.other_size), (Some(Side::Left), None));
        let in_middle = candidate(6, 6, vec2(200.0, 100.0));
        assert_eq!((in_middle.cut_off, in_middle.other_size), (None, Some(ivec2(6, 6))));
    }

    #[test]
    fn the_side_that_is_named_is_the_one_that_the_holes_reach() {
        assert_eq!(candidate(6, 6, vec2(480.0, 25.0)).cut_off, Some(Side::Right));
        let low = candidate(7, 3, vec2(20.0, 410.0));
        assert_eq!(low.cut_off, Some(Side::Bottom));
    }

    #[test]
    fn a_small_board_is_another_size_even_at_the_edge() {
        assert_eq!(candidate(4, 4, vec2(200.0, 20.0)).other_size, Some(ivec2(4, 4)));
    }

    #[test]
    fn a_lattice_with_ragged_edges_is_no_board_of_another_size() {
        let ragged = (0..72)
            .map(|index| ivec2(index % 8, index / 8))
            .filter(|place| place.y < 5 || place.x < 3);
        assert_eq!(of_places(ragged, vec2(200.0, 100.0)).other_size, None);
    }

    #[test]
    fn a_larger_lattice_is_another_size_unless_no_game_is_so_long() {
        assert_eq!(candidate(7, 9, vec2(200.0, 100.0)).other_size, Some(ivec2(9, 7)));
        let grille = candidate(17, 5, vec2(50.0, 100.0));
        assert_eq!((grille.poses.len(), grille.cut_off, grille.other_size), (0, None, None));
    }
}
