//! Go's rule: every group of stones touches an empty point.

use crate::board::Shape;

const NEIGHBOURS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The cells of each group that has no liberty.
pub(crate) fn captured_groups(shape: Shape, shades: &[u8], empty: u8) -> Vec<Vec<usize>> {
    let (mut seen, mut captured) = (vec![false; shades.len()], Vec::new());
    for first in (0..shades.len()).filter(|&cell| shades[cell] != empty) {
        if std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut group, mut explored, mut breathes) = (vec![first], 0, false);
        while let Some(&stone) = group.get(explored) {
            explored += 1;
            for beside in NEIGHBOURS.into_iter().filter_map(|step| shape.walk(stone, step, 1)) {
                breathes |= shades[beside] == empty;
                if shades[beside] == shades[first] && !std::mem::replace(&mut seen[beside], true) {
                    group.push(beside);
                }
            }
        }
        if !breathes {
            group.sort_unstable();
            captured.push(group);
        }
    }
    captured
}
