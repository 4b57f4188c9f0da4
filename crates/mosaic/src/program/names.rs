//! The names of the x variables, in models and in their solutions.

use crate::Point;

pub(super) fn x_name(Point { row, col }: Point, shade: u8) -> String {
    format!("x_{}_{}_{shade}", row + 1, col + 1)
}

/// The point and the shade in such a name. A row or column of 0 comes out as off every board.
pub(super) fn parse_x_name(name: &str) -> Option<(Point, usize)> {
    let numbers: Option<Vec<usize>> =
        name.strip_prefix("x_")?.split('_').map(|part| part.parse().ok()).collect();
    let [row, col, shade] = numbers?.try_into().ok()?;
    Some((Point { row: row.wrapping_sub(1), col: col.wrapping_sub(1) }, shade))
}
