//! Maps a picture into the tones that a game, its counts and its pieces can reach.
//!
//! The work is done in *leanings*: -1 is as dark as the game allows, 0 the bare board, and 1 as light.

use crate::{Game, Objective, Problem, filter::blur};

/// The target asks for this many times the pieces that are owned, so that none is left over.
const AMPLE: f64 = 1.25;

/// About the largest share of an area that so many players of like tone can fill, without
/// being forced into a fixed pattern.
const fn density(game: Game, players: usize) -> f64 {
    match (game, players) {
        (Game::Gomoku, ..=1) => 0.76,
        (Game::KnightsAltered, ..=1) => 0.56,
        (Game::KnightsAltered, _) => 0.66,
        (Game::Gomoku | Game::Go, _) => 0.82,
        (Game::Knights, _) => 0.95,
    }
}

/// What the pieces on one side of the board's own brightness can do.
#[derive(Clone, Copy)]
struct Side {
    players: f64,
    /// The brightness furthest from the board's that an area can have.
    extreme: f64,
    /// How many pieces these players may use in all.
    supply: f64,
}

fn sides(problem: &Problem) -> [Side; 2] {
    let (rules, empty) = (problem.rules, usize::from(problem.rules.empty()));
    let board = problem.looks[empty][0];
    let scarcest = problem.limits.iter().flatten().copied().min().unwrap_or(usize::MAX);
    let usable = |shade: usize| problem.most_pieces(shade, scarcest) as f64;
    [(0..empty, 0), (empty + 1..rules.shades(), rules.shades() - 1)].map(|(shades, furthest)| {
        Side {
            players: shades.len() as f64,
            extreme: board
                + density(rules.game(), shades.len()) * (problem.looks[furthest][0] - board),
            supply: shades.map(usable).sum(),
        }
    })
}

/// The brightness that each cell should have, for enhanced greys that lie mostly between 0 and 1.
pub(super) fn reach(problem: &Problem, greys: &[f64], importance: &[f64]) -> Vec<f64> {
    let ([dark, light], shape, layout) = (sides(problem), problem.shape(), problem.layout);
    let leaning = |grey: f64| {
        match (dark.players > 0.0, light.players > 0.0) {
            (true, true) => 2.0 * grey - 1.0,
            (true, false) => (1.3 * grey - 1.05).min(0.0),
            _ => (1.3 * grey - 0.25).max(0.0),
        }
        .clamp(-1.0, 1.0)
    };
    // The pieces that the dark and the light side would need.
    let demand = |leanings: &mut dyn Iterator<Item = (usize, f64)>| {
        leanings.filter(|&(cell, _)| importance[cell] > 0.0).fold(
            [0.0; 2],
            |mut sums, (_, leaning)| {
                let side = usize::from(leaning > 0.0);
                sums[side] += leaning.abs()
                    * density(problem.rules.game(), [dark, light][side].players as usize);
                sums
            },
        )
    };

    // Each board is brightened or darkened until its players need about equally many pieces. With
    // several boards the corrections are blended, so that no step shows where two meet.
    let mut lifts = vec![0.0; greys.len()];
    let handicap = problem.rules.handicap().filter(|_| dark.players > 0.0 && light.players > 0.0);
    for (round, handicap) in
        (0..if layout.count() > 1 { 5 } else { 1 }).rev().zip(handicap.into_iter().cycle())
    {
        for cells in (0..layout.count()).map(|board| layout.cells(shape, board)) {
            let surplus = |lift: f64| {
                let [darks, lights] = demand(
                    &mut cells
                        .clone()
                        .map(|cell| (cell, leaning(greys[cell] + lifts[cell] + lift))),
                );
                lights / light.players - darks / dark.players
            };
            let wanted = surplus(0.0).clamp(-(handicap as f64), handicap as f64);
            // This also passes over a board that is all transparent, on which no lift would tell.
            if surplus(0.0) == wanted {
                continue;
            }
            let lift = (1..14).fold(0.0, |lift: f64, step| {
                lift - 0.5_f64.powi(step) * (surplus(lift) - wanted).signum()
            });
            cells.for_each(|cell| lifts[cell] += lift);
        }
        if round > 0 {
            lifts =
                blur(shape, &lifts, (layout.board_shape(shape).cols as f64 / 4.0).clamp(0.5, 12.0));
        }
    }

    let leanings: Vec<f64> =
        greys.iter().zip(lifts).map(|(grey, lift)| leaning(grey + lift)).collect();
    // Where pieces are scarce, the faintest leanings go without, so that the strongest features stay.
    // The cell objective does that by itself.
    let thinned =
        |leaning: f64, cut: f64| leaning.signum() * ((leaning.abs() - cut) / (1.0 - cut)).max(0.0);
    let cuts =
        [0, 1].map(|side| {
            let short = |cut: f64| {
                demand(&mut leanings.iter().map(|&leaning| thinned(leaning, cut)).enumerate())[side]
                    > AMPLE * [dark, light][side].supply
            };
            if problem.objective == Objective::Cell || !short(0.0) {
                return 0.0;
            }
            (2..9)
                .fold(0.5, |cut: f64, step| {
                    if short(cut) { cut + 0.5_f64.powi(step) } else { cut - 0.5_f64.powi(step) }
                })
                .min(0.9)
        });
    let board = problem.looks[usize::from(problem.rules.empty())][0];
    let tone = |leaning: &f64| {
        let side = usize::from(*leaning > 0.0);
        board + thinned(*leaning, cuts[side]).abs() * ([dark, light][side].extreme - board)
    };
    leanings.iter().map(tone).collect()
}
