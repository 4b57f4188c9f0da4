//! Inputs for testing one stage without the others.

use boardlens_connect4::{Colour, Grid};
use boardlens_perception::reference::Reference;
use boardlens_scene::Scene;
use glam::{Vec3, Vec4, vec2};

use crate::{
    appearance::Appearance,
    board::per_cell,
    evidence::{CellEvidence, Evidence, VIEWS},
    pose::Pose,
};

pub(crate) const MIDGAME: &str = "......./......./....Y../...YR../..RRYY./.RYYRR.";

pub(crate) fn pytorch() -> Reference {
    Reference::new(include_bytes!("../weights/reference.safetensors"))
}

/// From the renderer's own camera.
pub(crate) fn true_pose(scene: &Scene) -> Pose {
    let project = scene.camera.projector();
    let board = scene.board.as_ref().unwrap();
    let places = [vec2(0.0, 0.0), vec2(6.0, 0.0), vec2(6.0, 5.0), vec2(0.0, 5.0)];
    let corners = places.map(|place| project(board.point(place)));
    Pose::from_corners(corners, 0.0, scene.camera.size.as_vec2()).unwrap()
}

/// What a flawless second stage would make of a board before a grey wall.
pub(crate) fn clear_evidence(grid: &str) -> Evidence {
    let grid: Grid = grid.parse().unwrap();
    let with_look = |cell: CellEvidence| CellEvidence {
        look: (255.0 * cell.colour + 24.0).map(f32::ln),
        ..cell
    };
    let cells = per_cell(|cell| with_look(grid[cell].map_or(EMPTY, disc)));
    let appearance = Appearance {
        holes: cells.map(|cell| cell.look),
        frame: [Vec3::splat(4.0); _],
        disc_probability: cells.map(|cell| cell.disc),
    };
    Evidence { cells, appearance }
}

const EMPTY: CellEvidence = CellEvidence {
    empty: 1.0,
    disc: 0.0,
    falling: 0.0,
    hidden: 0.0,
    colour: Vec3::splat(0.5),
    look: Vec3::ZERO,
    embeddings: [Vec4::ZERO; VIEWS],
};

fn disc(name: Colour) -> CellEvidence {
    let colour = Vec3::from(name.srgb().map(f32::from)) / 255.0;
    let embeddings = [(8.0 * colour).extend(0.0); VIEWS];
    CellEvidence { empty: 0.0, disc: 1.0, colour, embeddings, ..EMPTY }
}
