//! The free MPS file format.

use std::io::{self, Write};

use super::{Model, Sense};

impl Model<'_> {
    /// Writes the model in free MPS format.
    pub fn write_mps(&self, mut out: impl Write) -> io::Result<()> {
        let program = &self.program;
        // CBC takes a file for fixed format unless the name line says otherwise.
        writeln!(out, "* {}\nNAME mosaic FREE\nROWS\n N error", self.title())?;
        let mut columns = vec![Vec::new(); program.costs.len()];
        for (index, row) in program.rows().enumerate() {
            writeln!(out, " {} r{index}", if row.sense == Sense::Equal { 'E' } else { 'L' })?;
            for &(variable, weight) in row.terms {
                columns[variable as usize].push((index as u32, weight));
            }
        }
        writeln!(out, "COLUMNS\n one error {:?}\n start 'MARKER' 'INTORG'", program.constant)?;
        for (variable, column) in columns.iter().enumerate() {
            let name = self.variable_name(variable);
            writeln!(out, " {name} error {:?}", program.costs[variable])?;
            for (index, weight) in column {
                writeln!(out, " {name} r{index} {weight}")?;
            }
        }
        writeln!(out, " end 'MARKER' 'INTEND'\nRHS")?;
        for (index, row) in program.rows().enumerate().filter(|(_, row)| row.limit != 0) {
            writeln!(out, " limit r{index} {}", row.limit)?;
        }
        writeln!(out, "BOUNDS\n FX range one 1")?;
        for variable in 0..program.costs.len() {
            writeln!(out, " UP range {} 1", self.variable_name(variable))?;
        }
        writeln!(out, "ENDATA")
    }
}
