//! Brings a picture's colours into those that a few pieces can mix without looking like confetti.
//!
//! Each colour is drawn towards the best mix of two shades, as in Yliluoma's dithering. A mix pays
//! for the distance between its two, so near colours are preferred, and one alone to any mix.

use super::plane::ramp;
use crate::{
    palette::{Colour, colour_of},
    problem::{Materials, score::cost_of},
};

/// Colours are strengthened by this factor, since a mix is duller than its parts.
const VIVIDNESS: f64 = 1.25;
/// A colour's strength follows its change in brightness, both measured from this far below black,
/// up to this factor.
const BELOW_BLACK: f64 = 0.1;
const MOST_STRENGTHENING: f64 = 2.0;
/// Only pale colours gain all of that. The gain fades out between these strengths.
const PALE_AND_STRONG: [f64; 2] = [0.03, 0.16];
/// Features are told by brightness, so an error in it counts this many times in choosing a mix.
const BRIGHTNESS_WEIGHT: f64 = 1.15;
/// What a mix pays for its variance in brightness, and in hue.
const GRAIN_PRICE: f64 = 0.03;
const CONFETTI_PRICE: f64 = 0.15;
/// A plain ground pays so many times as much.
const CALM_FACTOR: f64 = 2.5;
/// Amid detail a colour goes this share of the way to its mix, which leaves room for a third shade.
const DETAIL_PULL: f64 = 0.5;

/// By how much a colour's differences from grey grow when it is given another brightness.
pub(super) fn strengthening([grey, blue, red]: Colour, brightness: f64) -> f64 {
    let change = (brightness + BELOW_BLACK) / (grey + BELOW_BLACK);
    let full = VIVIDNESS * change.clamp(0.0, MOST_STRENGTHENING);
    full - (full - 1.0).max(0.0) * ramp(libm::hypot(blue, red), PALE_AND_STRONG)
}

/// The colours that some materials can mix.
pub(super) struct Mixer {
    /// The looks of the shades that may be used.
    looks: Vec<Colour>,
    board: Colour,
    /// The share of a cell that a piece hides.
    coverage: f64,
}

impl Mixer {
    pub fn new(materials: &Materials) -> Self {
        let empty = usize::from(materials.rules.empty());
        let supplies = materials.supplies();
        let is_usable = |&shade: &usize| {
            if shade == empty { !materials.filled } else { supplies[shade] != Some(0) }
        };
        let usable = (0..materials.rules.shades()).filter(is_usable);
        let board = materials.bare_look();
        let shade = usize::from(empty == 0);
        let piece =
            colour_of(materials.palette.colours()[shade].map(|byte| f64::from(byte) / 255.0));
        let from_board = |colour: Colour| cost_of(difference(colour, board)).sqrt();
        Self {
            looks: usable.map(|shade| materials.looks[shade]).collect(),
            board,
            coverage: from_board(materials.looks[shade]) / from_board(piece),
        }
    }

    /// The look for a cell that has this colour in the picture, and has been given this brightness.
    pub fn look(&self, colour: Colour, brightness: f64, calm: f64) -> Colour {
        // The board shows around every piece alike, so the eye allows for it.
        let of_piece = self.board[0] + (brightness - self.board[0]) / self.coverage;
        let strength = strengthening(colour, of_piece);
        let mut wanted = between(self.board, colour.map(|part| strength * part), self.coverage);
        wanted[0] = brightness;
        let mix = self.best_mix(wanted, 1.0 + (CALM_FACTOR - 1.0) * calm);
        between(wanted, mix, DETAIL_PULL + (1.0 - DETAIL_PULL) * calm)
    }

    /// `dearness` multiplies the prices of mixing.
    fn best_mix(&self, wanted: Colour, dearness: f64) -> Colour {
        let weighted = |[grey, blue, red]: Colour| [BRIGHTNESS_WEIGHT * grey, blue, red];
        let mut best = wanted;
        let mut least = f64::INFINITY;
        for (index, &first) in self.looks.iter().enumerate() {
            let way = weighted(difference(wanted, first));
            for &second in &self.looks[..index] {
                let step @ [grey, blue, red] = weighted(difference(second, first));
                let price = dearness
                    * (GRAIN_PRICE * grey * grey + CONFETTI_PRICE * (blue * blue + red * red));
                // The cost is a parabola in the second's share.
                let along: f64 = way.iter().zip(step).map(|(way, step)| way * step).sum();
                let share = ((along - price / 2.0) / (cost_of(step) - price)).clamp(0.0, 1.0);
                let mix = between(first, second, share);
                let cost =
                    cost_of(weighted(difference(wanted, mix))) + price * share * (1.0 - share);
                if cost < least {
                    least = cost;
                    best = mix;
                }
            }
        }
        best
    }
}

fn difference(a: Colour, b: Colour) -> Colour {
    [0, 1, 2].map(|channel| a[channel] - b[channel])
}

/// This share of the way from one colour to another.
fn between(from: Colour, to: Colour, share: f64) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + share * (to[channel] - from[channel]))
}
