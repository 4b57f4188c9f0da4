//! Mosaics and figures as the bytes of each format.

use std::io::Write;

use anyhow::{Result, bail};
use boardlens_export::{ExportError, Figure, Plan, Print};
use boardlens_mosaic::{Model, Mosaic, Problem};

use crate::{
    format::Format,
    options::exports::{Exports, Pdf},
};

impl Exports {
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
                return encode_figure(&self.figure(mosaic)?, format);
            }
            (Format::Pdf, Pdf::Art) => self.figure(mosaic).and_then(|figure| figure.to_pdf(title)),
            (Format::Pdf, Pdf::Booklet) => self.plan(mosaic, title).and_then(|plan| plan.booklet()),
            (Format::Pdf, Pdf::Template) => {
                self.plan(mosaic, title).and_then(|plan| plan.template())
            }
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

    pub fn games(&self, mosaic: &Mosaic, name: Option<&str>) -> Result<Vec<String>, ExportError> {
        boardlens_export::sgf(mosaic, self.sgf, self.title(name))
    }

    /// Whether a size on paper was asked for.
    pub fn is_print(&self) -> bool {
        self.width.or(self.margin).or(self.dpi).is_some()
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

    fn plan<'a>(&self, mosaic: &'a Mosaic, title: &str) -> Result<Plan<'a>, ExportError> {
        let plan = Plan::new(mosaic, title).paper(self.paper);
        let plan =
            self.section.into_iter().fold(plan, |plan, [cols, rows]| plan.section(cols, rows));
        self.spacing.into_iter().try_fold(plan, Plan::spacing)
    }

    /// What will be amiss in such a file, though it can be made.
    pub fn warning(
        &self,
        mosaic: &Mosaic,
        format: Format,
        name: Option<&str>,
    ) -> Option<&'static str> {
        let shows_title = format == Format::Pdf && !matches!(self.pdf, Pdf::Art);
        (shows_title && !Plan::new(mosaic, self.title(name)).can_print_title()).then_some(
            "the PDF's font lacks some letters of its title, which show as boxes; rename the picture, or give another --title",
        )
    }
}

pub fn encode_model(problem: &Problem, format: Format, out: impl Write) -> Result<()> {
    match format {
        Format::Lp => Ok(Model::new(problem)?.write_lp(out)?),
        Format::Mps => Ok(Model::new(problem)?.write_mps(out)?),
        other => bail!("a model cannot be written as .{}", other.name()),
    }
}

pub fn encode_figure(figure: &Figure, format: Format) -> Result<Vec<u8>> {
    match format {
        Format::Png => Ok(figure.to_png()?),
        Format::Svg => Ok(figure.to_svg().into_bytes()),
        other => bail!("a figure cannot be written as .{}", other.name()),
    }
}
