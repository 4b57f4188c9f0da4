//! Makes the counts meet the balance rule and the limits exactly, by successive shortest paths.
//!
//! The shades are the nodes of a flow network, and the arc from a to b is the cheapest legal change
//! of one cell from a to b. Along a path, only the two ends change their counts.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::walker::{Change, Walker};
use crate::{
    Problem,
    conflict::least_counts,
    engine::{Monitor, STEP_WORK, Work},
    fill,
};

const LEAST_ARC_COST: f32 = 1e-9;
/// How many paths for each shade may fail to lower the violation before the queues count as stale.
const PATIENCE: usize = 2;
/// A filling of the queues has paid if it removed more than one part in so many of the violation. Where
/// the level cannot fall, any gain will do.
const FILL_GAIN: i32 = 8;
/// One path serves for one part in so many of what its ends need. Its costs hardly change meanwhile.
const PATH_PARTS: i32 = 16;

/// The changes from one shade to another, the cheapest on top, each as its cost and its site.
/// A positive float's bits sort as it does.
type Queue = BinaryHeap<Reverse<(u32, u32)>>;

struct Repair<'w, 'a> {
    walker: &'w mut Walker<'a>,
    board: usize,
    shades: usize,
    /// For each shade before and each shade after.
    queues: Vec<Queue>,
}

impl Walker<'_> {
    /// Brings every count of one board under its limit, and to between a level and that plus the handicap. The
    /// level falls if no room is left for some player. `None` if the search was stopped, or pins forbid it.
    ///
    /// On a filled board, paths also lead out of the holes, but never make one.
    pub fn repair_board(
        &mut self,
        board: usize,
        problem: &Problem,
        monitor: &Monitor,
    ) -> Option<()> {
        let rules = problem.rules;
        let empty = usize::from(self.empty);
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
                players().map(|shade| most_beside(shade, i32::MAX)).min()?,
            ]
        } else {
            [0, 0]
        };
        let mut level = self.counts.boards[board].level().min(highest).max(lowest);
        let path_work = self.change_work() + STEP_WORK * rules.shades().pow(2) as Work;
        let mut repair = Repair { shades: rules.shades(), walker: self, board, queues: Vec::new() };
        // Removals can make room, so the queues are filled again for as long as that pays.
        let mut violation_at_fill = None;
        // Paths that are cut short can undo one another for ever, so only a new low counts as progress.
        let mut least_violation = i32::MAX;
        let mut patience = 0;
        loop {
            monitor.spend(path_work)?;
            let counts = repair.walker.counts.boards[board].counts;
            let multipliers = repair.walker.counts.boards[board].balance_multipliers;
            let fewest = players().map(|shade| counts[shade]).min()?;
            let holes = repair.walker.counts.boards[board].holes();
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
            }
            // How far a count may go, down or up, before it has no more cause to.
            let room = |shade: usize, is_source: bool| match counts[shade] {
                _ if shade == empty => {
                    if problem.filled {
                        holes
                    } else {
                        violation
                    }
                }
                count if count > most(shade) => count - most(shade),
                count if count < level || is_source => (count - level).abs(),
                count => most(shade) - count,
            };
            if patience > 0 && !repair.queues.is_empty() && repair.augment([&from, &to], room) {
                patience -= 1;
            } else if violation_at_fill.is_some_and(|before| {
                before - least_violation <= if level > lowest { before / FILL_GAIN } else { 0 }
            }) {
                (least_violation, violation_at_fill) = (i32::MAX, None);
                // Halving the way to the scarcest player keeps the refills few on a large board.
                level = fewest.max(lowest).midpoint(level).min(level - 1);
                if level < lowest {
                    return None;
                }
            } else {
                repair.fill(monitor)?;
                violation_at_fill = Some(least_violation);
                patience = PATIENCE * rules.shades();
            }
        }
        self.counts.settle(board);
        Some(())
    }
}

impl Repair<'_, '_> {
    /// A change's cost with the multipliers. Dijkstra's method needs costs that are not negative.
    fn cost(&self, change @ (site, shade): Change) -> f32 {
        let cost = self.walker.error_change(change)
            + self.walker.counts.linear_change(site, self.walker.shades[site], shade);
        (cost as f32).max(LEAST_ARC_COST)
    }

    fn fill(&mut self, monitor: &Monitor) -> Option<()> {
        // Liberties are slow to test, so that waits until a change comes to the top.
        let is_slow = !self.walker.rule.is_linear();
        let mut changes = vec![Vec::new(); self.shades * self.shades];
        for site in
            self.walker.terrain.sites_of(self.board).filter(|&site| self.walker.is_free(site))
        {
            monitor.spend(STEP_WORK * self.shades as Work)?;
            let own = self.walker.shades[site];
            for shade in (0..self.shades as u8)
                .filter(|&shade| !self.walker.problem.filled || shade != self.walker.empty)
                .filter(|&shade| {
                    shade != own && (is_slow || self.walker.obstacle((site, shade)).is_none())
                })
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
    /// makes its changes, many times over if both its ends have `room`. False if there is none.
    fn augment(&mut self, [from, to]: [&[usize]; 2], room: impl Fn(usize, bool) -> i32) -> bool {
        // For each shade, its distance and the shade before it.
        let mut reached: Vec<(f32, Option<usize>)> = vec![(f32::INFINITY, None); self.shades];
        from.iter().for_each(|&shade| reached[shade].0 = 0.0);
        let mut waiting: Vec<usize> = (0..self.shades).collect();
        let last = loop {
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
        let first =
            std::iter::successors(Some(last), |&shade| reached[shade].1).last().unwrap_or(last);
        for _ in 0..=room(first, true).min(room(last, false)) / PATH_PARTS {
            if !self.follow(&reached, last) {
                break;
            }
        }
        true
    }

    /// Makes the changes of a path, from its `last` shade back. False if it ended early.
    fn follow(&mut self, reached: &[(f32, Option<usize>)], mut last: usize) -> bool {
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
        reached[last].1.is_none()
    }
}
