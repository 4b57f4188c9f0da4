//! Sorts the discs into at most two colours, by 2-means clustering of their embeddings.

use boardlens_connect4::Colour;
use boardlens_perception::net::sigmoid;

use super::naming::{mismatch, name_clusters};
use crate::evidence::CellEvidence;

/// The log odds of what nothing speaks against.
const UNOPPOSED: f32 = 6.0;
const CLUSTERING_ROUNDS: usize = 4;
/// The user's colours say how many there are, unless the embeddings are at least this sure.
const DECISIVE: f32 = 0.99;

/// The discs of each player. The second has none on a board of one colour.
pub(super) struct Players {
    clusters: [Vec<CellEvidence>; 2],
    pub names: [Colour; 2],
    /// The probability that there are as many colours as were found.
    pub certainty: f32,
}

impl Players {
    /// `given` are the colours that the user named, if any.
    pub fn new(discs: &[CellEvidence], given: Option<[Colour; 2]>) -> Self {
        let mut clusters = split(discs);
        let odds_of_one_colour =
            mean(clusters[0].iter().map(|disc| affinity(disc, &clusters[1]))).unwrap_or(f32::MAX);
        let mut certainty = sigmoid(odds_of_one_colour.abs());
        let mut is_one_colour = odds_of_one_colour > 0.0;
        if let Some([one, other]) = given
            && certainty < DECISIVE
        {
            // Two clusters that are nearest the same of the user's colours are one.
            let is_nearer_one =
                |discs: &[CellEvidence]| mismatch(discs, one) < mismatch(discs, other);
            is_one_colour = is_nearer_one(&clusters[0]) == is_nearer_one(&clusters[1]);
            certainty = 1.0;
        }
        if is_one_colour {
            clusters = [discs.to_vec(), Vec::new()];
        }
        Self { names: name_clusters(&clusters, given), clusters, certainty }
    }

    /// The probability that a disc is the first player's, as the first on an empty board is.
    pub fn is_first(&self, disc: &CellEvidence) -> f32 {
        sigmoid(odds_of_first(disc, &self.clusters).unwrap_or(UNOPPOSED))
    }
}

/// The log odds that a disc is of the first cluster and not the second, unless both are empty.
pub(super) fn odds_of_first(
    disc: &CellEvidence,
    [first, second]: &[Vec<CellEvidence>; 2],
) -> Option<f32> {
    match (first.is_empty(), second.is_empty()) {
        (false, false) => Some((affinity(disc, first) - affinity(disc, second)) / 2.0),
        (false, true) => Some(affinity(disc, first)),
        (true, false) => Some(-affinity(disc, second)),
        (true, true) => None,
    }
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> Option<f32> {
    let count = values.len();
    (count > 0).then(|| values.sum::<f32>() / count as f32)
}

/// The log odds that a disc belongs to a cluster.
fn affinity(disc: &CellEvidence, cluster: &[CellEvidence]) -> f32 {
    mean(cluster.iter().map(|other| disc.same_player(other))).unwrap_or(UNOPPOSED)
}

/// Two clusters, seeded with the two discs that lie furthest apart.
fn split(discs: &[CellEvidence]) -> [Vec<CellEvidence>; 2] {
    let pairs = (0..discs.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let odds = |&(a, b): &(usize, usize)| discs[a].same_player(&discs[b]);
    let Some((a, b)) = pairs.min_by(|one, other| odds(one).total_cmp(&odds(other))) else {
        return [discs.to_vec(), Vec::new()];
    };
    let mut clusters = [vec![discs[a]], vec![discs[b]]];
    for _ in 0..CLUSTERING_ROUNDS {
        let (first, second) = discs
            .iter()
            .partition(|disc| affinity(disc, &clusters[0]) >= affinity(disc, &clusters[1]));
        clusters = [first, second];
    }
    clusters
}
