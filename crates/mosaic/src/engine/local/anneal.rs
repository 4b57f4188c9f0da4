//! Simulated annealing over boards that keep the game's rule, by Metropolis's criterion.
//!
//! There are three kinds of move. An *ejection chain* changes one cell, and then others until the
//! rule holds again. Where the objective couples cells, two neighbours may also *swap* shades, or a
//! short *line* of cells grow darker and lighter in turn.

use std::sync::LazyLock;

use fastrand::Rng;

use super::{
    index_below,
    terrain::Site,
    walker::{Change, Walker},
};
use crate::engine::monitor::{Monitor, Work};

/// The most cells that one move changes.
const MOST_CHANGES: usize = 5;
/// A line's exact cost is computed unless its rough one is too high by this share of the scale.
const ROUGH_COST_MARGIN: f64 = 0.2;

/// Quantiles of the exponential distribution. A move is accepted if it costs less than a random
/// one times the temperature, which is Metropolis's criterion without a call to `exp`.
static THRESHOLDS: LazyLock<[f64; 1024]> =
    LazyLock::new(|| std::array::from_fn(|index| -libm::log((index as f64 + 0.5) / 1024.0)));

/// Down and right; the four straight directions come first.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// Changes made, with the shades that they replaced.
pub(super) type Trail = Vec<Change>;

/// Room for the changes of one move.
type Changes = [Change; MOST_CHANGES];

enum Move {
    EjectionChain,
    Swap,
    Line,
}

/// One random word, whose bit fields make all the choices of a proposal.
#[derive(Clone, Copy)]
struct Draw(u64);

impl Draw {
    #[inline]
    fn bits(self, first: u32, count: u32) -> usize {
        (self.0 >> first) as usize & ((1 << count) - 1)
    }

    #[inline]
    fn quantile(self) -> usize {
        self.bits(0, 10)
    }

    /// Another shade than `own`. Among many shades, half of all draws give one next to it.
    #[inline]
    fn shade(self, own: u8, shades: usize) -> u8 {
        let ahead = match self.bits(10, 2) {
            0 if shades > 3 => 1,
            1 if shades > 3 => shades - 1,
            _ => 1 + ((self.bits(48, 16) * (shades - 1)) >> 16),
        };
        let shade = usize::from(own) + ahead;
        (if shade >= shades { shade - shades } else { shade }) as u8
    }

    #[inline]
    fn kind(self) -> Move {
        match self.bits(12, 2) {
            0 => Move::EjectionChain,
            3 => Move::Swap,
            _ => Move::Line,
        }
    }

    #[inline]
    fn any_direction(self) -> (isize, isize) {
        DIRECTIONS[self.bits(14, 3)]
    }

    /// Seven in eight are straight.
    #[inline]
    fn line_direction(self) -> (isize, isize) {
        if self.bits(17, 2) == 0 { self.any_direction() } else { DIRECTIONS[self.bits(14, 2)] }
    }

    /// From two cells to four.
    #[inline]
    fn line_length(self) -> usize {
        2 + ((self.0 >> 19) % 3) as usize
    }
}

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
        let thresholds = &*THRESHOLDS;
        let shades = self.problem.rules.shades();
        let move_work = self.move_work();
        let mut changes = [(0, 0); MOST_CHANGES];
        for site in sites {
            monitor.spend(move_work)?;
            if !self.is_free(site) {
                continue;
            }
            let draw = Draw(rng.u64(..));
            let threshold = temperature * thresholds[draw.quantile()];
            changes[0] = (site, draw.shade(self.shades[site], shades));
            let kind = if self.is_coupled() { draw.kind() } else { Move::EjectionChain };
            // Each completes `changes` and returns their number, which is zero if it is rejected.
            let count = match kind {
                Move::Swap => self.try_swap(&mut changes, threshold, draw),
                Move::Line => self.try_line(&mut changes, threshold, draw),
                Move::EjectionChain if self.cost(changes[0]) < threshold => {
                    self.try_ejection_chain(&mut changes, threshold, rng)
                }
                Move::EjectionChain => 0,
            };
            for &change @ (site, _) in &changes[..count] {
                if let Some(trail) = &mut trail {
                    trail.push((site, self.shades[site]));
                }
                self.set(change);
            }
            if count > 0 {
                self.counts.settle(self.counts.board_of(site));
            }
        }
        Some(())
    }

    /// Replaces the first change by that cell and a neighbour swapping shades.
    #[inline]
    fn try_swap(&mut self, changes: &mut Changes, threshold: f64, draw: Draw) -> usize {
        let (site, _) = changes[0];
        let (down, right) = draw.any_direction();
        let Some(other) = self.beside(site, down, right) else { return 0 };
        if self.shades[other] == self.shades[site] {
            return 0;
        }
        changes[0] = (site, self.shades[other]);
        changes[1] = (other, self.shades[site]);
        let cost = self.error_change(changes[0])
            + self.error_change(changes[1])
            + self.interaction(changes[0], changes[1]);
        if cost < threshold { self.count_if_legal(changes, 2) } else { 0 }
    }

    fn count_if_legal(&mut self, changes: &mut Changes, count: usize) -> usize {
        let wanted = *changes;
        let legal =
            |walker: &Self| wanted[..count].iter().all(|&change| walker.obstacle(change).is_none());
        if self.supposing(&mut changes[..count], legal) { count } else { 0 }
    }

    /// Adds to the first change a line of others, each the opposite of the last, so that from afar
    /// only the line's ends differ.
    #[inline]
    fn try_line(&mut self, changes: &mut Changes, threshold: f64, draw: Draw) -> usize {
        let (down, right) = draw.line_direction();
        let is_diagonal = down != 0 && right != 0;
        let longest = if is_diagonal { 2 } else { draw.line_length() };
        let mut count = 1;
        let mut error = self.error_change(changes[0]);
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
        let line = &changes[..count];
        // Neighbours interact most, so this rough cost rules out nearly all that the exact one would.
        let for_counts = line
            .iter()
            .map(|&(site, shade)| self.counts.linear_change(site, self.shades[site], shade));
        let rough = error + for_counts.sum::<f64>();
        if rough > threshold + ROUGH_COST_MARGIN * self.scale || self.joint_cost(line) >= threshold
        {
            return 0;
        }
        self.count_if_legal(changes, count)
    }

    /// Adds to the first change whatever others make it legal. Each ejects a random piece that is in
    /// the way, and leaves its cell empty unless a random other shade is legal and cheaper there.
    fn try_ejection_chain(
        &mut self,
        changes: &mut Changes,
        threshold: f64,
        rng: &mut Rng,
    ) -> usize {
        let wanted @ (wanted_site, wanted_shade) = changes[0];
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
            let candidates = [self.empty, self.shades[wanted_site], wanted_shade, any];
            let instead = candidates[index_below(rng, candidates.len())];
            let is_better = instead != self.shades[site]
                && self.cost((site, instead)) < self.cost((site, self.empty))
                && self.supposing(&mut changes[..count], |walker| {
                    walker.obstacle((site, instead)).is_none()
                });
            changes[count] = (site, if is_better { instead } else { self.empty });
            if self.joint_cost(&changes[..=count]) >= threshold {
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
