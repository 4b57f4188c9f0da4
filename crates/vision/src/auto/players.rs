//! Sorts the discs into at most two colours.

use boardlens_connect4::Colour;

use super::{
    evidence::Evidence,
    naming::{mismatch, name_teams},
};
use crate::net::sigmoid;

/// The log odds of what nothing speaks against.
const SURELY: f32 = 6.0;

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
        let mut names = name_teams(&teams, given);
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
            names = name_teams(&teams, given);
        }
        Self { teams, names, certainty }
    }

    /// The probability that a disc is the first player's.
    pub fn is_first(&self, disc: &Evidence) -> f32 {
        // The first disc of a board is the first player's.
        sigmoid(odds_of_first(disc, &self.teams).unwrap_or(SURELY))
    }
}

/// The log odds that a disc is of the first team and not the second, unless both are empty.
pub(super) fn odds_of_first(disc: &Evidence, teams: &[Vec<Evidence>; 2]) -> Option<f32> {
    match teams.each_ref().map(|team| (!team.is_empty()).then(|| affinity(disc, team))) {
        [Some(first), Some(second)] => Some((first - second) / 2.0),
        [first, second] => first.or(second.map(|second| -second)),
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> Option<f32> {
    let count = values.len();
    (count > 0).then(|| values.sum::<f32>() / count as f32)
}

/// The log odds that a disc belongs to a team.
fn affinity(disc: &Evidence, team: &[Evidence]) -> f32 {
    mean(team.iter().map(|other| disc.same_player(other))).unwrap_or(SURELY)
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
