//! The LP file format.

use std::io::{self, Write};

use super::{Model, Sense};

/// Some readers stop at 510 characters a line.
const TERMS_A_LINE: usize = 6;

impl Model<'_> {
    /// Writes the model in the LP format that Gurobi, CPLEX, HiGHS, SCIP, CBC and GLPK read.
    pub fn write_lp(&self, mut out: impl Write) -> io::Result<()> {
        let program = &self.program;
        writeln!(out, "\\ {}\nMinimize\n error: {} one", self.title(), program.constant)?;
        self.write_sum(&mut out, program.costs.iter().copied().enumerate())?;
        writeln!(out, "\nSubject To")?;
        for (index, row) in program.rows().enumerate() {
            write!(out, " r{index}:")?;
            self.write_sum(
                &mut out,
                row.terms.iter().map(|&(variable, weight)| (variable as usize, weight.into())),
            )?;
            writeln!(out, " {} {}", if row.sense == Sense::Equal { "=" } else { "<=" }, row.limit)?;
        }
        writeln!(out, "Bounds\n one = 1\nBinary")?;
        for variable in 0..program.costs.len() {
            writeln!(out, " {}", self.variable_name(variable))?;
        }
        writeln!(out, "End")
    }

    fn write_sum(
        &self,
        out: &mut impl Write,
        terms: impl Iterator<Item = (usize, f64)>,
    ) -> io::Result<()> {
        for (position, (variable, weight)) in terms.enumerate() {
            if position > 0 && position % TERMS_A_LINE == 0 {
                writeln!(out)?;
            }
            write!(out, " {} ", if weight < 0.0 { '-' } else { '+' })?;
            if weight.abs() != 1.0 {
                write!(out, "{:?} ", weight.abs())?;
            }
            write!(out, "{}", self.variable_name(variable))?;
        }
        Ok(())
    }
}
