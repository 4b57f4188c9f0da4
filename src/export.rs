//! Mosaics and figures in each format.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use boardlens_export::{ExportError, Figure, Plan, Print};
use boardlens_mosaic::{Model, Mosaic, Problem};

use crate::{
    exit::tell,
    files::Output,
    format::Format,
    input::is_stdin,
    interrupt::{Abandonable, Interrupt},
    options::exports::{Exports, Pdf},
};

impl Exports {
    /// Writes every output that can be written, so that one failure does not cost the others.
    pub fn write(&self, mosaic: &Mosaic, outputs: &[Output], input: &Path) -> Result<()> {
        let name =
            input.file_stem().filter(|_| !is_stdin(input)).map(|name| name.to_string_lossy());
        let mut failures: Vec<_> = outputs
            .iter()
            .filter_map(|output| self.write_one(mosaic, output, name.as_deref()).err())
            .collect();
        let last = failures.pop();
        failures.iter().for_each(|error| tell(format_args!("error: {error:#}")));
        last.map_or(Ok(()), Err)
    }

    fn write_one(&self, mosaic: &Mosaic, output: &Output, name: Option<&str>) -> Result<()> {
        match output.format {
            Format::Lp | Format::Mps => write_model(mosaic.problem(), output, None),
            Format::Sgf => {
                output.write_numbered(&self.games(mosaic, name).with_context(|| output.failure())?)
            }
            format => {
                output.write(&self.encode(mosaic, format, name).with_context(|| output.failure())?)
            }
        }
    }

    /// One file's bytes. `name` is that of the input, if it has one.
    pub fn encode(&self, mosaic: &Mosaic, format: Format, name: Option<&str>) -> Result<Vec<u8>> {
        let title = self.title(name);
        let bytes = match (format, self.pdf) {
            (Format::Lp | Format::Mps, _) => {
                let mut bytes = Vec::new();
                return encode_model(mosaic.problem(), format, &mut bytes).map(|()| bytes);
            }
            (Format::Sgf, _) => self.games(mosaic, name).map(|games| games.concat().into_bytes()),
            (Format::Png | Format::Svg, _) => {
                self.figure(mosaic).and_then(|figure| encode_figure(&figure, format))
            }
            (Format::Pdf, Pdf::Art) => self.figure(mosaic).and_then(|figure| figure.to_pdf(title)),
            (Format::Pdf, Pdf::Booklet) => self.plan(mosaic, title).booklet(),
            (Format::Pdf, Pdf::Template) => self.plan(mosaic, title).template(),
            (Format::Gif, _) => boardlens_export::animation(mosaic),
            (Format::Json, _) => Ok((mosaic.to_json() + "\n").into_bytes()),
            (Format::Csv, _) => Ok(boardlens_export::chart_csv(mosaic).into_bytes()),
            (Format::Text, _) => Ok(boardlens_export::move_list(mosaic).into_bytes()),
        };
        Ok(bytes?)
    }

    fn title<'a>(&'a self, name: Option<&'a str>) -> &'a str {
        self.title.as_deref().or(name).unwrap_or("Mosaic")
    }

    fn games(&self, mosaic: &Mosaic, name: Option<&str>) -> Result<Vec<String>, ExportError> {
        boardlens_export::sgf(mosaic, self.sgf, self.title(name))
    }

    /// Whether a size on paper was asked for.
    pub fn is_print(&self) -> bool {
        self.width.or(self.margin).or(self.dpi).is_some()
    }

    /// Finds out before a long search whether a format cannot hold any board of this problem.
    pub fn check(&self, problem: &Problem, outputs: &[Output]) -> Result<()> {
        for output in outputs.iter().filter(|output| output.format == Format::Sgf) {
            boardlens_export::check_sgf(problem).with_context(|| output.failure())?;
        }
        Ok(())
    }

    fn figure(&self, mosaic: &Mosaic) -> Result<Figure, ExportError> {
        let figure = Figure::mosaic(mosaic, self.look.style);
        let settings = [
            (self.width, Print::width as fn(Print, f32) -> Print),
            (self.margin, Print::margin),
            (self.dpi, Print::dpi),
        ];
        if !self.is_print() {
            return Ok(figure);
        }
        let chosen = settings.into_iter().filter_map(|(value, set)| Some((value? as f32, set)));
        figure.printed(chosen.fold(Print::new(), |print, (value, set)| set(print, value)))
    }

    fn plan<'a>(&self, mosaic: &'a Mosaic, title: &str) -> Plan<'a> {
        let plan = Plan::new(mosaic, title).paper(self.paper);
        if !plan.can_print_title() {
            tell(format_args!(
                "warning: the PDF's font lacks some letters of {title:?}, which will show as boxes; give another --title"
            ));
        }
        let plan =
            self.section.into_iter().fold(plan, |plan, [cols, rows]| plan.section(cols, rows));
        self.spacing
            .into_iter()
            .fold(plan, |plan, spacing| plan.spacing(spacing.map(|length| length as f32)))
    }
}

pub fn write_model(
    problem: &Problem,
    output: &Output,
    interrupt: Option<&Interrupt>,
) -> Result<()> {
    output.write_with(|out| encode_model(problem, output.format, Abandonable(out, interrupt)))
}

fn encode_model(problem: &Problem, format: Format, out: impl Write) -> Result<()> {
    let model = Model::new(problem)?;
    Ok(if format == Format::Lp { model.write_lp(out) } else { model.write_mps(out) }?)
}

pub fn write_figure(figure: &Figure, outputs: &[Output]) -> Result<()> {
    outputs.iter().try_for_each(|output| {
        output.write(&encode_figure(figure, output.format).with_context(|| output.failure())?)
    })
}

fn encode_figure(figure: &Figure, format: Format) -> Result<Vec<u8>, ExportError> {
    if format == Format::Svg { Ok(figure.to_svg().into_bytes()) } else { figure.to_png() }
}
