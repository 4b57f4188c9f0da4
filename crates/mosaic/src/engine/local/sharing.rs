//! Brings several boards within the limits that they share.

use super::walker::Walker;
use crate::{
    Problem,
    conflict::least_counts,
    engine::{Monitor, STEP_WORK},
    exchange,
};

impl Walker<'_> {
    /// Makes every count legal. `None` if the search was stopped, or pins forbid it.
    pub fn repair(&mut self, monitor: &Monitor) -> Option<()> {
        let (problem, parts) = (self.problem, &self.terrain.parts);
        for (board, part) in parts.iter().enumerate() {
            self.repair_board(board, part, monitor)?;
        }
        // One shade at a time, since under a handicap its pieces take others with them.
        for (shade, limit) in problem.shared_limits() {
            let Some(excess @ 1..) = (self.counts.shared.counts[shade] as usize).checked_sub(limit)
            else {
                continue;
            };
            let used = self.counts_by_board();
            let allowed = match problem.filled {
                true => exchange::within_limits(problem, &used)?,
                false => self.without_cheapest(&used, shade, excess, monitor)?,
            };
            for board in (0..parts.len()).filter(|&board| allowed[board] != used[board]) {
                let own = |(shade, limit): (usize, &Option<usize>)| {
                    limit.and(Some(allowed[board][shade]))
                };
                let limits = problem.limits.iter().enumerate().map(own).collect();
                let part = Problem { limits, ..Problem::clone(&parts[board]) };
                self.repair_board(board, &part, monitor)?;
            }
        }
        Some(())
    }

    fn counts_by_board(&self) -> Vec<Vec<usize>> {
        let shades = self.problem.rules.shades();
        let boards = self.counts.boards.iter();
        boards
            .map(|own| own.counts[..shades].iter().map(|&count| count as usize).collect())
            .collect()
    }

    /// Each board's counts, less so many pieces of one shade: those that would be missed the least.
    fn without_cheapest(
        &self,
        used: &[Vec<usize>],
        shade: usize,
        mut excess: usize,
        monitor: &Monitor,
    ) -> Option<Vec<Vec<usize>>> {
        let mut removals = Vec::new();
        for site in self.sites() {
            monitor.spend(STEP_WORK)?;
            if self.is_free(site) && usize::from(self.shades[site]) == shade {
                let cost = self.error_change((site, self.empty))
                    + self.counts.linear_change(site, shade as u8, self.empty);
                removals.push((cost, self.counts.board_of(site)));
            }
        }
        removals.sort_by(|a, b| a.0.total_cmp(&b.0));
        let least: Vec<_> =
            self.terrain.parts.iter().map(|part| least_counts(part)[shade]).collect();
        let mut allowed = used.to_vec();
        for (_, board) in removals {
            if excess > 0 && allowed[board][shade] > least[board] {
                allowed[board][shade] -= 1;
                excess -= 1;
            }
        }
        (excess == 0).then_some(allowed)
    }
}
