//! A rectangle of pixels or cells, and the usual operations on neighbourhoods.

use crate::board::{Shape, Step};

/// The four neighbours that share a side.
pub(super) const SIDES: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
/// All eight, clockwise from the one above. Those at even places share a side.
pub(super) const AROUND: [Step; 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// A value for each place of a shape, row by row.
#[derive(Clone)]
pub(super) struct Plane<T> {
    pub shape: Shape,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn from_fn(shape: Shape, value: impl FnMut(usize) -> T) -> Self {
        Self { shape, values: (0..shape.cells()).map(value).collect() }
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Plane<U> {
        Plane { shape: self.shape, values: self.values.iter().copied().map(change).collect() }
    }

    /// The value one step from a place, unless that is outside.
    pub fn beside(&self, place: usize, step: Step) -> Option<T> {
        self.shape.walk(place, step, 1).map(|other| self.values[other])
    }

    /// Dilation by a square: joins each value with all within `radius`. Joining a value twice must
    /// change nothing, as with a maximum.
    pub fn dilated(&self, radius: usize, join: impl Fn(T, T) -> T) -> Self {
        let Shape { cols, rows } = self.shape;
        let mut across = self.values.clone();
        for (line, source) in across.chunks_mut(cols).zip(self.values.chunks(cols)) {
            for (col, value) in line.iter_mut().enumerate() {
                for &other in &source[col.saturating_sub(radius)..cols.min(col + radius + 1)] {
                    *value = join(*value, other);
                }
            }
        }
        let mut values = across.clone();
        for (row, line) in values.chunks_mut(cols).enumerate() {
            for near in row.saturating_sub(radius)..rows.min(row + radius + 1) {
                for (value, &other) in line.iter_mut().zip(&across[near * cols..]) {
                    *value = join(*value, other);
                }
            }
        }
        Self { shape: self.shape, values }
    }
}

impl<T: Copy + PartialEq> Plane<T> {
    /// The connected components of equal values other than `skipped`, by breadth-first search.
    pub fn components(&self, steps: &[Step], skipped: T) -> Vec<Vec<usize>> {
        let mut is_seen = vec![false; self.values.len()];
        let mut components = Vec::new();
        for (first, &value) in self.values.iter().enumerate() {
            if is_seen[first] || value == skipped {
                continue;
            }
            is_seen[first] = true;
            let mut component = vec![first];
            let mut explored = 0;
            while let Some(&place) = component.get(explored) {
                explored += 1;
                for other in steps.iter().filter_map(|&step| self.shape.walk(place, step, 1)) {
                    if !is_seen[other] && self.values[other] == value {
                        is_seen[other] = true;
                        component.push(other);
                    }
                }
            }
            components.push(component);
        }
        components
    }
}

impl Plane<u8> {
    /// How many cells each of so many inks covers, on a grid with so many points for each cell.
    pub fn areas(&self, inks: usize, points_a_cell: usize) -> Vec<f64> {
        let mut points = vec![0_usize; inks];
        for &ink in &self.values {
            points[usize::from(ink)] += 1;
        }
        points.into_iter().map(|count| count as f64 / points_a_cell as f64).collect()
    }
}

/// The places on a shape's outermost rows and columns.
pub(super) fn rim(shape: Shape) -> impl Iterator<Item = usize> {
    (0..shape.cells()).filter(move |&place| depth(shape, place) == 0)
}

/// How many rows or columns lie between a place and the nearest edge.
pub(super) fn depth(shape: Shape, place: usize) -> usize {
    let point = shape.point(place);
    point.row.min(point.col).min(shape.rows - 1 - point.row).min(shape.cols - 1 - point.col)
}
