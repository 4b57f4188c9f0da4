//! The order in which discs that were not seen to land may have been dropped.

use std::collections::HashSet;

use crate::{Cell, Colour, Column, Grid};

/// The discs that `to` has beyond `from`, in an order that gravity allows. Where it can, it has the
/// colours take turns, beginning with `first`, and nobody win before the last disc.
pub(super) fn likeliest(from: &Grid, to: &Grid, first: Colour) -> Vec<Cell> {
    let begins = |with_first: bool| {
        let mut order = Vec::new();
        take_turns(*from, to, first, with_first, &mut order, &mut HashSet::new()).then_some(order)
    };
    begins(true).or_else(|| begins(false)).unwrap_or_else(|| nearly_in_turn(*from, to, first))
}

/// The discs of `to` that could land next on `from`, central ones first.
fn next_discs<'a>(from: &Grid, to: &'a Grid) -> impl Iterator<Item = Cell> + use<'a> {
    let landings = Column::CENTRE_FIRST.map(|column| from.landing_cell(column));
    landings.into_iter().flatten().filter(|&cell| to[cell].is_some())
}

fn take_turns(
    from: Grid,
    to: &Grid,
    colour: Colour,
    is_its_turn: bool,
    order: &mut Vec<Cell>,
    dead_ends: &mut HashSet<Grid>,
) -> bool {
    if from == *to {
        return true;
    } else if !dead_ends.insert(from) || from.winner().is_some() {
        return false;
    }
    for cell in next_discs(&from, to).filter(|&cell| (to[cell] == Some(colour)) == is_its_turn) {
        let mut next = from;
        next[cell] = to[cell];
        order.push(cell);
        if take_turns(next, to, colour, !is_its_turn, order, dead_ends) {
            return true;
        }
        order.pop();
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
