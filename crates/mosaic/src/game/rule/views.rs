//! The forms in which the solvers show a board to a rule.

use crate::{MAX_PLAYERS, Rules};

/// Cells at equal distances in a row-by-row numbering.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub first: usize,
    pub stride: usize,
    pub length: usize,
}

impl Run {
    /// One cell alone.
    pub fn single(cell: usize) -> Self {
        Self { first: cell, stride: 0, length: 1 }
    }

    pub fn cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.length).map(move |along| self.first + along * self.stride)
    }
}

/// The local search's board. Its *sites* are the cells and an empty border, numbered row by row.
/// The border is wide enough for any pattern, which spares the tests for edges.
pub(crate) trait PaddedBoard {
    fn shade(&self, site: usize) -> u8;

    /// The shade of the bare board.
    fn empty(&self) -> u8;

    /// The rule's steps, as differences of sites.
    fn steps(&self) -> &[usize];

    /// The cells left, right, above and below, without those of the border.
    fn neighbours(&self, site: usize) -> impl Iterator<Item = usize>;

    /// Whether a site holds a piece of any shade but this one.
    #[inline]
    fn holds_rival(&self, site: usize, shade: u8) -> bool {
        self.shade(site) != shade && self.shade(site) != self.empty()
    }
}

/// A set of shades, as bits.
pub(crate) type Shades = u16;
const _: () = assert!(MAX_PLAYERS < Shades::BITS as usize);

/// The shades in a set, from the darkest.
pub(crate) fn members(mut shades: Shades) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (shades != 0).then(|| shades.trailing_zeros() as usize)?;
        shades &= shades - 1;
        Some(lowest)
    })
}

pub(super) fn set_of(shades: impl Iterator<Item = usize>) -> Shades {
    shades.map(|shade| 1 << shade).sum()
}

/// A smaller share than this is rounding error.
const LEAST_SHARE: f64 = 1e-9;

/// A solution of a relaxation, in which each cell has a share of each shade.
pub(crate) struct FractionalBoard<'a> {
    shares: &'a [f64],
    shades: usize,
    /// An inequality counts as violated only by more than this.
    pub margin: f64,
    pub players: Shades,
    /// For each cell, the players with enough of it to take part in a violation.
    pub present: Vec<Shades>,
}

impl<'a> FractionalBoard<'a> {
    /// `shares` runs through the shades of the first cell, then those of the second, and so on.
    pub fn new(rules: &Rules, shares: &'a [f64], margin: f64) -> Self {
        let players = set_of(rules.player_shades().map(usize::from));
        let least = margin.max(LEAST_SHARE);
        let present = shares
            .chunks_exact(rules.shades())
            .map(|own| set_of(members(players).filter(|&shade| own[shade] > least)))
            .collect();
        Self { shares, shades: rules.shades(), margin, players, present }
    }

    #[inline]
    pub fn share(&self, cell: usize, shade: usize) -> f64 {
        self.shares[cell * self.shades + shade]
    }
}
