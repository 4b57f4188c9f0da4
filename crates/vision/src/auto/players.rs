//! Sorts the discs into at most two colours, and names those.

use std::f32::consts::TAU;

use boardlens_connect4::Colour;
use glam::{Vec2, Vec3};

use super::cells::Evidence;
use crate::{hsv::Hsv, net::sigmoid};

/// The discs of each player. The second has none on a board of one colour.
pub(super) struct Players {
    teams: [Vec<Evidence>; 2],
    pub names: [Colour; 2],
    /// The probability that there are as many colours as were found.
    pub certainty: f32,
}

impl Players {
    /// `given` are the colours that the user named, if any.
    pub fn new(discs: &[Evidence], given: Option<[Colour; 2]>) -> Self {
        let mut teams = split(discs);
        let unity = mean(teams[0].iter().map(|disc| affinity(disc, &teams[1])));
        let mut certainty = sigmoid(unity.unwrap_or(f32::MAX).abs());
        let mut names = name(&teams, given);
        let one_colour = match given {
            // The user's word settles it: two teams that are nearest the same colour are one.
            Some(given) if certainty < 0.99 => {
                certainty = 1.0;
                let nearest =
                    |team: &[Evidence]| mismatch(team, given[0]) < mismatch(team, given[1]);
                nearest(&teams[0]) == nearest(&teams[1])
            }
            _ => unity.is_none_or(|unity| unity > 0.0),
        };
        if one_colour {
            teams = [discs.to_vec(), Vec::new()];
            names = name(&teams, given);
        }
        Self { teams, names, certainty }
    }

    /// The probability that a disc is the first player's.
    pub fn is_first(&self, disc: &Evidence) -> f32 {
        let [first, second] = [0, 1].map(|team| affinity(disc, &self.teams[team]));
        if self.teams[1].is_empty() { sigmoid(first) } else { sigmoid((first - second) / 2.0) }
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> Option<f32> {
    let count = values.len();
    (count > 0).then(|| values.sum::<f32>() / count as f32)
}

/// The log odds that a disc belongs to a team.
pub(super) fn affinity(disc: &Evidence, team: &[Evidence]) -> f32 {
    mean(team.iter().map(|other| disc.same_player(other))).unwrap_or(6.0)
}

/// The two most unlike groups, by 2-means from the two most unlike discs.
fn split(discs: &[Evidence]) -> [Vec<Evidence>; 2] {
    let pairs =
        discs.iter().enumerate().flat_map(|(index, a)| discs[..index].iter().map(move |b| (a, b)));
    let Some((a, b)) = pairs.min_by(|x, y| x.0.same_player(x.1).total_cmp(&y.0.same_player(y.1)))
    else {
        return [discs.to_vec(), Vec::new()];
    };
    (0..4).fold([vec![*a], vec![*b]], |teams, _| {
        discs.iter().partition(|disc| affinity(disc, &teams[0]) >= affinity(disc, &teams[1])).into()
    })
}

/// The two different names that fit the teams best.
fn name(teams: &[Vec<Evidence>; 2], given: Option<[Colour; 2]>) -> [Colour; 2] {
    let choices = given.as_ref().map_or(Colour::ALL, |given| given);
    let cost = |names: &[Colour; 2]| {
        // Beside red discs, people call the lighter ones yellow, however orange they are.
        let unusual =
            !teams[1].is_empty() && names.contains(&Colour::Red) && names.contains(&Colour::Orange);
        // Orange sets are rare, and red discs in warm light are not.
        let rare = if names.contains(&Colour::Orange) { 0.03 } else { 0.0 };
        rare + mismatch(&teams[0], names[0])
            + mismatch(&teams[1], names[1])
            + f32::from(u8::from(unusual))
    };
    let pairs = choices
        .iter()
        .flat_map(|&a| choices.iter().filter(move |&&b| b != a).map(move |&b| [a, b]));
    pairs
        .min_by(|a, b| cost(a).total_cmp(&cost(b)))
        .unwrap_or([choices[0], choices[0].usual_opponent()])
}

/// How poorly a name fits a team's colour. Hue counts most, and brightness only among greys.
pub(super) fn mismatch(team: &[Evidence], name: Colour) -> f32 {
    let place = |Hsv { hue, saturation, value }: Hsv| {
        let vividness = (saturation * (value / 0.4).min(1.0) / 0.6).min(1.0);
        (Vec2::from_angle(hue * TAU) * vividness).extend((value - 0.55) * (1.5 - 1.3 * vividness))
    };
    let median = |channel: usize| {
        let mut values: Vec<f32> = team.iter().map(|disc| disc.colour[channel]).collect();
        values.sort_by(f32::total_cmp);
        values.get(values.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
    };
    let colour = Vec3::from([0, 1, 2].map(median));
    if team.is_empty() {
        0.0
    } else {
        place(Hsv::new(colour)).distance_squared(place(Hsv::from_bytes(name.srgb())))
    }
}
