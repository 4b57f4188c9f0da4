//! Whether a photo holds the evidence to read it, judged from the truth and not by any reader.

use glam::{IVec2, Vec2, Vec3, ivec2};
use image::RgbImage;

use crate::{Board, Scene};

/// Two holes look alike if their pixels differ, in root mean square, by less than this share of
/// the board's brightest level.
const ALIKE: f32 = 0.1;
/// In a dark photo noise decides what can be told apart, so the level is taken to be at least this.
const LEAST_LEVEL: f32 = 100.0;

impl Scene {
    /// False if a disc looks just like one of the other player's, or like the empty hole that tops
    /// some column. Chance makes such scenes: white discs before a white wall, or black in a shadow.
    pub fn is_legible(&self, photo: &RgbImage) -> bool {
        let Some(board) = &self.board else { return false };
        let mut holes = Vec::new();
        for (x, stack) in (0..).zip(&self.discs.columns) {
            let contents = stack.iter().copied().map(Some).chain([None]);
            for (y, content) in (0..board.holes.y).rev().zip(contents) {
                holes.push((content, self.look(board, photo, ivec2(x, y))));
            }
        }
        let level = level(holes.iter().map(|(_, look)| look));
        holes.iter().all(|(a, first)| {
            holes.iter().all(|(b, second)| a == b || !alike(first, second, level))
        })
    }

    /// Whether every hole looks different when empty, with one player's disc, and with the other's.
    pub(crate) fn shows_every_disc(&self) -> bool {
        let Some(board) = &self.board else { return false };
        let rows = board.holes.y as usize;
        let [empty, one, other] = [vec![], vec![0; rows], vec![1; rows]].map(|stack| {
            let mut scene = self.clone();
            scene.discs.columns.fill(stack);
            let (photo, width) = (scene.render(), board.holes.x);
            let holes =
                (0..board.holes.element_product()).map(|index| ivec2(index % width, index / width));
            holes.map(|hole| self.look(board, &photo, hole)).collect::<Vec<_>>()
        });
        let level = level(empty.iter().chain(&one).chain(&other));
        let pairs = [(&empty, &one), (&empty, &other), (&one, &other)];
        pairs.iter().all(|(a, b)| a.iter().zip(*b).all(|(a, b)| !alike(a, b, level)))
    }

    /// The photo's pixels across one hole.
    fn look(&self, board: &Board, photo: &RgbImage, hole: IVec2) -> Vec<Vec3> {
        let (project, last) = (self.camera.projector(), self.camera.size - 1);
        let spots = (0..49).map(|index| ivec2(index % 7 - 3, index / 7 - 3).as_vec2() / 3.5);
        let pixel = |spot: Vec2| {
            let at = project(board.point(hole.as_vec2()) + spot * board.hole_radius)
                .as_uvec2()
                .min(last);
            Vec3::from(photo[(at.x, at.y)].0.map(f32::from))
        };
        spots.filter(|spot| spot.length() < 0.9).map(pixel).collect()
    }
}

fn level<'a>(looks: impl Iterator<Item = &'a Vec<Vec3>>) -> f32 {
    looks
        .map(|look| (look.iter().sum::<Vec3>() / look.len() as f32).max_element())
        .fold(LEAST_LEVEL, f32::max)
}

fn alike(a: &[Vec3], b: &[Vec3], level: f32) -> bool {
    let squares: f32 = a.iter().zip(b).map(|(a, b)| a.distance_squared(*b) / 3.0).sum();
    (squares / a.len() as f32).sqrt() < ALIKE * level
}
