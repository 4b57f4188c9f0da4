//! Digital topology: simple points, and skeletons by Rosenfeld's directional thinning.

use super::plane::{AROUND, Plane, SIDES};
use crate::board::Shape;

/// Which of a place's eight neighbours belong to its shape.
#[derive(Clone, Copy)]
pub(super) struct Neighbours([bool; 8]);

impl Neighbours {
    pub fn of(shape: Shape, place: usize, belongs: impl Fn(usize) -> bool) -> Self {
        Self(AROUND.map(|step| shape.walk(place, step, 1).is_some_and(&belongs)))
    }

    pub fn count(self) -> usize {
        self.0.into_iter().filter(|&belongs| belongs).count()
    }

    /// Yokoi's connectivity number: how many branches, joined at sides or corners, meet here.
    pub fn branches(self) -> usize {
        let at = |index: usize| self.0[index % 8];
        (0..8).step_by(2).filter(|&side| !at(side) && (at(side + 1) || at(side + 2))).count()
    }

    /// Whether the place can go without breaking the shape, opening a hole or shortening a line.
    pub fn is_spare(self) -> bool {
        self.branches() == 1 && self.count() > 1
    }
}

/// The middle lines of the areas of every shade.
pub(super) fn skeleton(shades: &Plane<u8>) -> Plane<bool> {
    let shape = shades.shape;
    let mut left: Plane<Option<u8>> = shades.map(Some);
    let is_open = |left: &Plane<Option<u8>>, place: usize, side| {
        left.beside(place, side) != Some(left.values[place])
    };
    // Each side has its own list of places that may have become removable from it.
    let mut waiting = SIDES.map(|side| {
        (0..shape.cells()).filter(|&place| is_open(&left, place, side)).collect::<Vec<_>>()
    });
    let mut is_waiting = vec![[false; 4]; shape.cells()];
    while waiting.iter().any(|places| !places.is_empty()) {
        for (turn, side) in SIDES.into_iter().enumerate() {
            let mut removed = std::mem::take(&mut waiting[turn]);
            removed.retain(|&place| {
                is_waiting[place][turn] = false;
                let shade = left.values[place];
                shade.is_some()
                    && is_open(&left, place, side)
                    && Neighbours::of(shape, place, |other| left.values[other] == shade).is_spare()
            });
            for &place in &removed {
                left.values[place] = None;
            }
            for place in removed {
                for other in AROUND.into_iter().filter_map(|step| shape.walk(place, step, 1)) {
                    if left.values[other] == Some(shades.values[place]) {
                        for (places, is_listed) in waiting.iter_mut().zip(&mut is_waiting[other]) {
                            if !std::mem::replace(is_listed, true) {
                                places.push(other);
                            }
                        }
                    }
                }
            }
        }
    }
    left.map(|shade| shade.is_some())
}
