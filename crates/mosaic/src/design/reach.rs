//! Gamut mapping: brings a picture into the tones that a game, its counts and its pieces can reach.
//!
//! The work is done in *leanings*: -1 is as dark as the game allows, 0 the bare board, and 1 as
//! light. Two things are found by bisection: a shift of each board's greys that balances the
//! players, and a soft threshold that spares scarce pieces.

use std::ops::Range;

use crate::{Layout, Objective, board::Shape, filter::blur, problem::Materials};

/// With pieces on only one side of the board's brightness, a leaning rises this fast with grey.
const ONE_SIDED_SLOPE: f64 = 1.3;
/// It is this much less than that slope would make it, for dark pieces and for light ones. So the
/// fifth of the greys that is furthest from the pieces' own stays bare.
const DARK_ONLY_OFFSET: f64 = 1.05;
const LIGHT_ONLY_OFFSET: f64 = 0.25;

/// How often several boards are balanced. Between two rounds their shifts are blended.
const BALANCING_ROUNDS: usize = 5;
/// The σ of that blend is a board's width over this, within these numbers of cells.
const BLENDS_ACROSS_A_BOARD: f64 = 4.0;
const BLEND_SIGMAS: [f64; 2] = [0.5, 12.0];
const SHIFT_BISECTIONS: u32 = 13;

/// The target asks for this many times the pieces that are owned, so that none is left over.
const AMPLE: f64 = 1.25;
const THRESHOLD_BISECTIONS: u32 = 7;
const HIGHEST_THRESHOLD: f64 = 0.9;

/// The brightness that each cell should have, for enhanced greys that lie mostly between 0 and 1.
/// `importance` is zero for transparent cells.
pub(super) fn reach(
    materials: &Materials,
    objective: Objective,
    shape: Shape,
    greys: &[f64],
    importance: &[f64],
) -> Vec<f64> {
    let gamut = Gamut::new(materials, importance);
    let shifts = match materials.rules.handicap() {
        Some(handicap) if gamut.sides.iter().all(|side| side.players > 0) => {
            gamut.balancing_shifts(materials.layout, shape, greys, handicap as f64)
        }
        _ => vec![0.0; greys.len()],
    };
    let leanings: Vec<f64> =
        greys.iter().zip(shifts).map(|(grey, shift)| gamut.leaning(grey + shift)).collect();
    // The cell objective gives scarce pieces to the strongest features by itself.
    let thresholds = match objective {
        Objective::Cell => [0.0; 2],
        _ => [DARK, LIGHT].map(|side| gamut.sparing_threshold(side, &leanings)),
    };
    let board = materials.bare_look()[0];
    let tone = |&leaning: &f64| {
        let side = side_of(leaning);
        let strength = soft_threshold(leaning, thresholds[side]).abs();
        board + strength * (gamut.sides[side].extreme - board)
    };
    leanings.iter().map(tone).collect()
}

const DARK: usize = 0;
const LIGHT: usize = 1;

fn side_of(leaning: f64) -> usize {
    if leaning > 0.0 { LIGHT } else { DARK }
}

/// What the pieces on one side of the board's own brightness can do.
struct Side {
    players: usize,
    /// The share of an area that they can fill.
    density: f64,
    /// The brightness furthest from the board's that an area can have.
    extreme: f64,
    /// How many pieces these players may use in all.
    supply: f64,
}

impl Side {
    /// The players with these shades. `furthest` is the shade least like the board's.
    fn new(materials: &Materials, shades: Range<usize>, furthest: usize) -> Self {
        let Materials { rules, layout, looks, .. } = materials;
        let limits = materials.supplies();
        let density = rules.game().density(shades.len());
        let board = materials.bare_look()[0];
        let scarcest = limits.iter().flatten().copied().min().unwrap_or(usize::MAX);
        let usable = |shade: usize| rules.most_pieces(limits[shade], scarcest, layout.count());
        Self {
            players: shades.len(),
            density,
            extreme: board + density * (looks[furthest][0] - board),
            supply: shades.map(|shade| usable(shade) as f64).sum(),
        }
    }
}

struct Gamut<'a> {
    sides: [Side; 2],
    importance: &'a [f64],
}

impl<'a> Gamut<'a> {
    fn new(materials: &Materials, importance: &'a [f64]) -> Self {
        let empty = usize::from(materials.rules.empty());
        let shades = materials.rules.shades();
        let dark = Side::new(materials, 0..empty, 0);
        let light = Side::new(materials, empty + 1..shades, shades - 1);
        Self { sides: [dark, light], importance }
    }

    fn leaning(&self, grey: f64) -> f64 {
        let leaning = match (self.sides[DARK].players, self.sides[LIGHT].players) {
            (0, _) => (ONE_SIDED_SLOPE * grey - LIGHT_ONLY_OFFSET).max(0.0),
            (_, 0) => (ONE_SIDED_SLOPE * grey - DARK_ONLY_OFFSET).min(0.0),
            _ => 2.0 * grey - 1.0,
        };
        leaning.clamp(-1.0, 1.0)
    }

    /// The pieces that each side would need, for these cells with these leanings.
    fn demand(&self, leanings: impl Iterator<Item = (usize, f64)>) -> [f64; 2] {
        let mut pieces = [0.0; 2];
        for (cell, leaning) in leanings {
            if self.importance[cell] > 0.0 {
                let side = side_of(leaning);
                pieces[side] += leaning.abs() * self.sides[side].density;
            }
        }
        pieces
    }

    /// What to add to each grey, so that on each board the players need about equally many pieces.
    /// The shifts of several boards are blended, so that no step shows where two meet.
    fn balancing_shifts(
        &self,
        layout: Layout,
        shape: Shape,
        greys: &[f64],
        handicap: f64,
    ) -> Vec<f64> {
        let rounds = if layout.count() > 1 { BALANCING_ROUNDS } else { 1 };
        let sigma = (layout.board_shape(shape).cols as f64 / BLENDS_ACROSS_A_BOARD)
            .clamp(BLEND_SIGMAS[0], BLEND_SIGMAS[1]);
        let mut shifts = vec![0.0; greys.len()];
        for round in 0..rounds {
            if round > 0 {
                shifts = blur(shape, &shifts, sigma);
            }
            for board in 0..layout.count() {
                let cells = layout.cells(shape, board);
                let shifted = cells.clone().map(|cell| (cell, greys[cell] + shifts[cell]));
                let shift = self.balancing_shift(shifted, handicap);
                for cell in cells {
                    shifts[cell] += shift;
                }
            }
        }
        shifts
    }

    /// The least shift that brings one board's cells, with their greys, within the handicap.
    fn balancing_shift(
        &self,
        greys: impl Iterator<Item = (usize, f64)> + Clone,
        handicap: f64,
    ) -> f64 {
        let lead_of_light = |shift: f64| {
            let leanings = greys.clone().map(|(cell, grey)| (cell, self.leaning(grey + shift)));
            let [dark, light] = self.demand(leanings);
            light / self.sides[LIGHT].players as f64 - dark / self.sides[DARK].players as f64
        };
        let lead = lead_of_light(0.0);
        let allowed = lead.clamp(-handicap, handicap);
        // This also passes over a board that is all transparent, on which no shift would tell.
        if lead == allowed {
            return 0.0;
        }
        bisect(-1.0..1.0, SHIFT_BISECTIONS, |shift| lead_of_light(shift) < allowed)
    }

    /// The threshold under which a side's faintest leanings go without pieces, so that its supply
    /// is enough for the strongest features.
    fn sparing_threshold(&self, side: usize, leanings: &[f64]) -> f64 {
        let runs_short = |threshold: f64| {
            let spared = leanings.iter().map(|&leaning| soft_threshold(leaning, threshold));
            self.demand(spared.enumerate())[side] > AMPLE * self.sides[side].supply
        };
        if !runs_short(0.0) {
            return 0.0;
        }
        bisect(0.0..1.0, THRESHOLD_BISECTIONS, runs_short).min(HIGHEST_THRESHOLD)
    }
}

/// Takes leanings up to the threshold to zero, and stretches the rest so that 1 stays 1.
fn soft_threshold(leaning: f64, threshold: f64) -> f64 {
    leaning.signum() * ((leaning.abs() - threshold) / (1.0 - threshold)).max(0.0)
}

/// Halves a range so many times about the point where values stop being too low.
fn bisect(mut range: Range<f64>, times: u32, is_too_low: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..times {
        let middle = range.start.midpoint(range.end);
        if is_too_low(middle) {
            range.start = middle;
        } else {
            range.end = middle;
        }
    }
    range.start.midpoint(range.end)
}
