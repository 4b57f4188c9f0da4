//! Making a mosaic, and its files.

use std::sync::Arc;

use boardlens_app::{
    Error, Format, Kit,
    mosaic::{self, Palette},
    options::{ExportOptions, Framer, MosaicOptions},
    studio::{
        Note, counts_note, framing_notes, problem_notes, progress_line, search_notes, summary,
    },
    text,
};
use pyo3::prelude::*;

use crate::{
    failure::{Reply, in_python},
    picture::Picture,
    task::Task,
    wire::resolve,
};

#[pyclass(frozen, module = "boardlens._native")]
pub struct Mosaic(pub mosaic::Mosaic);

#[pymethods]
impl Mosaic {
    #[staticmethod]
    fn load(py: Python<'_>, file: &[u8]) -> Reply<Self> {
        Ok(Self(py.detach(|| mosaic::Mosaic::from_json(&text::decode(file)))?))
    }

    /// The rows, the columns and each cell's shade.
    fn board(&self) -> (usize, usize, &[u8]) {
        let board = self.0.board();
        (board.rows(), board.cols(), board.shades())
    }

    /// Each shade's colour, and the bare board's shade.
    fn palette(&self) -> (Vec<String>, u8) {
        let palette = self.0.problem().palette();
        (palette.colours().iter().copied().map(Palette::code).collect(), palette.empty())
    }

    /// The error, the bound, the gap and the status.
    fn quality(&self) -> (f64, Option<f64>, Option<f64>, &'static str) {
        (self.0.error(), self.0.bound(), self.0.gap(), self.0.status().name())
    }

    fn game(&self) -> &'static str {
        self.0.problem().rules().game().name()
    }

    fn summary(&self) -> String {
        summary(&self.0)
    }

    /// A file's bytes, and what is amiss in it.
    fn encode(
        &self,
        py: Python<'_>,
        format: &str,
        options: &str,
        name: Option<&str>,
    ) -> Reply<(Vec<u8>, Option<String>)> {
        let options: ExportOptions = resolve(options)?;
        let format = Format::named(format, Format::ALL).ok_or_else(|| {
            Error::new(format!(
                "{format:?} is no format of a mosaic; choose from {}",
                Format::list(Format::ALL)
            ))
        })?;
        let bytes = py.detach(|| options.encode(&self.0, format, name))?;
        Ok((bytes, options.warning(&self.0, format, name).as_ref().map(in_python)))
    }
}

/// The mosaic, and each note on it with whether that is a warning.
#[pyfunction]
pub fn make_mosaic(
    py: Python<'_>,
    picture: &Picture,
    mask: Option<&Picture>,
    options: &str,
    task: &Task,
) -> Reply<(Mosaic, Vec<(String, bool)>)> {
    let options: MosaicOptions = resolve(options)?;
    let (mosaic, notes) = py.detach(|| solve(picture, mask, &options, task))?;
    let notes = notes.iter().map(|note| (in_python(&note.message), note.is_warning));
    Ok((Mosaic(mosaic), notes.collect()))
}

fn solve(
    Picture(picture): &Picture,
    mask: Option<&Picture>,
    options: &MosaicOptions,
    task: &Task,
) -> Result<(mosaic::Mosaic, Vec<Note>), Error> {
    let framer = Framer::new(picture);
    let design = options.design.design_with(&framer, mask.map(|mask| mask.0.clone()))?;
    let problem = design.problem(picture)?;
    let mut notes = problem_notes(&problem);
    notes.extend(framing_notes(&options.design, &design, &framer)?);

    let solver = boardlens::with_highs_worker(options.search.solver());
    let mosaic = solver.stop_flag(Arc::clone(&task.stop)).solve_watching(&problem, |progress| {
        task.report((progress_line(&progress), 0, Some(progress.error), progress.bound));
    })?;
    notes.extend(search_notes(&mosaic, &options.search.goal, task.is_stopped()));
    if let Some(ideal) = design.ideal(picture)?.filter(|_| !task.is_stopped()) {
        notes.extend(counts_note(&mosaic, &ideal));
    }
    Ok((mosaic, notes))
}

#[pyfunction]
pub fn is_kit_preset(name: &str) -> bool {
    Kit::preset(name).is_ok()
}

/// The text of a kit's file, if it is one.
#[pyfunction]
pub fn kit_text(file: &[u8]) -> Reply {
    Kit::from_csv(file)?;
    Ok(text::decode(file))
}
