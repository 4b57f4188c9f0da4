//! Gamut mapping: brings a picture into the tones that a game, its counts and its pieces can reach.
//!
//! The work is done in *leanings*: -1 is as dark as the game allows, 0 the bare board, and 1 as
//! light. Two things are found by bisection: a shift of each board's greys that balances the
//! players, and a soft threshold that spares scarce pieces.

use std::ops::Range;

use super::{
    contrast::Enhanced,
    plane::{Cells, ramp, soft_threshold},
};
use crate::{Objective, filter::blur, problem::Materials};

/// With grey pieces on only one side of the board's brightness, this share of the greys stays bare.
const BARE_SHARE: f64 = 0.2;
/// A subject's middle tone goes halfway between this grey and the board's, where that is within
/// these limits. Dark features show best on a face that is light.
const MIDDLE: f64 = 0.57;
const MIDDLE_BOARDS: [f64; 2] = [0.35, 0.65];
/// It is up to this much lighter on a small board: from the first of these sides down to the second.
const SMALL_LIFT: f64 = 0.08;
const SMALL_SIDES: [f64; 2] = [57.0, 19.0];

/// A plain ground that is within this share of the way to the next shade takes one shade alone.
const SNAP: f64 = 0.25;
/// A large board can show a smooth gradient, so snapping fades out between these sides.
const SNAP_SIDES: [f64; 2] = [120.0, 60.0];

/// How often several boards are balanced. Between two rounds their shifts are blended.
const BALANCING_ROUNDS: usize = 5;
/// The σ of that blend is a board's width over this, within these numbers of cells.
const BLENDS_ACROSS_A_BOARD: f64 = 4.0;
const BLEND_SIGMAS: [f64; 2] = [0.5, 12.0];
const SHIFT_BISECTIONS: u32 = 13;

/// The search places no piece for a leaning this faint, and leaves no gap for one this near to full.
const FAINT: f64 = 0.1;
/// Nor does it place one unless the leanings around it, after a blur of this σ, reach this.
const NEIGHBOURHOOD: f64 = 0.85;
const LEAST_AROUND: f64 = 0.15;
/// Where pieces are scarce, detail gives up only this share of what a plain ground does.
const DETAIL_SPARED: f64 = 0.3;
const THRESHOLD_BISECTIONS: u32 = 12;
/// No leaning is stronger than this.
const STRONGEST: f64 = 1.5;

const DARK: usize = 0;
const LIGHT: usize = 1;

fn side_of(leaning: f64) -> usize {
    if leaning > 0.0 { LIGHT } else { DARK }
}

/// What the pieces on one side of the neutral brightness can do.
struct Side {
    players: usize,
    /// The share of an area that they can fill.
    density: f64,
    /// How far from the neutral brightness an area can be.
    reach: f64,
    /// How many pieces these players may use in all.
    supply: f64,
}

impl Side {
    fn new(materials: &Materials, shades: &[usize], neutral: f64) -> Self {
        let Materials { rules, layout, looks, .. } = materials;
        let limits = materials.supplies();
        let density = rules.game().density(shades.len());
        let scarcest = limits.iter().flatten().copied().min().unwrap_or(usize::MAX);
        let usable = |&shade: &usize| rules.most_pieces(limits[shade], scarcest, layout.count());
        let distances = shades.iter().map(|&shade| (looks[shade][0] - neutral).abs());
        Self {
            players: shades.len(),
            density,
            reach: density * distances.fold(0.0, f64::max),
            supply: shades.iter().map(|shade| usable(shade) as f64).sum(),
        }
    }
}

/// The brightnesses that some materials can show on these cells.
pub(super) struct Gamut<'a> {
    materials: &'a Materials,
    cells: Cells<'a>,
    sides: [Side; 2],
    /// The brightness of a leaning of 0: the board's, or the middle of the pieces' if they hide it.
    neutral: f64,
    /// The grey that is shown so.
    neutral_grey: f64,
    /// As [`SNAP`], for this board.
    snap: f64,
}

impl<'a> Gamut<'a> {
    pub fn new(materials: &'a Materials, cells: Cells<'a>) -> Self {
        let shades: Vec<usize> = materials.rules.player_shades().map(usize::from).collect();
        let brightness = |shade: usize| materials.looks[shade][0];
        let neutral = if materials.filled {
            brightness(shades[0]).midpoint(brightness(shades[shades.len() - 1]))
        } else {
            materials.bare_look()[0]
        };
        let (dark, light) =
            shades.split_at(shades.partition_point(|&shade| brightness(shade) < neutral));
        let sides = [dark, light].map(|shades| Side::new(materials, shades, neutral));

        let range = sides[DARK].reach + sides[LIGHT].reach;
        let mut neutral_grey = if range > 0.0 { sides[DARK].reach / range } else { 0.5 };
        let mut snap = 0.0;
        if !materials.palette.is_coloured() && !materials.filled {
            neutral_grey = neutral_grey.clamp(BARE_SHARE, 1.0 - BARE_SHARE);
            snap = SNAP * ramp(cells.side(), SNAP_SIDES);
        }
        Self { materials, cells, sides, neutral, neutral_grey, snap }
    }

    /// The grey that suits a subject's middle tone.
    pub fn middle(&self) -> f64 {
        if self.materials.palette.is_coloured() {
            return 0.5;
        }
        let board = self.neutral_grey.clamp(MIDDLE_BOARDS[0], MIDDLE_BOARDS[1]);
        MIDDLE.midpoint(board) + SMALL_LIFT * ramp(self.cells.side(), SMALL_SIDES)
    }

    /// The brightness that each cell should have.
    pub fn tones(&self, picture: &Enhanced, objective: Objective) -> Vec<f64> {
        let shifts = match self.materials.rules.handicap() {
            Some(handicap) if self.sides.iter().all(|side| side.players > 0) => {
                self.balancing_shifts(picture, handicap as f64)
            }
            _ => self.cells.map(|_| 0.0),
        };
        let leanings = self
            .cells
            .map(|cell| self.leaning(picture.greys[cell] + shifts[cell], picture.calm[cell]));
        // The cell objective gives scarce pieces to the strongest features by itself, and on a
        // filled board a spared piece only takes another's.
        let thresholds = if objective == Objective::Cell || self.materials.filled {
            [0.0; 2]
        } else {
            [DARK, LIGHT].map(|side| self.sparing_threshold(side, &leanings, &picture.calm))
        };
        self.cells.map(|cell| {
            let side = side_of(leanings[cell]);
            let leaning = spared(leanings[cell], picture.calm[cell], thresholds[side]);
            self.neutral + leaning * self.sides[side].reach
        })
    }

    /// A strong detail leans further than can be shown, and so is the last to be spared.
    fn leaning(&self, grey: f64, calm: f64) -> f64 {
        let difference = grey - self.neutral_grey;
        let side = side_of(difference);
        let players = self.sides[side].players as f64;
        let room = [self.neutral_grey, 1.0 - self.neutral_grey][side];
        if players == 0.0 || room <= 0.0 {
            return 0.0;
        }
        let strongest = STRONGEST + calm * (1.0 - STRONGEST);
        let steps = players * (difference.abs() / room).min(strongest);
        let snap = self.snap * calm;
        difference.signum() * (steps.floor() + ramp(steps.fract(), [snap, 1.0 - snap])) / players
    }

    /// The pieces that each side would need, if each of these cells were so far filled with them.
    fn demand(&self, leanings: impl Iterator<Item = (usize, f64)>) -> [f64; 2] {
        let mut pieces = [0.0; 2];
        for (_, leaning) in leanings.filter(|&(cell, _)| self.cells.shows(cell)) {
            let side = side_of(leaning);
            pieces[side] += leaning.abs().min(1.0) * self.sides[side].density;
        }
        pieces
    }

    /// What to add to each grey, so that on each board the players need about equally many pieces.
    /// The shifts of several boards are blended, so that no step shows where two meet.
    fn balancing_shifts(&self, picture: &Enhanced, handicap: f64) -> Vec<f64> {
        let layout = self.materials.layout;
        let shape = self.cells.shape;
        let rounds = if layout.count() > 1 { BALANCING_ROUNDS } else { 1 };
        let sigma = (layout.board_shape(shape).cols as f64 / BLENDS_ACROSS_A_BOARD)
            .clamp(BLEND_SIGMAS[0], BLEND_SIGMAS[1]);
        let mut shifts = vec![0.0; shape.cells()];
        for round in 0..rounds {
            if round > 0 {
                shifts = blur(shape, &shifts, sigma);
            }
            for board in 0..layout.count() {
                let cells = layout.cells(shape, board);
                let lead_of_light = |shift: f64| {
                    let [dark, light] = self.demand(cells.clone().map(|cell| {
                        let grey = picture.greys[cell] + shifts[cell] + shift;
                        (cell, self.leaning(grey, picture.calm[cell]))
                    }));
                    light / self.sides[LIGHT].players as f64
                        - dark / self.sides[DARK].players as f64
                };
                let shift = balancing_shift(lead_of_light, handicap);
                for cell in cells {
                    shifts[cell] += shift;
                }
            }
        }
        shifts
    }

    /// The least threshold at which a side's supply is enough.
    fn sparing_threshold(&self, side: usize, leanings: &[f64], calm: &[f64]) -> f64 {
        let runs_short = |threshold: f64| {
            let left = self.cells.map(|cell| spared(leanings[cell], calm[cell], threshold));
            let around = self.cells.blur(&left, NEIGHBOURHOOD);
            let placed = (0..left.len())
                .filter(|&cell| around[cell] * left[cell].signum() >= LEAST_AROUND)
                .map(|cell| {
                    (cell, left[cell].signum() * ramp(left[cell].abs(), [FAINT, 1.0 - FAINT]))
                });
            self.demand(placed)[side] > self.sides[side].supply
        };
        if !runs_short(0.0) {
            return 0.0;
        }
        bisect(0.0..STRONGEST / DETAIL_SPARED, THRESHOLD_BISECTIONS, runs_short)
    }
}

/// A leaning from -1 to 1. Plain grounds are thinned first, and then the faintest details.
fn spared(leaning: f64, calm: f64, threshold: f64) -> f64 {
    let share = DETAIL_SPARED + (1.0 - DETAIL_SPARED) * calm;
    soft_threshold(leaning, share * threshold).clamp(-1.0, 1.0)
}

/// The least shift that brings the light side's lead on one board within the handicap.
fn balancing_shift(lead_of_light: impl Fn(f64) -> f64, handicap: f64) -> f64 {
    let lead = lead_of_light(0.0);
    let allowed = lead.clamp(-handicap, handicap);
    // This also passes over a board that is all transparent, on which no shift would tell.
    if lead == allowed {
        return 0.0;
    }
    bisect(-1.0..1.0, SHIFT_BISECTIONS, |shift| lead_of_light(shift) < allowed)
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
