//! The order in which discs that were not seen to land may have been dropped.

use std::collections::HashSet;

use super::Grid;
use crate::{
    Colour,
    bitboard::{Bits, Layout, Shape},
};

/// The standard board has fewer sets of filled cells than this, so there the search is complete.
const MOST_DEAD_ENDS: usize = 1 << 20;

/// The places of the discs that `to` has beyond `from`, in an order that gravity allows. Where it can, it has the
/// colours take turns, beginning with `first`, and nobody win before the last disc.
pub(crate) fn likeliest(from: &Grid, to: &Grid, first: Colour) -> Vec<[usize; 2]> {
    let own = to.discs(first);
    let begins = |side: usize| {
        let mut search = Search {
            shape: Layout::of(to.size()),
            sides: [own, occupied(to) ^ own],
            order: Vec::new(),
            dead_ends: HashSet::new(),
        };
        search.take_turns(occupied(from), side).then_some(search.order)
    };
    begins(0).or_else(|| begins(1)).unwrap_or_else(|| nearly_in_turn(*from, to, first))
}

fn occupied(grid: &Grid) -> u128 {
    grid.colours().into_iter().map(|colour| grid.discs(colour)).sum()
}

struct Search {
    shape: Layout<u128>,
    sides: [u128; 2],
    order: Vec<[usize; 2]>,
    dead_ends: HashSet<u128>,
}

impl Search {
    /// A depth-first search from the discs that are `down` to those of both sides, with `side` to move.
    fn take_turns(&mut self, down: u128, side: usize) -> bool {
        let Self { shape, sides, .. } = *self;
        if down == sides[0] | sides[1] {
            return true;
        } else if sides.iter().any(|discs| shape.has_four(discs & down))
            || self.dead_ends.len() >= MOST_DEAD_ENDS
            || !self.dead_ends.insert(down)
        {
            return false;
        }
        for column in shape.size().centre_first() {
            let disc = shape.landings(down) & shape.column(column - 1) & sides[side];
            if disc.any() && self.take_turns(down | disc, 1 - side) {
                self.order.insert(0, shape.place(disc).map(|index| index + 1));
                return true;
            }
        }
        false
    }
}

fn nearly_in_turn(mut from: Grid, to: &Grid, colour: Colour) -> Vec<[usize; 2]> {
    let mut is_its_turn = true;
    let next = || {
        let landings = to.size().centre_first().filter_map(|column| from.landing(column));
        let discs = landings.filter(|&place| to.get(place).is_some());
        let place = discs.min_by_key(|&place| (to.get(place) == Some(colour)) != is_its_turn)?;
        from.set(place, to.get(place));
        is_its_turn = to.get(place) != Some(colour);
        Some(place)
    };
    std::iter::from_fn(next).collect()
}
