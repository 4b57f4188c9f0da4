//! Writing mosaics and figures to their files.

use std::path::Path;

use anyhow::{Context, Result};
use boardlens_export::Figure;
use boardlens_mosaic::{Mosaic, Problem};

use crate::{
    encode::{encode_figure, encode_model},
    exit::{tell, tell_error},
    files::Output,
    format::Format,
    input::is_stdin,
    interrupt::{Abandonable, Interrupt},
    options::exports::Exports,
};

impl Exports {
    pub fn write(&self, mosaic: &Mosaic, outputs: &[Output], input: &Path) -> Result<()> {
        let name =
            input.file_stem().filter(|_| !is_stdin(input)).map(|name| name.to_string_lossy());
        write_each(outputs, |output| self.write_one(mosaic, output, name.as_deref()))
    }

    fn write_one(&self, mosaic: &Mosaic, output: &Output, name: Option<&str>) -> Result<()> {
        if let Some(warning) = self.warning(mosaic, output.format, name) {
            tell(format_args!("warning: {warning}"));
        }
        match output.format {
            format if Format::MODELS.contains(&format) => {
                write_model(mosaic.problem(), output, None)
            }
            Format::Sgf => {
                output.write_numbered(&self.games(mosaic, name).with_context(|| output.failure())?)
            }
            format => {
                output.write(&self.encode(mosaic, format, name).with_context(|| output.failure())?)
            }
        }
    }

    /// Finds out before a long search whether a format cannot hold any board of this problem.
    pub fn check(&self, problem: &Problem, outputs: &[Output]) -> Result<()> {
        for output in outputs.iter().filter(|output| output.format == Format::Sgf) {
            boardlens_export::check_sgf(problem).with_context(|| output.failure())?;
        }
        Ok(())
    }
}

pub fn write_model(
    problem: &Problem,
    output: &Output,
    interrupt: Option<&Interrupt>,
) -> Result<()> {
    output.write_with(|out| encode_model(problem, output.format, Abandonable(out, interrupt)))
}

pub fn write_figure(figure: &Figure, outputs: &[Output]) -> Result<()> {
    write_each(outputs, |output| {
        output.write(&encode_figure(figure, output.format).with_context(|| output.failure())?)
    })
}

/// Writes every output that can be written, so that one failure does not cost the others.
fn write_each(outputs: &[Output], write: impl Fn(&Output) -> Result<()>) -> Result<()> {
    let mut failures: Vec<_> = outputs.iter().filter_map(|output| write(output).err()).collect();
    let last = failures.pop();
    for error in &failures {
        tell_error(error);
    }
    last.map_or(Ok(()), Err)
}
