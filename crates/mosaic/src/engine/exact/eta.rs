//! Sparse vectors, and the *eta file*: a product of matrices that are each the identity but for one column.

/// A row or a column's index, and its coefficient.
pub(super) type Entry = (u32, f64);

/// Smaller entries count as zero.
pub(super) const DROP_TOLERANCE: f64 = 1e-11;

#[derive(Clone, Copy)]
struct Factor {
    row: u32,
    pivot_reciprocal: f64,
    /// Where the column's other entries lie in `EtaFile::entries`.
    start: u32,
    end: u32,
}

#[derive(Default)]
pub(super) struct EtaFile {
    factors: Vec<Factor>,
    entries: Vec<Entry>,
}

impl EtaFile {
    /// Adds the factor that turns this column into the unit vector of `row`. A missing pivot is one.
    pub fn push(&mut self, row: u32, column: impl Iterator<Item = Entry>) {
        let mut pivot = 1.0;
        let start = self.entries.len() as u32;
        for entry in column {
            if entry.0 == row {
                pivot = entry.1;
            } else {
                self.entries.push(entry);
            }
        }
        let end = self.entries.len() as u32;
        if pivot != 1.0 || end > start {
            self.factors.push(Factor { row, pivot_reciprocal: pivot.recip(), start, end });
        }
    }

    pub fn append_reversed(&mut self, other: &Self) {
        for factor in other.factors.iter().rev() {
            let start = self.entries.len() as u32;
            self.entries.extend_from_slice(other.entries_of(factor));
            self.factors.push(Factor { start, end: self.entries.len() as u32, ..*factor });
        }
    }

    /// The file whose `ftran` does what this one's `btran` does. This one must be triangular: no
    /// factor has an entry in the row of an earlier one.
    pub fn transposed(&self, rows: usize) -> Self {
        // A counting sort by rows. Each row's `end` starts as its count, and then follows its filling.
        let unit = |row| Factor { row, pivot_reciprocal: 1.0, start: 0, end: 0 };
        let mut by_row: Vec<Factor> = (0..rows as u32).map(unit).collect();
        self.entries.iter().for_each(|&(row, _)| by_row[row as usize].end += 1);
        let mut total = 0;
        for factor in &mut by_row {
            (factor.start, factor.end, total) = (total, total, total + factor.end);
        }
        let mut entries = vec![(0, 0.0); self.entries.len()];
        let mut has_pivot = vec![false; rows];
        for factor in &self.factors {
            has_pivot[factor.row as usize] = true;
            by_row[factor.row as usize].pivot_reciprocal = factor.pivot_reciprocal;
            for &(row, weight) in self.entries_of(factor) {
                let end = &mut by_row[row as usize].end;
                entries[*end as usize] = (factor.row, weight);
                *end += 1;
            }
        }
        // The rows without a pivot have their final values from the start.
        let factors = (0..rows)
            .filter(|&row| !has_pivot[row])
            .chain(self.factors.iter().rev().map(|factor| factor.row as usize))
            .map(|row| by_row[row])
            .filter(|factor| factor.pivot_reciprocal != 1.0 || factor.end > factor.start);
        Self { factors: factors.collect(), entries }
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

    fn entries_of(&self, factor: &Factor) -> &[Entry] {
        &self.entries[factor.start as usize..factor.end as usize]
    }

    /// Forward transformation: multiplies a column by the product.
    pub fn ftran(&self, column: &mut [f64]) {
        for factor in &self.factors {
            let own = &mut column[factor.row as usize];
            if own.abs() > DROP_TOLERANCE * 1e-3 {
                *own *= factor.pivot_reciprocal;
                let value = *own;
                for &(other, weight) in self.entries_of(factor) {
                    column[other as usize] -= weight * value;
                }
            }
        }
    }

    /// Backward transformation: multiplies a row by the product.
    pub fn btran(&self, vector: &mut [f64]) {
        for factor in self.factors.iter().rev() {
            let term = |&(other, weight): &Entry| weight * vector[other as usize];
            // Four sums, so that no addition waits for the one before it.
            let (fours, rest) = self.entries_of(factor).as_chunks::<4>();
            let mut sums = [rest.iter().map(term).sum(), 0.0, 0.0, 0.0];
            for four in fours {
                sums.iter_mut().zip(four).for_each(|(sum, entry)| *sum += term(entry));
            }
            let own = &mut vector[factor.row as usize];
            *own = (*own - sums.iter().sum::<f64>()) * factor.pivot_reciprocal;
        }
    }
}

/// A vector's entries.
pub(super) fn sparse(dense: &[f64]) -> Vec<Entry> {
    // Few are not zero, so it is searched a block at a time.
    const BLOCK: usize = 8;
    let mut entries = Vec::with_capacity(dense.len() + BLOCK);
    let mut collect = |first: usize, block: &[f64]| {
        // Each value is written down, and then kept or not, since a branch would mispredict.
        let mut kept = entries.len();
        entries.extend([(0, 0.0); BLOCK]);
        for (offset, &value) in block.iter().enumerate() {
            entries[kept] = ((first + offset) as u32, value);
            kept += usize::from(value.abs() > DROP_TOLERANCE);
        }
        entries.truncate(kept);
    };
    let (blocks, rest) = dense.as_chunks::<BLOCK>();
    for (index, block) in blocks.iter().enumerate() {
        // The shift drops the sign of a negative zero.
        if block.iter().fold(0, |bits, value| bits | value.to_bits()) << 1 != 0 {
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
