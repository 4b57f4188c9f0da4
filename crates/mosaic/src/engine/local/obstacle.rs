//! Whether one change would break the game's rule.

use super::walker::{Change, Ground, Site, Walker};
use crate::game::Ban;

/// A group whose nearest liberty is further than this many stones is taken to have none. That only
/// forbids a few legal boards, and keeps every test short.
const MOST_STONES: usize = 32;

impl Walker<'_> {
    /// If the change would break the rule: the cells, as a first site, a step and a number, of
    /// which one should then give way. The changed site itself may be among them.
    #[inline]
    pub fn obstacle(&self, change @ (site, shade): Change) -> Option<(Site, usize, usize)> {
        if shade == self.empty {
            return None;
        }
        match self.rule.ban {
            Ban::OnePlayer { length } => self.steps.iter().find_map(|&step| {
                let before = (1..length)
                    .take_while(|times| self.shades[site - times * step] == shade)
                    .count();
                let after = (1..length)
                    .take_while(|times| self.shades[site + times * step] == shade)
                    .count();
                // Only a cell that is in every full run breaks them all.
                (before + after + 1 >= length).then(|| {
                    (
                        site + after * step - (length - 1) * step,
                        step,
                        2 * length - 1 - before - after,
                    )
                })
            }),
            Ban::TwoPlayers => {
                let mut attacked = self.steps.iter().flat_map(|&step| [site - step, site + step]);
                attacked
                    .find(|&other| self.shades[other] != shade && self.shades[other] != self.empty)
                    .map(|other| (other, 0, 1))
            }
            Ban::Capture => {
                let others = self.around(site).filter(|&other| {
                    self.shades[other] != shade && self.shades[other] != self.empty
                });
                others
                    .chain([site])
                    .find_map(|stone| self.suffocated(stone, change))
                    .map(|stone| (stone, 0, 1))
            }
        }
    }

    fn around(&self, site: Site) -> impl Iterator<Item = Site> {
        [site - 1, site + 1, site - self.stride, site + self.stride]
            .into_iter()
            .filter(|&other| self.ground[other] != Ground::Border)
    }

    /// If, after the change, this stone's group has no liberty: one of its stones.
    fn suffocated(&self, stone: Site, (changed, new_shade): Change) -> Option<Site> {
        let shade = |site: Site| if site == changed { new_shade } else { self.shades[site] };
        let (mut group, mut found, mut explored) = ([stone; MOST_STONES], 1, 0);
        while explored < found {
            for other in self.around(group[explored]) {
                if shade(other) == self.empty {
                    return None;
                }
                if found < MOST_STONES
                    && shade(other) == shade(stone)
                    && !group[..found].contains(&other)
                {
                    group[found] = other;
                    found += 1;
                }
            }
            explored += 1;
        }
        Some(group[found / 2])
    }
}
