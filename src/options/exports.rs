//! How a mosaic is written in each format.

use std::{io::Write, path::Path};

use anyhow::{Context, Result};
use boardlens_export::{ExportError, Figure, Paper, Plan, Print, SgfForm, Style};
use boardlens_mosaic::{Model, Mosaic, Problem};

use super::{amount, choice, units};
use crate::{
    exit::{Abandonable, Interrupt, tell},
    files::Output,
    format::Format,
    input::is_stdin,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures and plans")]
pub struct Exports {
    /// Pieces on their game's board, or the thesis's flat squares
    #[arg(long, default_value = "game", value_parser = choice(Style::ALL, Style::name), ignore_case = true)]
    style: Style,
    /// What a .pdf holds
    #[arg(long, value_enum, default_value_t = Pdf::Booklet)]
    pdf: Pdf,
    /// The paper of a booklet or template
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = choice(&[Paper::A4, Paper::Letter], |paper| if paper == Paper::A4 { "a4" } else { "letter" }))]
    paper: Paper,
    /// The cells on each page of a booklet; 8 suits children
    #[arg(long, value_name = "N|COLSxROWS", value_parser = units::counts)]
    section: Option<[usize; 2]>,
    /// From one line to the next on the real board [default: 24; 22x23.7 with --boards]
    #[arg(long, value_name = "MM|MMxMM", value_parser = units::spacing)]
    pub spacing: Option<[f64; 2]>,
    /// The width of a print, margins included, such as 50cm
    #[arg(long, value_name = "LENGTH", value_parser = units::millimetres)]
    width: Option<f64>,
    /// White paper around a print
    #[arg(long, value_name = "LENGTH", value_parser = units::millimetres)]
    margin: Option<f64>,
    /// The resolution of a print as PNG [default: 300]
    #[arg(long, value_name = "N", value_parser = amount)]
    dpi: Option<f64>,
    /// A game to replay, or all stones set up at once
    #[arg(long, default_value = "moves", ignore_case = true, value_parser = choice(&[SgfForm::Moves, SgfForm::Setup], |form| if form == SgfForm::Moves { "moves" } else { "setup" }))]
    sgf: SgfForm,
    /// The title of a PDF or SGF [default: the input's name]
    #[arg(long)]
    title: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Pdf {
    /// A cover, an overview, and a chart of each section
    Booklet,
    /// The true size, in tiles to lay the pieces on
    Template,
    /// The artwork alone, for a print
    Art,
}

impl Exports {
    /// Writes every output that can be written, so that one failure does not cost the others.
    pub fn write(&self, mosaic: &Mosaic, outputs: &[Output], input: &Path) -> Result<()> {
        let title = input
            .file_stem()
            .filter(|_| !is_stdin(input))
            .map_or("Mosaic".into(), |name| name.to_string_lossy());
        let mut failures: Vec<_> = outputs
            .iter()
            .filter_map(|output| self.write_one(mosaic, output, &title).err())
            .collect();
        let last = failures.pop();
        failures.iter().for_each(|error| tell(format_args!("error: {error:#}")));
        last.map_or(Ok(()), Err)
    }

    fn write_one(&self, mosaic: &Mosaic, output: &Output, title: &str) -> Result<()> {
        match output.format {
            Format::Lp | Format::Mps => write_model(mosaic.problem(), output, None),
            Format::Sgf => {
                output.write_numbered(&self.games(mosaic, title).with_context(|| output.failure())?)
            }
            format => {
                output.write(&self.encode(mosaic, format, title).with_context(|| output.failure())?)
            }
        }
    }

    /// One file's bytes. `title` is used unless the options give one.
    pub fn encode(&self, mosaic: &Mosaic, format: Format, title: &str) -> Result<Vec<u8>> {
        let title = self.title.as_deref().unwrap_or(title);
        let bytes = match (format, self.pdf) {
            (Format::Lp | Format::Mps, _) => {
                let mut bytes = Vec::new();
                return encode_model(mosaic.problem(), format, &mut bytes).map(|()| bytes);
            }
            (Format::Sgf, _) => self.games(mosaic, title).map(|games| games.concat().into_bytes()),
            (Format::Png, _) => self.figure(mosaic).and_then(|figure| figure.to_png()),
            (Format::Svg, _) => self.figure(mosaic).map(|figure| figure.to_svg().into_bytes()),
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

    fn games(&self, mosaic: &Mosaic, title: &str) -> Result<Vec<String>, ExportError> {
        boardlens_export::sgf(mosaic, self.sgf, self.title.as_deref().unwrap_or(title))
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
        let figure = Figure::mosaic(mosaic, self.style);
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
