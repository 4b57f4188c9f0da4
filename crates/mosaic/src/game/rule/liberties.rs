//! Go's rule: every group of stones has a *liberty*, an empty point beside one of them.
//!
//! Groups are found by breadth-first search. A group can have any size, so no short list of
//! inequalities states this rule, and the relaxations leave it out.

use super::views::{PaddedBoard, Run};
use crate::board::{Shape, Step};

pub(super) const BREACH: &str = "a group has no liberty";

const NEIGHBOURS: [Step; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The local search takes a group to have no liberty if none is found beside this many of its
/// stones. That only forbids a few legal boards, and keeps every test short.
const MOST_STONES: usize = 32;

/// Calls `found` with the cells of each group that has no liberty.
pub(super) fn breaches(shape: Shape, shades: &[u8], empty: u8, mut found: impl FnMut(&[usize])) {
    let mut seen = vec![false; shades.len()];
    for first in 0..shades.len() {
        if shades[first] == empty || seen[first] {
            continue;
        }
        seen[first] = true;
        let mut group = vec![first];
        let mut explored = 0;
        let mut has_liberty = false;
        while let Some(&stone) = group.get(explored) {
            explored += 1;
            for beside in NEIGHBOURS.into_iter().filter_map(|step| shape.walk(stone, step, 1)) {
                has_liberty |= shades[beside] == empty;
                if shades[beside] == shades[first] && !seen[beside] {
                    seen[beside] = true;
                    group.push(beside);
                }
            }
        }
        if !has_liberty {
            group.sort_unstable();
            found(&group);
        }
    }
}

/// If a stone of this shade would take the last liberty of a group, its own included: a stone of
/// that group.
#[inline]
pub(super) fn obstacle(board: &impl PaddedBoard, site: usize, shade: u8) -> Option<Run> {
    let rivals = board.neighbours(site).filter(|&other| board.holds_rival(other, shade));
    rivals.chain([site]).find_map(|stone| captured(board, stone, site, shade)).map(Run::single)
}

/// If this stone's group has no liberty once `changed` has its new shade: one of its stones.
fn captured(board: &impl PaddedBoard, stone: usize, changed: usize, new: u8) -> Option<usize> {
    let shade = |site: usize| if site == changed { new } else { board.shade(site) };
    let mut group = [stone; MOST_STONES];
    let mut found = 1;
    let mut explored = 0;
    while explored < found {
        for other in board.neighbours(group[explored]) {
            if shade(other) == board.empty() {
                return None;
            }
            let belongs = found < MOST_STONES && shade(other) == shade(stone);
            if belongs && !group[..found].contains(&other) {
                group[found] = other;
                found += 1;
            }
        }
        explored += 1;
    }
    Some(group[found / 2])
}
