//! Picks out the holes that lie on a lattice, and numbers them.

use std::collections::VecDeque;

use glam::{IVec2, Mat2, Mat3, Vec2, Vec3, Vec3Swizzles, ivec2};

use super::holes::Hole;
use crate::mapping::{Mapping, Pair};

/// How far a hole may lie from where its neighbours put it, in pitches.
const TOLERANCE: f32 = 0.3;
/// Fewer holes than this are a coincidence.
pub(super) const FEWEST: usize = 10;
const MOST_SEEDS: usize = 60;
/// Growth stops here: the lattice is far too large to be the board's.
const MOST_NODES: usize = 150;
const NEIGHBOURS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

/// Holes with their places in a lattice, and the view that fits them. The axes run along the
/// board's edges and are not mirrored, but which corner is which is not yet known.
#[derive(Clone)]
pub(super) struct Lattice {
    pub nodes: Vec<(IVec2, Hole)>,
    pub mapping: Mapping,
}

impl Lattice {
    /// Every lattice among the holes of a photo of this size, the strongest first.
    pub fn find(holes: &[Hole], photo: Vec2) -> Vec<Self> {
        let (mut found, mut taken) = (Vec::new(), vec![false; holes.len()]);
        for seed in 0..holes.len().min(MOST_SEEDS) {
            if taken[seed] {
                continue;
            }
            let grown = grow(holes, seed).unwrap_or_default();
            let nodes =
                along_the_edges(grown.iter().map(|&(node, hole)| (node, holes[hole])).collect());
            if let Some(lattice) = Self::fit(nodes, photo) {
                // A part of the board may have come from a poor seed, so its holes get another turn.
                if lattice.nodes.len() >= 30 {
                    grown.iter().for_each(|&(_, hole)| taken[hole] = true);
                }
                found.push(lattice.unmirrored());
            }
        }
        found.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
        found
    }

    /// Fits a view, dropping the holes that it cannot explain.
    fn fit(mut nodes: Vec<(IVec2, Hole)>, photo: Vec2) -> Option<Self> {
        while nodes.len() >= FEWEST {
            let pairs: Vec<Pair> =
                nodes.iter().map(|(node, hole)| (node.as_vec2(), hole.at)).collect();
            let mapping = Mapping::fit(&pairs, photo)?;
            let miss =
                |(node, hole): &(IVec2, Hole)| mapping.miss(node.as_vec2(), hole.at).length();
            let worst = nodes.iter().map(miss).fold(0.0, f32::max);
            if worst < 0.22 {
                return Some(Self { nodes, mapping });
            }
            nodes.retain(|node| miss(node) < 0.8 * worst);
        }
        None
    }

    /// Starts afresh with the holes that lie near the nodes of a known view.
    pub fn gather(mapping: &Mapping, holes: &[Hole], photo: Vec2) -> Option<Self> {
        let mut nodes: Vec<(IVec2, Hole)> = Vec::new();
        for &hole in holes {
            let place = mapping.unproject(hole.at);
            let node = place.round().as_ivec2();
            if place.distance(node.as_vec2()) < TOLERANCE
                && nodes.iter().all(|&(other, _)| other != node)
            {
                nodes.push((node, hole));
            }
        }
        Self::fit(nodes, photo)
    }

    pub fn strength(&self) -> f32 {
        self.nodes.iter().map(|(_, hole)| hole.strength).sum()
    }

    /// Whether its holes are plainly holes, on the whole.
    pub fn is_distinct(&self) -> bool {
        self.strength() > 0.65 * self.nodes.len() as f32
    }

    /// The lowest and the highest numbers in use.
    pub fn extent(&self) -> (IVec2, IVec2) {
        self.nodes.iter().fold((IVec2::MAX, IVec2::MIN), |(low, high), &(node, _)| {
            (low.min(node), high.max(node))
        })
    }

    fn unmirrored(mut self) -> Self {
        let origin = self.nodes[0].0.as_vec2();
        let step = |axis: Vec2| self.mapping.project(origin + axis) - self.mapping.project(origin);
        if step(Vec2::X).perp_dot(step(Vec2::Y)) < 0.0 {
            self.mapping = self.mapping.renumbered(Mat3::from_scale(Vec2::new(-1.0, 1.0)));
            self.nodes.iter_mut().for_each(|(node, _)| node.x = -node.x);
        }
        self
    }
}

/// Spreads from a hole and its two nearest neighbours. Returns nodes, each with its hole's index.
fn grow(holes: &[Hole], seed: usize) -> Option<Vec<(IVec2, usize)>> {
    let from_seed = |hole: usize| holes[hole].at - holes[seed].at;
    let nearest = |allowed: &dyn Fn(Vec2) -> bool| {
        let peers = (0..holes.len())
            .filter(|&hole| hole != seed && holes[hole].strength > 0.45 * holes[seed].strength);
        peers
            .filter(|&hole| allowed(from_seed(hole)))
            .min_by(|&a, &b| from_seed(a).length().total_cmp(&from_seed(b).length()))
    };
    let first = nearest(&|_| true)?;
    let second =
        nearest(&|step| step.normalize().perp_dot(from_seed(first).normalize()).abs() > 0.6)?;
    if from_seed(second).length() > 6.0 * from_seed(first).length() {
        return None;
    }
    let mut nodes = vec![(IVec2::ZERO, seed), (IVec2::X, first), (IVec2::Y, second)];
    let mut frontier: VecDeque<IVec2> =
        nodes.iter().flat_map(|&(node, _)| NEIGHBOURS.map(|step| node + step)).collect();
    while let Some(node) = frontier.pop_front().filter(|_| nodes.len() < MOST_NODES) {
        if nodes.iter().any(|&(other, _)| other == node) {
            continue;
        }
        let (expected, to_lattice) = predict(holes, &nodes, node);
        let miss = |hole: usize| (to_lattice * (holes[hole].at - expected)).length_squared();
        let mut near = (0..holes.len()).filter(|&hole| miss(hole) < TOLERANCE * TOLERANCE);
        if let Some(hole) = near.find(|&hole| nodes.iter().all(|&(_, used)| used != hole)) {
            nodes.push((node, hole));
            frontier.extend(NEIGHBOURS.map(|step| node + step));
        }
    }
    Some(nodes)
}

/// Where the nearest known nodes put another, and the matrix from pixels to pitches there.
fn predict(holes: &[Hole], nodes: &[(IVec2, usize)], wanted: IVec2) -> (Vec2, Mat2) {
    let origin = holes[nodes[0].1].at;
    let (mut normal, mut across, mut down) = (Mat3::ZERO, Vec3::ZERO, Vec3::ZERO);
    for &(node, hole) in nodes {
        let (row, seen) = ((node - wanted).as_vec2().extend(1.0), holes[hole].at - origin);
        let weighted = row / row.length_squared().powi(3);
        normal += Mat3::from_cols(weighted * row.x, weighted * row.y, weighted);
        across += weighted * seen.x;
        down += weighted * seen.y;
    }
    let (across, down) = (normal.inverse() * across, normal.inverse() * down);
    (
        origin + Vec2::new(across.z, down.z),
        Mat2::from_cols(across.xy(), down.xy()).transpose().inverse(),
    )
}

/// In a slanted view a hole's nearest neighbour may be a diagonal one. The board's own axes are
/// those along which the nodes spread least, which Gauss's reduction finds.
fn along_the_edges(mut nodes: Vec<(IVec2, Hole)>) -> Vec<(IVec2, Hole)> {
    for _ in 0..8 {
        let mean = nodes.iter().map(|(node, _)| node.as_vec2()).sum::<Vec2>() / nodes.len() as f32;
        let offsets = nodes.iter().map(|(node, _)| node.as_vec2() - mean);
        let (xx, xy) = offsets.fold((1e-3, 0.0), |(xx, xy), offset| {
            (xx + offset.x * offset.x, xy + offset.x * offset.y)
        });
        let shear = (xy / xx).round() as i32;
        nodes.iter_mut().for_each(|(node, _)| *node = ivec2(node.y - shear * node.x, node.x));
    }
    nodes
}
