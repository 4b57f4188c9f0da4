//! Writing mosaics and figures to their files.

use std::path::Path;

use anyhow::{Context, Result};
use boardlens_app::{
    Format,
    export::Figure,
    mosaic::{Mosaic, Problem},
    options::ExportOptions,
};

use crate::{
    exit::{tell, tell_error},
    files::Output,
    flags::with_flags,
    input::is_stdin,
    interrupt::{Abandonable, Interrupt},
};

/// Finds out, before the search, whether any mosaic of this problem could be written.
pub fn check_outputs(problem: &Problem, options: &ExportOptions, outputs: &[Output]) -> Result<()> {
    for output in outputs {
        options.check(problem, output.format).with_context(|| output.failure())?;
        if output.format == Format::Sgf {
            output.parts(problem.layout().count())?;
        }
    }
    Ok(())
}

/// For a search that is unfinished: whether writing its result would cost an earlier file, which
/// the user is then told.
pub fn spares_earlier_files(problem: &Problem, outputs: &[Output]) -> bool {
    let paths_of = |output: &Output| {
        output.part_paths(if output.format == Format::Sgf { problem.layout().count() } else { 1 })
    };
    let earlier: Vec<String> = outputs
        .iter()
        .filter(|output| !output.is_fresh())
        .flat_map(paths_of)
        .filter(|path| path.exists())
        .map(|path| path.display().to_string())
        .collect();
    if !earlier.is_empty() {
        tell(format_args!(
            "warning: nothing was written, so that an unfinished result does not replace {}",
            earlier.join(", ")
        ));
    }
    !earlier.is_empty()
}

/// `input` is the file that the mosaic came from, whose name is its title.
pub fn write_mosaic(
    mosaic: &Mosaic,
    options: &ExportOptions,
    outputs: &[Output],
    input: &Path,
) -> Result<()> {
    let name = input.file_stem().filter(|_| !is_stdin(input)).map(|name| name.to_string_lossy());
    let name = name.as_deref();
    write_each(outputs, |output| {
        if let Some(warning) = options.warning(mosaic, output.format, name) {
            tell(format_args!("warning: {}", with_flags(&warning)));
        }
        let failure = || output.failure();
        match output.format {
            Format::Lp | Format::Mps => write_model(mosaic.problem(), output, None),
            Format::Sgf => {
                output.write_numbered(&options.games(mosaic, name).with_context(failure)?)
            }
            format => output.write(&options.encode(mosaic, format, name).with_context(failure)?),
        }
    })
}

pub fn write_model(
    problem: &Problem,
    output: &Output,
    interrupt: Option<&Interrupt>,
) -> Result<()> {
    output.write_with(|out| Ok(output.format.write_model(problem, Abandonable(out, interrupt))?))
}

pub fn write_figure(figure: &Figure, outputs: &[Output]) -> Result<()> {
    write_each(outputs, |output| write_one_figure(figure, output))
}

pub fn write_one_figure(figure: &Figure, output: &Output) -> Result<()> {
    output.write(&output.format.encode_figure(figure).with_context(|| output.failure())?)
}

/// Writes every output that can be written, so that one failure does not cost the others.
pub fn write_each(outputs: &[Output], write: impl Fn(&Output) -> Result<()>) -> Result<()> {
    let mut failures: Vec<_> = outputs.iter().filter_map(|output| write(output).err()).collect();
    let last = failures.pop();
    for error in &failures {
        tell_error(error);
    }
    last.map_or(Ok(()), Err)
}
