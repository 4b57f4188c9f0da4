//! What people would call the discs' colours: the nearest prototype in an HSV cone, with a penalty
//! for names that are rare.

use std::{f32::consts::TAU, ops::Range};

use boardlens_connect4::Colour;
use glam::{Vec2, Vec3};

use crate::{evidence::CellEvidence, hsv::Hsv, median::median};

/// Beside red discs, people call the lighter ones yellow, however orange they are.
const ORANGE_BESIDE_RED_PENALTY: f32 = 1.0;
/// Orange sets are rare, and red discs in warm light are not.
const ORANGE_PENALTY: f32 = 0.03;
/// One disc is little to go by, so names outside the usual set cost this much.
const UNUSUAL_PENALTY: f32 = 0.15;

/// Hue counts in full from this saturation on,
const VIVID_SATURATION: f32 = 0.6;
/// and from this value. Below it, the hue of a black disc is more and more that of the light.
const VIVID_VALUE: f32 = 0.48;
const HUELESS_VALUE: f32 = 0.15;
/// The value of a middle grey.
const MIDDLE_VALUE: f32 = 0.55;
/// The weight of value among greys, and how much of that a vivid colour loses.
const VALUE_WEIGHT: f32 = 1.5;
const VALUE_WEIGHT_LOSS: f32 = 1.3;

/// The hues between green and blue, in turns.
const COOL_HUES: Range<f32> = 0.42..0.56;
const PALE_SATURATION: f32 = 0.75;
const PALE_VALUE: f32 = 0.7;

/// The two different names that fit the clusters best. `given` are the user's, if any.
pub(super) fn name_clusters(
    clusters: &[Vec<CellEvidence>; 2],
    given: Option<[Colour; 2]>,
) -> [Colour; 2] {
    let choices = given.as_ref().map_or(Colour::ALL, |given| given);
    let has_two_colours = !clusters[1].is_empty();
    let cost_of = |discs: &[CellEvidence], name: Colour, beside: Colour| {
        let beside = has_two_colours.then_some(beside);
        mismatch_beside(discs, name, beside) + rarity(name, beside)
    };
    let cost = |&[a, b]: &[Colour; 2]| cost_of(&clusters[0], a, b) + cost_of(&clusters[1], b, a);
    let pairs = choices.iter().flat_map(|&a| choices.iter().map(move |&b| [a, b]));
    pairs
        .filter(|[a, b]| a != b)
        .min_by(|one, other| cost(one).total_cmp(&cost(other)))
        .unwrap_or([choices[0], choices[0].usual_opponent()])
}

/// The name for a disc that is unlike any on the board, where those are called `taken`. `familiar`
/// names have been used before.
pub(super) fn name_newcomer(
    disc: &CellEvidence,
    taken: Option<Colour>,
    familiar: &[Colour],
    given: Option<[Colour; 2]>,
) -> Colour {
    let choices = match &given {
        Some(given) => given,
        None if familiar.len() == 2 => familiar,
        None => Colour::ALL,
    };
    let is_usual = |name: Colour| match taken {
        Some(taken) => name == taken.usual_opponent(),
        None => name == Colour::USUAL_FIRST || name == Colour::USUAL_FIRST.usual_opponent(),
    };
    let penalty = |name: Colour| {
        if familiar.contains(&name) || is_usual(name) {
            0.0
        } else if name == Colour::Orange {
            rarity(name, taken)
        } else {
            UNUSUAL_PENALTY
        }
    };
    let cost = |name: Colour| mismatch_beside(&[*disc], name, taken) + penalty(name);
    let free = choices.iter().copied().filter(|&name| Some(name) != taken);
    free.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(Colour::USUAL_FIRST)
}

fn rarity(name: Colour, beside: Option<Colour>) -> f32 {
    match (name, beside) {
        (Colour::Orange, Some(Colour::Red)) => ORANGE_BESIDE_RED_PENALTY,
        (Colour::Orange, _) => ORANGE_PENALTY,
        _ => 0.0,
    }
}

/// The same as [`mismatch`], but beside black discs, pale ones of a cool tint are white: a green
/// cloth or a blue sky gives everything that tint, and no set has such discs.
fn mismatch_beside(discs: &[CellEvidence], name: Colour, beside: Option<Colour>) -> f32 {
    if name == Colour::White && beside == Some(Colour::Black) && !discs.is_empty() {
        let Hsv { hue, saturation, value } = Hsv::new(median(discs.iter().map(|disc| disc.colour)));
        if COOL_HUES.contains(&hue) && saturation < PALE_SATURATION && value > PALE_VALUE {
            return 0.0;
        }
    }
    mismatch(discs, name)
}

/// How poorly a name fits the median colour of some discs. Any name fits none.
pub(super) fn mismatch(discs: &[CellEvidence], name: Colour) -> f32 {
    if discs.is_empty() {
        return 0.0;
    }
    let colour = median(discs.iter().map(|disc| disc.colour));
    in_cone(Hsv::new(colour)).distance_squared(in_cone(Hsv::from_bytes(name.srgb())))
}

/// A space in which hue counts most, and value only among greys.
fn in_cone(Hsv { hue, saturation, value }: Hsv) -> Vec3 {
    let brightness = ((value - HUELESS_VALUE) / (VIVID_VALUE - HUELESS_VALUE)).clamp(0.0, 1.0);
    let vividness = (saturation * brightness / VIVID_SATURATION).min(1.0);
    let height = (value - MIDDLE_VALUE) * (VALUE_WEIGHT - VALUE_WEIGHT_LOSS * vividness);
    (Vec2::from_angle(hue * TAU) * vividness).extend(height)
}
