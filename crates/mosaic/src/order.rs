//! The mosaic as a game that its players play together.

use crate::{Mosaic, Point};

/// One piece being placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Where, in the whole mosaic.
    pub point: Point,
    /// Whose it is.
    pub shade: u8,
    /// Whether it is placed before the players begin to take turns.
    pub handicap: bool,
}

impl Mosaic {
    /// For each board, row by row, an order in which to place its pieces: first those by which a
    /// player is ahead, and then one for each player in turn, from the darkest.
    ///
    /// Every step is legal, since taking pieces off a legal board leaves a legal one in every game.
    /// The pieces come scattered, so that the whole picture fades in.
    pub fn games(&self) -> Vec<Vec<Move>> {
        let (problem, mut rng) = (self.problem(), fastrand::Rng::with_seed(0));
        let game = |board: usize| {
            let mut hands: Vec<Vec<Move>> = problem
                .rules
                .player_shades()
                .map(|shade| {
                    let own = problem
                        .layout
                        .cells(problem.shape(), board)
                        .filter(|&cell| self.board().shades[cell] == shade);
                    own.map(|cell| Move {
                        point: problem.shape().point(cell),
                        shade,
                        handicap: false,
                    })
                    .collect()
                })
                .collect();
            hands.iter_mut().for_each(|hand| shuffle(hand, &mut rng));
            let turns = hands.iter().map(Vec::len).min().unwrap_or(0);
            let ahead = hands
                .iter()
                .flat_map(|hand| &hand[turns..])
                .map(|&piece| Move { handicap: true, ..piece });
            ahead
                .chain((0..turns).flat_map(|turn| hands.iter().map(move |hand| hand[turn])))
                .collect()
        };
        (0..problem.layout.count()).map(game).collect()
    }
}

/// The library's own draws a `usize`, and so gives another order in a browser, where that has 32 bits.
fn shuffle(hand: &mut [Move], rng: &mut fastrand::Rng) {
    for last in 1..hand.len() {
        hand.swap(last, rng.u64(..=last as u64) as usize);
    }
}
