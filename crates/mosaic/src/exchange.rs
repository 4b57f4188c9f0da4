//! Shares a box of pieces among filled boards, by augmenting paths.
//!
//! A filled board cannot give a piece up without taking one of another colour. So a colour that
//! runs short is exchanged, on some board, for one that is to spare, or for one that another board
//! can exchange in turn.

use crate::{Problem, check, conflict::pinned_counts, problem::score::cost_of};

/// Counts for each board, close to those that it `used`, that keep the shared limits. Without a
/// handicap, `None` means that there are none.
pub(crate) fn within_limits(problem: &Problem, used: &[Vec<usize>]) -> Option<Vec<Vec<usize>>> {
    let mut exchange = Exchange {
        problem,
        used,
        pinned: (0..used.len()).map(|board| pinned_counts(&problem.part(board))).collect(),
        counts: used.to_vec(),
    };
    for (shade, limit) in problem.shared_limits() {
        for _ in limit..exchange.total(shade) {
            let mut visited = vec![false; problem.rules.shades()];
            if !exchange.give_up(shade, &mut visited) {
                return None;
            }
        }
    }
    Some(exchange.counts)
}

/// The tables have a row for each board, and a column for each shade.
struct Exchange<'a> {
    problem: &'a Problem,
    used: &'a [Vec<usize>],
    pinned: Vec<Vec<usize>>,
    counts: Vec<Vec<usize>>,
}

impl Exchange<'_> {
    fn total(&self, shade: usize) -> usize {
        self.counts.iter().map(|counts| counts[shade]).sum()
    }

    fn has_spare(&self, shade: usize) -> bool {
        self.problem.limits[shade].is_none_or(|limit| self.total(shade) < limit)
    }

    /// Uses one piece fewer of this shade, by depth-first search. False if that cannot be done.
    fn give_up(&mut self, shade: usize, visited: &mut [bool]) -> bool {
        visited[shade] = true;
        for other in self.substitutes(shade) {
            if visited[other] {
                continue;
            }
            let Some(board) = self.giver(shade, other) else { continue };
            let has_spare = self.has_spare(other);
            self.swap(board, shade, other);
            if has_spare || self.give_up(other, visited) {
                return true;
            }
            self.swap(board, other, shade);
        }
        false
    }

    /// The players' shades: first those that are to spare, and among them the most alike.
    fn substitutes(&self, shade: usize) -> Vec<usize> {
        let looks = &self.problem.looks;
        let distance = |other: usize| {
            cost_of([0, 1, 2].map(|channel| looks[other][channel] - looks[shade][channel]))
        };
        let mut shades: Vec<usize> = self.problem.rules.player_shades().map(usize::from).collect();
        shades.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        shades.sort_by_cached_key(|&other| !self.has_spare(other));
        shades
    }

    /// Of the boards that can make this exchange, the one that has kept most of what it used.
    fn giver(&self, from: usize, to: usize) -> Option<usize> {
        let kept =
            |&board: &usize| self.counts[board][from] as f64 / self.used[board][from].max(1) as f64;
        let able = (0..self.counts.len()).filter(|&board| self.can_swap(board, from, to));
        able.max_by(|a, b| kept(a).total_cmp(&kept(b)))
    }

    fn can_swap(&self, board: usize, from: usize, to: usize) -> bool {
        let counts = &self.counts[board];
        let keeps_handicap = |handicap: usize| {
            let mut after = counts.clone();
            after[from] -= 1;
            after[to] += 1;
            after.remove(self.problem.rules.empty().into());
            check::spread(&after) <= handicap
        };
        counts[from] > self.pinned[board][from]
            && self.problem.board_limits[to].is_none_or(|limit| counts[to] < limit)
            && self.problem.rules.handicap().is_none_or(keeps_handicap)
    }

    fn swap(&mut self, board: usize, from: usize, to: usize) {
        self.counts[board][from] -= 1;
        self.counts[board][to] += 1;
    }
}
