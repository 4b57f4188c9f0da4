//! The inverse of a simplex basis, in product form.
//!
//! These bases are nearly triangular. As in Hellerman and Rarick's method, singleton columns and rows
//! are pivoted first and become factors as they are. Only the few other columns, the *spikes*, fill in.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::eta::{Entry, EtaFile, take_sparse};

/// A spike with no larger entry in a free row makes the basis singular.
const SMALLEST_PIVOT: f64 = 1e-8;

/// A column is multiplied by these eta files in turn, and a row in reverse.
#[derive(Default)]
pub(super) struct Inverse {
    lower: Triangle,
    spikes: EtaFile,
    upper: Triangle,
    /// One factor for each basis change since the inversion.
    pub updates: EtaFile,
}

/// A triangular part is also kept by rows, so that both transformations pass over zeros.
#[derive(Default)]
struct Triangle {
    by_columns: EtaFile,
    by_rows: EtaFile,
}

impl Triangle {
    /// From columns with their pivot rows, in the order of a forward substitution.
    fn new<'a>(order: impl Iterator<Item = &'a (usize, u32)>, columns: &[&[Entry]]) -> Self {
        let mut by_columns = EtaFile::default();
        order.for_each(|&(column, row)| by_columns.push(row, columns[column].iter().copied()));
        Self { by_rows: by_columns.transposed(columns.len()), by_columns }
    }
}

impl Inverse {
    /// Inverts the matrix with these columns. Each column then belongs to the row given for it.
    /// `None` if the matrix is singular.
    pub fn new(columns: &[&[Entry]]) -> Option<(Self, Vec<u32>)> {
        let order = Order::new(columns);
        let mut pivot_rows = vec![0; columns.len()];
        let mut taken = vec![false; columns.len()];
        for &(column, row) in order.upper.iter().chain(&order.lower) {
            pivot_rows[column] = row;
            taken[row as usize] = true;
        }
        let lower = Triangle::new(order.lower.iter(), columns);
        let (mut spikes, mut last) = (EtaFile::default(), EtaFile::default());
        let mut dense = vec![0.0; columns.len()];
        for column in order.spikes {
            columns[column].iter().for_each(|&(row, value)| dense[row as usize] = value);
            lower.by_columns.ftran(&mut dense);
            spikes.ftran(&mut dense);
            let entries = take_sparse(&mut dense);
            let is_free = |&(row, _): &Entry| !taken[row as usize];
            let free = entries.iter().copied().filter(is_free);
            let usable = free.clone().filter(|(_, value)| value.abs() > SMALLEST_PIVOT);
            let (row, _) = usable.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))?;
            // What lies in rows that are already taken waits for the end, so it fills in nothing.
            spikes.push(row, free);
            last.push(row, entries.iter().copied().filter(|entry| !is_free(entry)));
            pivot_rows[column] = row;
            taken[row as usize] = true;
        }
        spikes.append_reversed(&last);
        let upper = Triangle::new(order.upper.iter().rev(), columns);
        Some((Self { lower, spikes, upper, updates: EtaFile::default() }, pivot_rows))
    }

    fn files(&self) -> [&EtaFile; 4] {
        [&self.lower.by_columns, &self.spikes, &self.upper.by_columns, &self.updates]
    }

    pub fn size(&self) -> usize {
        self.files().iter().map(|file| file.size()).sum()
    }

    /// Forward transformation: multiplies a column by the inverse.
    pub fn ftran(&self, column: &mut [f64]) {
        self.files().iter().for_each(|file| file.ftran(column));
    }

    /// Backward transformation: multiplies a row by the inverse.
    pub fn btran(&self, vector: &mut [f64]) {
        self.updates.btran(vector);
        self.upper.by_rows.ftran(vector);
        self.spikes.btran(vector);
        self.lower.by_rows.ftran(vector);
    }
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
