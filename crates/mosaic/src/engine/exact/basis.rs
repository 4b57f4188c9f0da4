//! The product form of the inverse of a simplex basis: a file of elementary (eta) matrices.
//!
//! These bases are nearly triangular. As in Hellerman and Rarick's method, singleton columns and rows
//! are pivoted first and become factors as they are. Only the few other columns, the *spikes*, fill in.

use std::{cmp::Reverse, collections::BinaryHeap};

/// A row or a column's index, and its coefficient.
pub(super) type Entry = (u32, f64);

/// Smaller entries count as zero.
pub(super) const DROP_TOLERANCE: f64 = 1e-11;
/// A spike with no larger entry in a free row makes the basis singular.
const SMALLEST_PIVOT: f64 = 1e-8;

/// An eta matrix: the identity but for one column.
#[derive(Clone, Copy)]
struct Factor {
    row: u32,
    pivot_reciprocal: f64,
    /// Where the column's other entries end in `Inverse::entries`.
    end: u32,
}

#[derive(Clone, Default)]
pub(super) struct Inverse {
    factors: Vec<Factor>,
    entries: Vec<Entry>,
}

impl Inverse {
    /// Inverts the matrix with these columns. Each column then belongs to the row given for it.
    /// `None` if the matrix is singular.
    pub fn new(columns: &[&[Entry]]) -> Option<(Self, Vec<u32>)> {
        let Order { upper, lower, spikes } = Order::new(columns);
        let mut inverse = Self::default();
        let mut last = Self::default();
        let mut pivot_rows = vec![0; columns.len()];
        let mut taken = vec![false; columns.len()];
        for &(column, row) in upper.iter().chain(&lower) {
            pivot_rows[column] = row;
            taken[row as usize] = true;
        }
        for &(column, row) in &lower {
            inverse.push(row, columns[column].iter().copied());
        }
        let mut dense = vec![0.0; columns.len()];
        for column in spikes {
            columns[column].iter().for_each(|&(row, value)| dense[row as usize] = value);
            inverse.ftran(&mut dense);
            let entries = take_sparse(&mut dense);
            let free = entries
                .iter()
                .filter(|&&(row, value)| !taken[row as usize] && value.abs() > SMALLEST_PIVOT);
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
            pivot_rows[column] = row;
            taken[row as usize] = true;
        }
        for (row, _, entries) in last.each().rev() {
            inverse.push(row as u32, entries.iter().copied().chain([(row as u32, 1.0)]));
        }
        for &(column, row) in upper.iter().rev() {
            inverse.push(row, columns[column].iter().copied());
        }
        Some((inverse, pivot_rows))
    }

    /// Accounts for the column of `row` being replaced by one that the inverse maps to `column`.
    pub fn push(&mut self, row: u32, column: impl Iterator<Item = Entry>) {
        let mut pivot = 1.0;
        let start = self.entries.len();
        for entry in column {
            if entry.0 == row {
                pivot = entry.1;
            } else {
                self.entries.push(entry);
            }
        }
        if pivot != 1.0 || self.entries.len() > start {
            self.factors.push(Factor {
                row,
                pivot_reciprocal: pivot.recip(),
                end: self.entries.len() as u32,
            });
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
        self.entries.truncate(self.factors.last().map_or(0, |factor| factor.end as usize));
    }

    fn each(&self) -> impl DoubleEndedIterator<Item = (usize, f64, &[Entry])> {
        self.factors.iter().enumerate().map(|(index, &Factor { row, pivot_reciprocal, end })| {
            let start = if index == 0 { 0 } else { self.factors[index - 1].end };
            (row as usize, pivot_reciprocal, &self.entries[start as usize..end as usize])
        })
    }

    /// Forward transformation: multiplies a column by the inverse.
    pub fn ftran(&self, column: &mut [f64]) {
        for (row, reciprocal, entries) in self.each() {
            if column[row].abs() > DROP_TOLERANCE * 1e-3 {
                let value = column[row] * reciprocal;
                column[row] = value;
                for &(other, weight) in entries {
                    column[other as usize] -= weight * value;
                }
            }
        }
    }

    /// Backward transformation: multiplies a row by the inverse.
    pub fn btran(&self, vector: &mut [f64]) {
        for (row, reciprocal, entries) in self.each().rev() {
            let known = entries
                .iter()
                .fold(0.0, |sum, &(other, weight)| sum + weight * vector[other as usize]);
            vector[row] = (vector[row] - known) * reciprocal;
        }
    }
}

/// A vector's entries. Few are not zero, so it is searched a block at a time.
pub(super) fn sparse(dense: &[f64]) -> Vec<Entry> {
    const BLOCK: usize = 16;
    let mut entries = Vec::with_capacity(dense.len() + BLOCK);
    let mut collect = |first: usize, block: &[f64]| {
        // Each value is written down, and then kept or not, since a branch would mispredict.
        let mut kept = entries.len();
        entries.extend([(0, 0.0); BLOCK]);
        for (index, &value) in (first as u32..).zip(block) {
            entries[kept] = (index, value);
            kept += usize::from(value.abs() > DROP_TOLERANCE);
        }
        entries.truncate(kept);
    };
    let (blocks, rest) = dense.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        if block.iter().fold(0, |bits, value| bits | value.to_bits()) != 0 {
            collect(index * BLOCK, block);
        }
    }
    collect(blocks.len() * BLOCK, rest);
    entries
}

/// A vector's entries, leaving it zero.
pub(super) fn take_sparse(dense: &mut [f64]) -> Vec<Entry> {
    let entries = sparse(dense);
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
        // The matrix by rows, from a counting sort.
        let mut starts = vec![0; size + 2];
        for &(row, _) in columns.iter().copied().flatten() {
            starts[row as usize + 2] += 1;
        }
        for row in 2..size + 2 {
            starts[row] += starts[row - 1];
        }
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
        let mut placed = vec![false; size];
        let mut taken = vec![false; size];
        let mut free_rows: Vec<usize> = columns.iter().map(|column| column.len()).collect();
        let mut singles: Vec<usize> = (0..size).filter(|&column| free_rows[column] == 1).collect();
        // Column singletons.
        while let Some(column) = singles.pop() {
            let Some(&(row, _)) = columns[column].iter().find(|&&(row, _)| !taken[row as usize])
            else {
                continue;
            };
            placed[column] = true;
            taken[row as usize] = true;
            order.upper.push((column, row));
            for other in in_row(row) {
                free_rows[other] -= 1;
                if free_rows[other] == 1 {
                    singles.push(other);
                }
            }
        }

        // Row singletons. Where there is none, the densest column of the sparsest row is a spike.
        let left = |row: u32| {
            if taken[row as usize] {
                0
            } else {
                in_row(row).filter(|&column| !placed[column]).count()
            }
        };
        let mut left: Vec<usize> = (0..size as u32).map(left).collect();
        let mut sparsest: BinaryHeap<_> = (0..)
            .zip(&left)
            .filter(|(_, count)| **count > 0)
            .map(|(row, &count)| Reverse((count, row)))
            .collect();
        while let Some(Reverse((count, row))) = sparsest.pop() {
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
                    sparsest.push(Reverse((left[other as usize], other)));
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
            let Some((inverse, pivot_rows)) =
                Inverse::new(&columns.iter().map(Vec::as_slice).collect::<Vec<_>>())
            else {
                continue;
            };
            inverted += 1;
            for (column, &own) in columns.iter().zip(&pivot_rows) {
                let (mut dense, mut unit) = (vec![0.0; size as usize], vec![0.0; size as usize]);
                column.iter().for_each(|&(row, value)| dense[row as usize] = value);
                unit[own as usize] = 1.0;
                inverse.btran(&mut unit);
                assert!(
                    (unit.iter().zip(&dense).map(|(a, b)| a * b).sum::<f64>() - 1.0).abs() < 1e-8
                );
                inverse.ftran(&mut dense);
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
