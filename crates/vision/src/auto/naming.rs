//! What people would call the discs' colours.

use std::f32::consts::TAU;

use boardlens_connect4::Colour;
use glam::Vec2;

use super::evidence::Evidence;
use crate::{hsv::Hsv, median::median};

/// The two different names that fit the teams best. `given` are the user's, if any.
pub(super) fn name_teams(teams: &[Vec<Evidence>; 2], given: Option<[Colour; 2]>) -> [Colour; 2] {
    let choices = given.as_ref().map_or(Colour::ALL, |given| given);
    let cost = |names: &[Colour; 2]| -> f32 {
        let of = |team: usize| {
            let beside = (!teams[1].is_empty()).then_some(names[1 - team]);
            mismatch(&teams[team], names[team]) + rarity(names[team], beside)
        };
        of(0) + of(1)
    };
    let pairs = choices
        .iter()
        .flat_map(|&a| choices.iter().filter(move |&&b| b != a).map(move |&b| [a, b]));
    pairs
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or([choices[0], choices[0].usual_opponent()])
}

/// The name for a disc that is unlike any on the board, where those are called `taken`. `familiar`
/// names have been used before.
pub(super) fn name_newcomer(
    disc: &Evidence,
    taken: Option<Colour>,
    familiar: &[Colour],
    given: Option<[Colour; 2]>,
) -> Colour {
    let unhinted = if familiar.len() == 2 { familiar } else { Colour::ALL };
    // One disc is little to go by, so the usual set is preferred.
    let usual = [Colour::USUAL_FIRST, Colour::USUAL_FIRST.usual_opponent()];
    let is_usual =
        |name| taken.map_or(usual.contains(&name), |taken| name == taken.usual_opponent());
    let surprise = |name: Colour| match name {
        _ if familiar.contains(&name) || is_usual(name) => 0.0,
        Colour::Orange => rarity(name, taken),
        _ => 0.15,
    };
    let cost = |name: Colour| mismatch(&[*disc], name) + surprise(name);
    let choices = given.as_ref().map_or(unhinted, |given| given);
    let free = choices.iter().copied().filter(|&name| Some(name) != taken);
    free.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(Colour::USUAL_FIRST)
}

fn rarity(name: Colour, beside: Option<Colour>) -> f32 {
    match (name, beside) {
        // Beside red discs, people call the lighter ones yellow, however orange they are.
        (Colour::Orange, Some(Colour::Red)) => 1.0,
        // Orange sets are rare, and red discs in warm light are not.
        (Colour::Orange, _) => 0.03,
        _ => 0.0,
    }
}

/// How poorly a name fits a team's colour. Hue counts most, and brightness only among greys.
pub(super) fn mismatch(team: &[Evidence], name: Colour) -> f32 {
    let place = |Hsv { hue, saturation, value }: Hsv| {
        let vividness = (saturation * (value / 0.4).min(1.0) / 0.6).min(1.0);
        (Vec2::from_angle(hue * TAU) * vividness).extend((value - 0.55) * (1.5 - 1.3 * vividness))
    };
    let colour = median(team.iter().map(|disc| disc.colour));
    if team.is_empty() {
        0.0
    } else {
        place(Hsv::new(colour)).distance_squared(place(Hsv::from_bytes(name.srgb())))
    }
}
