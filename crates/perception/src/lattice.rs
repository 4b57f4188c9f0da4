//! Keypoints that lie on a square lattice, and the view that fits them by trimmed least squares.

use glam::{IVec2, Mat3, Vec2, vec2};

use crate::{
    growing::{self, TOLERANCE},
    heatmap::Keypoint,
    mapping::{Correspondence, Mapping},
};

/// Fewer nodes than this are a coincidence.
const FEWEST_NODES: usize = 10;
/// How many of the strongest keypoints are tried as seeds.
const MOST_SEEDS: usize = 60;
/// A fit is accepted once every residual is under this, in pitches.
const MOST_RESIDUAL: f32 = 0.22;
/// Until then, each round drops the nodes whose residual is at least this share of the worst.
const TRIM: f32 = 0.8;

/// A keypoint with its place in a lattice.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// Its column and row, from any origin.
    pub place: IVec2,
    /// What was seen there.
    pub keypoint: Keypoint,
}

impl Node {
    fn correspondence(&self) -> Correspondence {
        Correspondence { place: self.place.as_vec2(), pixel: self.keypoint.pixel }
    }

    /// How far it lies from where a view puts it, in pitches.
    pub fn residual(&self, mapping: &Mapping) -> f32 {
        mapping.residual(self.correspondence()).length()
    }
}

/// A rectangle of places in a lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The lowest column and row in it.
    pub low: IVec2,
    /// The highest column and row in it.
    pub high: IVec2,
}

impl Extent {
    /// So many columns and rows, from `low` on.
    pub fn new(low: IVec2, size: IVec2) -> Self {
        Self { low, high: low + size - 1 }
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> IVec2 {
        self.high - self.low + 1
    }

    /// With so many more lines on each side.
    #[must_use]
    pub fn grown(self, lines: i32) -> Self {
        Self { low: self.low - lines, high: self.high + lines }
    }

    /// Its places, row by row.
    pub fn places(self) -> impl Iterator<Item = IVec2> {
        (self.low.y..=self.high.y)
            .flat_map(move |y| (self.low.x..=self.high.x).map(move |x| IVec2::new(x, y)))
    }

    /// Whether a place is in it.
    pub fn contains(&self, place: IVec2) -> bool {
        place.cmpge(self.low).all() && place.cmple(self.high).all()
    }
}

/// Nodes, and the view that fits them. The axes run along the board's edges and are not mirrored,
/// but which corner is which is not known.
#[derive(Clone, Debug)]
pub struct Lattice {
    /// No two have the same place.
    pub nodes: Vec<Node>,
    /// From their places to their pixels.
    pub mapping: Mapping,
}

impl Lattice {
    /// Every lattice among the keypoints, the strongest first. `Limits` explains
    /// the two counts.
    pub(crate) fn find(
        keypoints: &[Keypoint],
        photo_size: Vec2,
        enough_nodes: usize,
        most_nodes: usize,
    ) -> Vec<Self> {
        let mut found = Vec::new();
        let mut is_taken = vec![false; keypoints.len()];
        for seed in 0..keypoints.len().min(MOST_SEEDS) {
            if is_taken[seed] {
                continue;
            }
            let Some(grown) = growing::grow(keypoints, seed, most_nodes) else { continue };
            let nodes = grown
                .iter()
                .map(|node| Node { place: node.place, keypoint: keypoints[node.index] });
            let Some(lattice) = Self::fit(nodes.collect(), photo_size) else { continue };
            if lattice.nodes.len() >= enough_nodes {
                for node in grown {
                    is_taken[node.index] = true;
                }
            }
            found.push(lattice.unmirrored());
        }
        found.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
        found
    }

    /// The keypoints that lie near the nodes of a known view, with a new view fitted to them.
    pub fn snap(mapping: &Mapping, keypoints: &[Keypoint], photo_size: Vec2) -> Option<Self> {
        let mut nodes: Vec<Node> = Vec::new();
        for &keypoint in keypoints {
            let exact = mapping.unproject(keypoint.pixel);
            let place = exact.round().as_ivec2();
            if exact.distance(place.as_vec2()) < TOLERANCE
                && nodes.iter().all(|node| node.place != place)
            {
                nodes.push(Node { place, keypoint });
            }
        }
        Self::fit(nodes, photo_size)
    }

    fn fit(mut nodes: Vec<Node>, photo_size: Vec2) -> Option<Self> {
        while nodes.len() >= FEWEST_NODES {
            let points: Vec<Correspondence> = nodes.iter().map(Node::correspondence).collect();
            let mapping = Mapping::fit(&points, photo_size)?;
            let worst = nodes.iter().map(|node| node.residual(&mapping)).fold(0.0, f32::max);
            if worst < MOST_RESIDUAL {
                return Some(Self { nodes, mapping });
            }
            nodes.retain(|node| node.residual(&mapping) < TRIM * worst);
        }
        None
    }

    /// The sum of its keypoints' strengths.
    pub fn strength(&self) -> f32 {
        self.nodes.iter().map(|node| node.keypoint.strength).sum()
    }

    /// The same for a part of it.
    pub fn strength_within(&self, part: Extent) -> f32 {
        let within = self.nodes.iter().filter(|node| part.contains(node.place));
        within.map(|node| node.keypoint.strength).sum()
    }

    /// The least rectangle that holds its nodes.
    pub fn extent(&self) -> Extent {
        let places = self.nodes.iter().map(|node| node.place);
        Extent {
            low: places.clone().fold(IVec2::MAX, IVec2::min),
            high: places.fold(IVec2::MIN, IVec2::max),
        }
    }

    fn unmirrored(mut self) -> Self {
        let origin = self.nodes[0].place.as_vec2();
        let step = |axis: Vec2| self.mapping.project(origin + axis) - self.mapping.project(origin);
        if step(Vec2::X).perp_dot(step(Vec2::Y)) < 0.0 {
            self.mapping = self.mapping.renumbered(Mat3::from_scale(vec2(-1.0, 1.0)));
            for node in &mut self.nodes {
                node.place.x = -node.place.x;
            }
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    const PHOTO: Vec2 = vec2(1000.0, 800.0);

    /// A lattice in perspective, so slanted that a node's nearest neighbour is a diagonal one.
    fn slanted(size: IVec2, rng: &mut fastrand::Rng) -> Vec<Keypoint> {
        let see = |index: i32| {
            let [x, y] = ivec2(index % size.x, index / size.x).as_vec2().to_array();
            let pixel = vec2(30.0 * x + 22.0 * y, 14.0 * y) / (1.0 + 0.01 * x) + 50.0;
            Keypoint { pixel: pixel + 0.5 * vec2(rng.f32(), rng.f32()), strength: 1.0 }
        };
        let mut keypoints: Vec<Keypoint> = (0..size.element_product()).map(see).collect();
        rng.shuffle(&mut keypoints);
        keypoints
    }

    #[test]
    fn lattices_of_any_size_are_found_along_their_own_edges() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for size in [ivec2(5, 4), ivec2(13, 9), ivec2(19, 19)] {
            let count = size.element_product() as usize;
            let mut keypoints = slanted(size, rng);
            let stray = |_| Keypoint {
                pixel: vec2(900.0 * rng.f32(), 500.0 + 300.0 * rng.f32()),
                strength: 0.9,
            };
            keypoints.extend((0..20).map(stray));
            let lattice = &Lattice::find(&keypoints, PHOTO, count, 400)[0];
            assert_eq!(lattice.nodes.len(), count);
            let Extent { low, high } = lattice.extent();
            let found = high - low + 1;
            assert_eq!(ivec2(found.max_element(), found.min_element()), size);
            let corners = [low, high.with_y(low.y), high, low.with_y(high.y)];
            let corners = corners.map(|place| lattice.mapping.project(place.as_vec2()));
            assert!(crate::mapping::is_clockwise(&corners), "it is mirrored");
        }
    }

    #[test]
    fn growth_stops_at_its_limit() {
        let keypoints = slanted(ivec2(19, 19), &mut fastrand::Rng::with_seed(2));
        assert_eq!(Lattice::find(&keypoints, PHOTO, 30, 50)[0].nodes.len(), 50);
    }

    #[test]
    fn snapping_leaves_out_what_lies_between_nodes() {
        let mut keypoints = slanted(ivec2(6, 6), &mut fastrand::Rng::with_seed(3));
        let lattice = &Lattice::find(&keypoints, PHOTO, 36, 50)[0];
        let beside = lattice.extent().high.as_vec2() + vec2(0.6, 0.0);
        keypoints.push(Keypoint { pixel: lattice.mapping.project(beside), strength: 1.0 });
        let snapped = Lattice::snap(&lattice.mapping, &keypoints, PHOTO).unwrap();
        assert_eq!((snapped.nodes.len(), snapped.extent()), (36, lattice.extent()));
    }
}
