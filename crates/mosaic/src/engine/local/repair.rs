//! Makes the counts meet the balance rule and the limits exactly, by successive shortest paths.
//!
//! The shades are the nodes of a flow network, and the arc from a to b is the cheapest legal change
//! of one cell from a to b. Along a path, only the two ends change their counts.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::walker::{Change, Walker};
use crate::{
    conflict::least_counts,
    engine::{Monitor, STEP_WORK, Work},
    fill,
};

const LEAST_ARC_COST: f32 = 1e-9;
/// How many paths for each shade may fail to lower the violation before the queues count as stale.
const PATIENCE: usize = 2;

/// The changes from one shade to another, the cheapest on top, each as its cost and its site.
/// A positive float's bits sort as it does.
type Queue = BinaryHeap<Reverse<(u32, u32)>>;

struct Repair<'w, 'a> {
    walker: &'w mut Walker<'a>,
    shades: usize,
    /// For each shade before and each shade after.
    queues: Vec<Queue>,
}

impl Walker<'_> {
    /// Brings every count under its limit, and to between a level and that plus the handicap. The
    /// level falls if no room is left for some player. `None` if the search was stopped, or pins forbid it.
    ///
    /// On a filled board, paths also lead out of the holes, but never make one.
    pub fn repair(&mut self, monitor: &Monitor) -> Option<()> {
        let problem = self.problem;
        let rules = problem.rules;
        let empty = usize::from(self.empty);
        let limits = self.balance.limits;
        let most_beside = |shade: usize, fewest: i32| {
            problem.most_pieces(shade, fewest as usize).min(problem.shape().cells()) as i32
        };
        let players = || rules.player_shades().map(usize::from);
        let [lowest, highest] = if problem.filled {
            let levels = fill::levels(problem)?;
            [*levels.start() as i32, *levels.end() as i32]
        } else if rules.handicap().is_some() {
            let least = least_counts(problem);
            [
                players().map(|shade| least[shade] as i32).min()?,
                players().map(|shade| limits[shade]).min()?,
            ]
        } else {
            [0, 0]
        };
        let mut level = self.balance.level().min(highest).max(lowest);
        let path_work = self.change_work() + STEP_WORK * rules.shades().pow(2) as Work;
        let mut repair = Repair { shades: rules.shades(), walker: self, queues: Vec::new() };
        // Removals can make room, so the queues are filled again before the level is given up.
        let mut just_filled = false;
        // Paths that are cut short can undo one another for ever, so only a new low counts as progress.
        let mut least_violation = i32::MAX;
        let mut patience = 0;
        loop {
            monitor.spend(path_work)?;
            let counts = repair.walker.balance.counts;
            let multipliers = repair.walker.balance.balance_multipliers;
            let fewest = players().map(|shade| counts[shade]).min()?;
            let holes = repair.walker.balance.holes();
            if holes == 0 && players().all(|shade| counts[shade] <= most_beside(shade, fewest)) {
                break;
            }
            let most = |shade: usize| most_beside(shade, level);
            let mut from: Vec<usize> =
                players().filter(|&shade| counts[shade] > most(shade)).collect();
            let mut to: Vec<usize> = players().filter(|&shade| counts[shade] < level).collect();
            if problem.filled {
                if holes > 0 {
                    from.push(empty);
                }
                if from.is_empty() {
                    from = players().filter(|&shade| counts[shade] > level).collect();
                } else if to.is_empty() {
                    to = players().filter(|&shade| counts[shade] < most(shade)).collect();
                }
            } else if from.is_empty() {
                // A count with a positive multiplier would rather stay at the top of its band.
                from = players()
                    .filter(|&shade| counts[shade] > level && multipliers[shade] <= 0.0)
                    .chain([empty])
                    .collect();
            } else if to.is_empty() {
                to = vec![empty];
            }
            let violation = holes
                + players()
                    .map(|shade| (counts[shade] - most(shade)).max(level - counts[shade]).max(0))
                    .sum::<i32>();
            if violation < least_violation {
                least_violation = violation;
                patience = PATIENCE * rules.shades();
                just_filled = false;
            }
            if patience > 0 && !repair.queues.is_empty() && repair.augment(&from, &to) {
                patience -= 1;
            } else if just_filled {
                least_violation = i32::MAX;
                level -= 1;
                if level < lowest {
                    return None;
                }
            } else {
                repair.fill(monitor)?;
                just_filled = true;
                patience = PATIENCE * rules.shades();
            }
        }
        self.balance.settle();
        Some(())
    }
}

impl Repair<'_, '_> {
    /// A change's cost with the multipliers. Dijkstra's method needs costs that are not negative.
    fn cost(&self, change @ (site, shade): Change) -> f32 {
        let cost = self.walker.error_change(change)
            + self.walker.balance.linear_change(self.walker.shades[site], shade);
        (cost as f32).max(LEAST_ARC_COST)
    }

    fn fill(&mut self, monitor: &Monitor) -> Option<()> {
        let mut changes = vec![Vec::new(); self.shades * self.shades];
        for site in self.walker.sites().filter(|&site| self.walker.is_free(site)) {
            monitor.spend(STEP_WORK * self.shades as Work)?;
            let own = self.walker.shades[site];
            for shade in (0..self.shades as u8)
                .filter(|&shade| !self.walker.problem.filled || shade != self.walker.empty)
                .filter(|&shade| shade != own && self.walker.obstacle((site, shade)).is_none())
            {
                changes[usize::from(own) * self.shades + usize::from(shade)]
                    .push(Reverse((self.cost((site, shade)).to_bits(), site as u32)));
            }
        }
        self.queues = changes.into_iter().map(Queue::from).collect();
        Some(())
    }

    /// The cheapest change from one shade to another that is still legal. Stale entries are
    /// dropped or requeued as they come to the top.
    fn cheapest(&mut self, from: usize, to: usize) -> Option<Change> {
        loop {
            let queue = from * self.shades + to;
            let &Reverse((listed, site)) = self.queues[queue].peek()?;
            let change = (site as usize, to as u8);
            let valid = usize::from(self.walker.shades[change.0]) == from
                && self.walker.obstacle(change).is_none();
            let cost = self.cost(change).to_bits();
            if valid && cost <= listed {
                return Some(change);
            }
            self.queues[queue].pop();
            if valid {
                self.queues[queue].push(Reverse((cost, site)));
            }
        }
    }

    /// Finds the shortest path from any shade of `from` to any of `to` by Dijkstra's method, and
    /// makes its changes. False if there is none.
    fn augment(&mut self, from: &[usize], to: &[usize]) -> bool {
        // For each shade, its distance and the shade before it.
        let mut reached: Vec<(f32, Option<usize>)> = vec![(f32::INFINITY, None); self.shades];
        from.iter().for_each(|&shade| reached[shade].0 = 0.0);
        let mut waiting: Vec<usize> = (0..self.shades).collect();
        let mut last = loop {
            waiting.sort_by(|&a, &b| reached[b].0.total_cmp(&reached[a].0));
            let Some(shade) = waiting.pop().filter(|&shade| reached[shade].0.is_finite()) else {
                return false;
            };
            if to.contains(&shade) {
                break shade;
            }
            for &next in &waiting {
                let cost = self
                    .cheapest(shade, next)
                    .map_or(f32::INFINITY, |change| reached[shade].0 + self.cost(change));
                if cost < reached[next].0 {
                    reached[next] = (cost, Some(shade));
                }
            }
        };
        // One change can spoil the next. The path then ends early, and a later one takes over.
        while let (_, Some(before)) = reached[last]
            && let Some(change) = self.cheapest(before, last)
        {
            self.walker.set(change);
            // A piece that was just placed may have to go again, if the level falls.
            let empty = self.walker.empty;
            if change.1 != empty && !self.walker.problem.filled {
                let removal = Reverse((self.cost((change.0, empty)).to_bits(), change.0 as u32));
                self.queues[last * self.shades + usize::from(empty)].push(removal);
            }
            last = before;
        }
        true
    }
}
