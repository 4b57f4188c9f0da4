//! Simulated annealing over legal boards.

use std::sync::LazyLock;

use fastrand::Rng;

use super::{
    index_below,
    walker::{Change, Site, Walker},
};
use crate::engine::monitor::{Monitor, Work};

/// The most cells that one move changes.
const MOST_CHANGES: usize = 5;

/// Draws from the exponential distribution. A move is taken if it costs less than one of these
/// times the temperature, which is Metropolis's rule without a call to `exp`.
static ALLOWANCES: LazyLock<[f64; 1024]> =
    LazyLock::new(|| std::array::from_fn(|index| -((index as f64 + 0.5) / 1024.0).ln()));

const AROUND: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Changes made, with the shades that they replaced.
pub(super) type Trail = Vec<Change>;

impl Walker<'_> {
    /// The work of trying one move.
    pub fn move_work(&self) -> Work {
        (30 + self.problem.channels() * self.stencil() / 6) as Work
    }

    /// Tries one move at each site. Moves are noted on the trail, if there is one.
    pub fn sweep(
        &mut self,
        sites: impl Iterator<Item = Site>,
        temperature: f64,
        rng: &mut Rng,
        mut trail: Option<&mut Trail>,
        monitor: &Monitor,
    ) -> Option<()> {
        let (allowances, shades) = (&*ALLOWANCES, self.problem.rules.shades() as u32);
        let mut changes = [(0, 0); MOST_CHANGES];
        let move_work = self.move_work();
        for site in sites {
            monitor.spend(move_work)?;
            if !self.is_free(site) {
                continue;
            }
            let dice = rng.u64(..);
            let (own, allowance) =
                (u32::from(self.shades[site]), temperature * allowances[dice as usize % 1024]);
            let any_other = own + 1 + ((((dice >> 32) as u32 >> 16) * (shades - 1)) >> 16);
            let shade = match (dice >> 10) % 4 {
                0 if shades > 3 => own + 1,
                1 if shades > 3 => own + shades - 1,
                _ => any_other,
            };
            let shade = if shade >= shades { shade - shades } else { shade };
            changes[0] = (site, shade as u8);
            let count = if self.is_coupled() && (dice >> 12) % 4 == 3 {
                self.trade(&mut changes, allowance, dice >> 14)
            } else if self.is_coupled() && !(dice >> 12).is_multiple_of(4) {
                self.pass_along(&mut changes, allowance, dice >> 14)
            } else if self.cost(changes[0]) < allowance {
                self.clear_the_way(&mut changes, allowance, rng)
            } else {
                0
            };
            for &change in &changes[..count] {
                if let Some(trail) = &mut trail {
                    trail.push((change.0, self.shades[change.0]));
                }
                self.set(change);
            }
            if count > 0 {
                self.balance.settle();
            }
        }
        Some(())
    }

    /// Replaces the first change by that cell and a neighbour trading shades.
    #[inline]
    fn trade(&mut self, changes: &mut [Change; MOST_CHANGES], allowance: f64, dice: u64) -> usize {
        let (site, (down, right)) = (changes[0].0, AROUND[dice as usize % 8]);
        let Some(other) =
            self.beside(site, down, right).filter(|&other| self.shades[other] != self.shades[site])
        else {
            return 0;
        };
        (changes[0], changes[1]) = ((site, self.shades[other]), (other, self.shades[site]));
        let cost = self.error_change(changes[0])
            + self.error_change(changes[1])
            + self.interaction(changes[0], changes[1]);
        if cost < allowance { self.count_if_legal(changes, 2) } else { 0 }
    }

    fn count_if_legal(&mut self, changes: &mut [Change; MOST_CHANGES], count: usize) -> usize {
        let wanted = *changes;
        let legal =
            |walker: &Self| wanted[..count].iter().all(|&change| walker.obstacle(change).is_none());
        if self.supposing(&mut changes[..count], legal) { count } else { 0 }
    }

    /// Adds to the first change a line of others, darker and lighter in turn, so that from afar
    /// only the line's ends differ. Returns how many changes there then are, or zero if they cost
    /// too much or break the rule.
    #[inline]
    fn pass_along(
        &mut self,
        changes: &mut [Change; MOST_CHANGES],
        allowance: f64,
        dice: u64,
    ) -> usize {
        let (down, right) =
            AROUND[dice as usize % if (dice >> 3).is_multiple_of(4) { 8 } else { 4 }];
        let longest = if down != 0 && right != 0 { 2 } else { 2 + (dice >> 5) as usize % 3 };
        let (mut count, mut error) = (1, self.error_change(changes[0]));
        while count < longest {
            let last @ (site, shade) = changes[count - 1];
            let Some(next) = self.beside(site, down, right) else { break };
            let opposite = (self.shades[next] + self.shades[site]).wrapping_sub(shade);
            if usize::from(opposite) >= self.problem.rules.shades() {
                break;
            }
            changes[count] = (next, opposite);
            error += self.error_change(changes[count]) + self.interaction(last, changes[count]);
            count += 1;
        }
        let line = &mut changes[..count];
        // Neighbours interact most, so this rough cost rules out nearly all that the exact one would.
        let rough = error
            + line
                .iter()
                .map(|&(site, shade)| self.balance.price(self.shades[site], shade))
                .sum::<f64>();
        if rough > allowance + 0.2 * self.scale || self.joint_cost(line) >= allowance {
            return 0;
        }
        self.count_if_legal(changes, count)
    }

    /// Adds to the first change whatever others make it legal. Returns how many changes there then
    /// are, or zero if they cost too much.
    fn clear_the_way(
        &mut self,
        changes: &mut [Change; MOST_CHANGES],
        allowance: f64,
        rng: &mut Rng,
    ) -> usize {
        let wanted = changes[0];
        for count in 1..=MOST_CHANGES {
            let Some((first, step, cells)) =
                self.supposing(&mut changes[..count], |walker| walker.obstacle(wanted))
            else {
                return count;
            };
            let site = first + step * index_below(rng, cells);
            if count == MOST_CHANGES
                || !self.is_free(site)
                || changes[..count].iter().any(|change| change.0 == site)
            {
                break;
            }
            let any = rng.u8(..self.problem.rules.shades() as u8);
            let instead = [self.empty, self.shades[wanted.0], wanted.1, any][index_below(rng, 4)];
            let better = instead != self.shades[site]
                && self.cost((site, instead)) < self.cost((site, self.empty))
                && self.supposing(&mut changes[..count], |walker| {
                    walker.obstacle((site, instead)).is_none()
                });
            changes[count] = (site, if better { instead } else { self.empty });
            if self.joint_cost(&changes[..=count]) >= allowance {
                break;
            }
        }
        0
    }

    /// Takes back the changes on a trail.
    pub fn undo(&mut self, trail: &Trail) {
        trail.iter().rev().for_each(|&change| self.set(change));
    }
}
