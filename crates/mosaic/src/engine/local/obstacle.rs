//! Asks the game's rule whether one change would break it.

use super::{
    terrain::{Ground, Site},
    walker::{Change, Walker},
};
use crate::game::rule::PaddedBoard;

impl Walker<'_> {
    /// If the change would break the rule: the cells, as a first site, a step and a number, of
    /// which one should then give way. The changed site itself may be among them.
    #[inline]
    pub fn obstacle(&self, (site, shade): Change) -> Option<(Site, usize, usize)> {
        let run = self.rule.obstacle(self, site, shade)?;
        Some((run.first, run.stride, run.length))
    }
}

impl PaddedBoard for Walker<'_> {
    #[inline]
    fn shade(&self, site: Site) -> u8 {
        self.shades[site]
    }

    #[inline]
    fn empty(&self) -> u8 {
        self.empty
    }

    #[inline]
    fn steps(&self) -> &[usize] {
        &self.steps
    }

    #[inline]
    fn neighbours(&self, site: Site) -> impl Iterator<Item = Site> {
        [site - 1, site + 1, site - self.stride, site + self.stride]
            .into_iter()
            .filter(|&other| self.ground[other] != Ground::Border)
    }
}
