//! The order in which discs that were not seen to land may have been dropped.

use std::collections::HashSet;

use crate::{Cell, Colour, Column, Grid, bitboard};

/// The discs that `to` has beyond `from`, in an order that gravity allows. Where it can, it has the
/// colours take turns, beginning with `first`, and nobody win before the last disc.
pub(super) fn likeliest(from: &Grid, to: &Grid, first: Colour) -> Vec<Cell> {
    let own = to.discs(first);
    let sides = [own, occupied(to) ^ own];
    let begins = |side: usize| {
        let mut order = Vec::new();
        take_turns(occupied(from), sides, side, &mut order, &mut HashSet::new()).then_some(order)
    };
    begins(0).or_else(|| begins(1)).unwrap_or_else(|| nearly_in_turn(*from, to, first))
}

fn occupied(grid: &Grid) -> u64 {
    grid.colours().into_iter().map(|colour| grid.discs(colour)).sum()
}

/// The discs of `to` that could land next on `from`, central ones first.
fn next_discs<'a>(from: &Grid, to: &'a Grid) -> impl Iterator<Item = Cell> + use<'a> {
    let landings = Column::CENTRE_FIRST.map(|column| from.landing_cell(column));
    landings.into_iter().flatten().filter(|&cell| to[cell].is_some())
}

/// A depth-first search from the discs that are `down` to those of both `sides`, with `side` to move.
fn take_turns(
    down: u64,
    sides: [u64; 2],
    side: usize,
    order: &mut Vec<Cell>,
    dead_ends: &mut HashSet<u64>,
) -> bool {
    if down == sides[0] | sides[1] {
        return true;
    } else if sides.iter().any(|discs| bitboard::has_four(discs & down)) || !dead_ends.insert(down)
    {
        return false;
    }
    for column in Column::CENTRE_FIRST {
        let disc = bitboard::landings(down) & bitboard::column(column) & sides[side];
        if disc != 0 && take_turns(down | disc, sides, 1 - side, order, dead_ends) {
            order.splice(..0, bitboard::cells(disc));
            return true;
        }
    }
    false
}

fn nearly_in_turn(mut from: Grid, to: &Grid, colour: Colour) -> Vec<Cell> {
    let mut is_its_turn = true;
    let next = || {
        let cell =
            next_discs(&from, to).min_by_key(|&cell| (to[cell] == Some(colour)) != is_its_turn)?;
        (from[cell], is_its_turn) = (to[cell], to[cell] != Some(colour));
        Some(cell)
    };
    std::iter::from_fn(next).collect()
}
