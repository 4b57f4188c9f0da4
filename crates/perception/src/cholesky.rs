//! Solves small symmetric positive definite systems, by Cholesky decomposition.

/// The `x` for which `matrix * x = right`, or `None` unless the matrix is positive definite. Only
/// its lower triangle is read.
pub(crate) fn solve<const N: usize>(matrix: [[f64; N]; N], right: [f64; N]) -> Option<[f64; N]> {
    let lower = decompose(matrix)?;
    let mut x = right;
    // Forward substitution, then back substitution with the transpose.
    for row in 0..N {
        for column in 0..row {
            x[row] -= lower[row][column] * x[column];
        }
        x[row] /= lower[row][row];
    }
    for row in (0..N).rev() {
        let known: f64 = (row + 1..N).map(|later| lower[later][row] * x[later]).sum();
        x[row] = (x[row] - known) / lower[row][row];
    }
    Some(x)
}

/// Overwrites the lower triangle with the `L` for which `L Lᵀ` is the matrix.
fn decompose<const N: usize>(mut matrix: [[f64; N]; N]) -> Option<[[f64; N]; N]> {
    for row in 0..N {
        for column in 0..=row {
            let mut rest = matrix[row][column];
            for (a, b) in matrix[row][..column].iter().zip(&matrix[column]) {
                rest -= a * b;
            }
            matrix[row][column] = if column < row {
                rest / matrix[column][column]
            } else if rest > 0.0 {
                rest.sqrt()
            } else {
                return None;
            };
        }
    }
    Some(matrix)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solves_a_system_with_a_known_answer() {
        let matrix = [[4.0, 12.0, -16.0], [12.0, 37.0, -43.0], [-16.0, -43.0, 98.0]];
        let right = matrix.map(|[a, b, c]| a - 2.0 * b + 3.0 * c);
        assert_eq!(solve(matrix, right), Some([1.0, -2.0, 3.0]));
    }

    #[test]
    fn refuses_what_is_not_positive_definite() {
        for corner in [4.0, 3.0, f64::NAN] {
            assert_eq!(solve([[1.0, 2.0], [2.0, corner]], [1.0, 1.0]), None);
        }
    }
}
