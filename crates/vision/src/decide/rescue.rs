//! Settles doubts by the colours that the user named. A hole is what it looks like, a disc or empty,
//! and a disc is of the colour that it is nearer to.

use boardlens_connect4::Colour;
use glam::{Vec3, Vec4};

use super::naming::mismatch;
use crate::{board::PerCell, evidence::CellEvidence};

/// A cell that is at least this sure is an example for the others.
const SURE: f32 = 0.97;
/// Added to each distance between looks, so that noise decides nothing.
const NOISE: f32 = 0.05;
/// Holes that look further apart than this are no examples for each other.
const ALIKE: f32 = 0.35;
/// The log odds of a disc for each doubling of how much nearer it is to a disc than to an empty hole.
const ODDS_A_DOUBLING: f32 = 1.6;
const MOST_ODDS: f32 = 4.0;
/// How far the difference of a disc's two mismatches moves it, on the scale of an embedding.
const EMBEDDING_SCALE: f32 = 1.5;
const FURTHEST: f32 = 2.0;

/// The evidence, given that the set has discs of just these colours.
pub(super) fn knowing(cells: &PerCell<CellEvidence>, given: [Colour; 2]) -> PerCell<CellEvidence> {
    let looks = |is_example: fn(&&CellEvidence) -> bool| -> Vec<Vec3> {
        cells.iter().filter(is_example).map(|cell| cell.look).collect()
    };
    let (discs, holes) = (looks(|cell| cell.disc > SURE), looks(|cell| cell.empty > SURE));
    cells.map(|cell| {
        let nearest = |looks: &[Vec3]| {
            looks.iter().map(|look| look.distance(cell.look) + NOISE).min_by(f32::total_cmp)
        };
        let odds = match (nearest(&discs), nearest(&holes)) {
            _ if cell.disc.max(cell.empty) > SURE => 0.0,
            // Like neither, so perhaps a disc of a third colour.
            (Some(disc), Some(hole)) if disc.min(hole) > ALIKE => 0.0,
            (Some(disc), Some(hole)) => ODDS_A_DOUBLING * (hole / disc).log2(),
            _ => 0.0,
        };
        let [one, other] = given.map(|name| mismatch(&[cell], name));
        let side =
            (EMBEDDING_SCALE * ((one + NOISE) / (other + NOISE)).ln()).clamp(-FURTHEST, FURTHEST);
        CellEvidence {
            embeddings: [Vec4::X * side; _],
            ..cell.with_odds(odds.clamp(-MOST_ODDS, MOST_ODDS))
        }
    })
}
