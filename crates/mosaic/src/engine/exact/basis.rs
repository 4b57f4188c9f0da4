//! The inverse of a simplex basis, as a product of elementary matrices.
//!
//! These bases are nearly triangular. Columns that fit a triangle become factors as they are, and
//! only the few that do not, the *spikes*, fill in.

use std::{cmp::Reverse, collections::BinaryHeap};

/// A row or a column's index, and its coefficient.
pub(super) type Entry = (u32, f64);

pub(super) const TINY: f64 = 1e-11;

#[derive(Clone, Default)]
pub(super) struct Inverse {
    /// For each factor: its pivot row, the reciprocal of its pivot, and where its entries end.
    factors: Vec<(u32, f64, u32)>,
    entries: Vec<Entry>,
}

impl Inverse {
    /// Inverts the matrix with these columns. Each column then belongs to the row given for it.
    /// `None` if the matrix is singular.
    pub fn new(columns: &[&[Entry]]) -> Option<(Self, Vec<u32>)> {
        let Order { upper, lower, spikes } = Order::new(columns);
        let (mut inverse, mut last) = (Self::default(), Self::default());
        let (mut home, mut taken) = (vec![0; columns.len()], vec![false; columns.len()]);
        for &(column, row) in upper.iter().chain(&lower) {
            (home[column], taken[row as usize]) = (row, true);
        }
        for &(column, row) in &lower {
            inverse.push(row, columns[column].iter().copied());
        }
        let mut dense = vec![0.0; columns.len()];
        for column in spikes {
            columns[column].iter().for_each(|&(row, value)| dense[row as usize] = value);
            inverse.solve(&mut dense);
            let entries = drain(&mut dense);
            let free =
                entries.iter().filter(|&&(row, value)| !taken[row as usize] && value.abs() > 1e-8);
            let &(row, _) = free.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
            // What lies in rows that are already taken waits for the end, so it fills in nothing.
            inverse.push(row, entries.iter().copied().filter(|&(other, _)| !taken[other as usize]));
            last.push(
                row,
                entries
                    .iter()
                    .copied()
                    .filter(|&(other, _)| taken[other as usize])
                    .chain([(row, 1.0)]),
            );
            (home[column], taken[row as usize]) = (row, true);
        }
        for (row, _, entries) in last.each().rev() {
            inverse.push(row as u32, entries.iter().copied().chain([(row as u32, 1.0)]));
        }
        for &(column, row) in upper.iter().rev() {
            inverse.push(row, columns[column].iter().copied());
        }
        Some((inverse, home))
    }

    /// Accounts for the column of `row` being replaced by one that the inverse maps to `column`.
    pub fn push(&mut self, row: u32, column: impl Iterator<Item = Entry>) {
        let (mut pivot, start) = (1.0, self.entries.len());
        for entry in column {
            if entry.0 == row {
                pivot = entry.1;
            } else {
                self.entries.push(entry);
            }
        }
        if pivot != 1.0 || self.entries.len() > start {
            self.factors.push((row, pivot.recip(), self.entries.len() as u32));
        }
    }

    pub fn factors(&self) -> usize {
        self.factors.len()
    }

    pub fn size(&self) -> usize {
        self.entries.len() + self.factors.len()
    }

    /// Forgets all but the first so many factors.
    pub fn truncate(&mut self, factors: usize) {
        self.factors.truncate(factors);
        self.entries.truncate(self.factors.last().map_or(0, |factor| factor.2 as usize));
    }

    fn each(&self) -> impl DoubleEndedIterator<Item = (usize, f64, &[Entry])> {
        self.factors.iter().enumerate().map(|(index, &(row, reciprocal, end))| {
            let start = if index == 0 { 0 } else { self.factors[index - 1].2 };
            (row as usize, reciprocal, &self.entries[start as usize..end as usize])
        })
    }

    /// Multiplies a column by the inverse.
    pub fn solve(&self, column: &mut [f64]) {
        for (row, reciprocal, entries) in self.each() {
            if column[row].abs() > TINY * 1e-3 {
                let value = column[row] * reciprocal;
                column[row] = value;
                entries
                    .iter()
                    .for_each(|&(other, weight)| column[other as usize] -= weight * value);
            }
        }
    }

    /// Multiplies a row by the inverse.
    pub fn solve_transposed(&self, vector: &mut [f64]) {
        for (row, reciprocal, entries) in self.each().rev() {
            let known = entries
                .iter()
                .fold(0.0, |sum, &(other, weight)| sum + weight * vector[other as usize]);
            vector[row] = (vector[row] - known) * reciprocal;
        }
    }
}

/// A vector's entries, leaving it zero.
pub(super) fn drain(dense: &mut [f64]) -> Vec<Entry> {
    let entries =
        (0..).zip(dense.iter().copied()).filter(|(_, value)| value.abs() > TINY).collect();
    dense.fill(0.0);
    entries
}

/// Columns with their pivot rows, in the order of elimination.
struct Order {
    /// Each has no other entry in a row that is still free.
    upper: Vec<(usize, u32)>,
    /// Each is, but for spikes, the last column with an entry in its row.
    lower: Vec<(usize, u32)>,
    spikes: Vec<usize>,
}

impl Order {
    fn new(columns: &[&[Entry]]) -> Self {
        let size = columns.len();
        let mut starts = vec![0; size + 2];
        columns
            .iter()
            .flat_map(|column| *column)
            .for_each(|&(row, _)| starts[row as usize + 2] += 1);
        (2..size + 2).for_each(|row| starts[row] += starts[row - 1]);
        let mut by_row = vec![0; starts[size + 1]];
        for (index, column) in columns.iter().enumerate() {
            for &(row, _) in *column {
                by_row[starts[row as usize + 1]] = index as u32;
                starts[row as usize + 1] += 1;
            }
        }
        let in_row = |row: u32| {
            by_row[starts[row as usize]..starts[row as usize + 1]]
                .iter()
                .map(|&column| column as usize)
        };

        let mut order =
            Self { upper: Vec::with_capacity(size), lower: Vec::new(), spikes: Vec::new() };
        let (mut placed, mut taken) = (vec![false; size], vec![false; size]);
        let mut free_rows: Vec<usize> = columns.iter().map(|column| column.len()).collect();
        let mut singles: Vec<usize> = (0..size).filter(|&column| free_rows[column] == 1).collect();
        while let Some(column) = singles.pop() {
            let Some(&(row, _)) = columns[column].iter().find(|&&(row, _)| !taken[row as usize])
            else {
                continue;
            };
            (placed[column], taken[row as usize]) = (true, true);
            order.upper.push((column, row));
            for other in in_row(row) {
                free_rows[other] -= 1;
                if free_rows[other] == 1 {
                    singles.push(other);
                }
            }
        }

        let left = |row: u32| {
            if taken[row as usize] {
                0
            } else {
                in_row(row).filter(|&column| !placed[column]).count()
            }
        };
        let mut left: Vec<usize> = (0..size as u32).map(left).collect();
        let mut thinnest: BinaryHeap<_> = (0..)
            .zip(&left)
            .filter(|(_, count)| **count > 0)
            .map(|(row, &count)| Reverse((count, row)))
            .collect();
        while let Some(Reverse((count, row))) = thinnest.pop() {
            let candidates = in_row(row).filter(|&column| !placed[column]);
            let Some(column) = candidates
                .max_by_key(|&column| free_rows[column])
                .filter(|_| count == left[row as usize])
            else {
                continue;
            };
            placed[column] = true;
            if count == 1 {
                order.lower.push((column, row));
            } else {
                order.spikes.push(column);
            }
            for &(other, _) in columns[column].iter().filter(|&&(other, _)| !taken[other as usize])
            {
                left[other as usize] -= 1;
                if (1..=3).contains(&left[other as usize]) || other == row {
                    thinnest.push(Reverse((left[other as usize], other)));
                }
            }
        }
        order.spikes.extend((0..size).filter(|&column| !placed[column]));
        order
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inverts_random_sparse_matrices() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut inverted = 0;
        for size in (1..40).cycle().take(400) {
            let mut column = |own: u32| -> Vec<Entry> {
                let rows: Vec<u32> =
                    (0..size).filter(|&row| row == own || rng.u32(..size) < 2).collect();
                rows.into_iter().map(|row| (row, f64::from(rng.i8(1..4)))).collect()
            };
            let columns: Vec<Vec<Entry>> = (0..size).rev().map(&mut column).collect();
            let Some((inverse, home)) =
                Inverse::new(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>())
            else {
                continue;
            };
            inverted += 1;
            for (column, &own) in columns.iter().zip(&home) {
                let (mut dense, mut unit) = (vec![0.0; size as usize], vec![0.0; size as usize]);
                column.iter().for_each(|&(row, value)| dense[row as usize] = value);
                unit[own as usize] = 1.0;
                inverse.solve_transposed(&mut unit);
                assert!(
                    (unit.iter().zip(&dense).map(|(a, b)| a * b).sum::<f64>() - 1.0).abs() < 1e-8
                );
                inverse.solve(&mut dense);
                assert!(
                    (0..)
                        .zip(dense)
                        .all(|(row, value)| (value - f64::from(u8::from(row == own))).abs() < 1e-8)
                );
            }
        }
        assert!(inverted > 300);
    }
}
