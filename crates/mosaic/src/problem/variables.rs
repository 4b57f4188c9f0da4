//! How the solvers number a cell's choices.

use super::Problem;

impl Problem {
    /// The number of the variable that gives a cell a shade. All solvers number them so, and pass
    /// them to one another.
    #[inline]
    pub(crate) fn variable(&self, cell: usize, shade: u8) -> u32 {
        self.share(cell, shade.into()) as u32
    }

    /// The same number, as an index into a table of each cell's share of each shade.
    #[inline]
    pub(crate) fn share(&self, cell: usize, shade: usize) -> usize {
        cell * self.rules.shades() + shade
    }

    /// How many such variables there are.
    pub(crate) fn variables(&self) -> usize {
        self.shape().cells() * self.rules.shades()
    }

    /// The cell and the shade of a variable, unless its number lies past those.
    pub(crate) fn choice(&self, variable: usize) -> Option<(usize, u8)> {
        let (cell, shade) = (variable / self.rules.shades(), variable % self.rules.shades());
        (cell < self.shape().cells()).then_some((cell, shade as u8))
    }
}
