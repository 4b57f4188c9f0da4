//! How a mosaic's pictures and plans should look, and its bytes in each format.

use boardlens_export::{Figure, Paging, Paper, Plan, Print, SgfForm, Style};
use boardlens_mosaic::{Model, Mosaic, Problem};

use crate::{
    error::Result,
    format::Format,
    message::Message,
    settings::{Given, Setting, Take, units},
};

const USUAL_TITLE: &str = "Mosaic";

/// What a PDF holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pdf {
    /// A cover, an overview, and a chart of each section.
    #[default]
    Booklet,
    /// The true size, in tiles to lay the pieces on.
    Template,
    /// The artwork alone, for a print.
    Art,
}

boardlens_names::choices!(Pdf, { Booklet => "booklet", Template => "template", Art => "art" });

/// What a CSV file holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Csv {
    /// Each cell's piece.
    #[default]
    Chart,
    /// How many pieces of each colour are needed, and how many are owned.
    Needs,
}

boardlens_names::choices!(Csv, { Chart => "chart", Needs => "needs" });

/// How a mosaic is written. Wherever a method takes a `name`, that is the picture's, and serves
/// as the title unless one is set.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExportOptions {
    /// Pieces on their game's board, or the thesis's flat squares.
    pub style: Style,
    /// What a PDF holds.
    pub pdf: Pdf,
    /// What a CSV file holds.
    pub csv: Csv,
    /// The paper of a booklet or template.
    pub paper: Paper,
    /// The columns and rows on each page of a booklet.
    pub section: Option<[usize; 2]>,
    /// From one line to the next on the real board, in place of the mosaic's own.
    pub spacing: Option<[f64; 2]>,
    /// The width of a print, margins included.
    pub width: Option<f64>,
    /// White paper around a print.
    pub margin: Option<f64>,
    /// The resolution of a print as PNG.
    pub dpi: Option<f64>,
    /// A game to replay, or all stones set up at once.
    pub sgf: SgfForm,
    /// The title of a PDF or SGF.
    pub title: Option<String>,
}

impl Take for ExportOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            style: given.choice(Setting::Style, Style::ALL, Style::name)?.unwrap_or_default(),
            pdf: given.choice(Setting::Pdf, Pdf::ALL, Pdf::name)?.unwrap_or_default(),
            csv: given.choice(Setting::Csv, Csv::ALL, Csv::name)?.unwrap_or_default(),
            paper: given.choice(Setting::Paper, Paper::ALL, Paper::name)?.unwrap_or_default(),
            section: given.one(Setting::Section, units::counts)?,
            spacing: given.one(Setting::Spacing, units::spacing)?,
            width: given.one(Setting::Width, units::millimetres)?,
            margin: given.one(Setting::Margin, units::millimetres)?,
            dpi: given.one(Setting::Dpi, units::amount)?,
            sgf: given.choice(Setting::Sgf, SgfForm::ALL, SgfForm::name)?.unwrap_or_default(),
            title: given.text(Setting::Title)?,
        })
    }
}

impl ExportOptions {
    /// One file's bytes.
    pub fn encode(&self, mosaic: &Mosaic, format: Format, name: Option<&str>) -> Result<Vec<u8>> {
        self.check(mosaic.problem(), format)?;
        let title = self.title(name);
        Ok(match format {
            Format::Lp | Format::Mps => {
                let mut bytes = Vec::new();
                format.write_model(mosaic.problem(), &mut bytes)?;
                bytes
            }
            Format::Png | Format::Svg => format.encode_figure(&self.figure(mosaic)?)?,
            Format::Pdf => match self.pdf {
                Pdf::Booklet => self.plan(mosaic, title)?.booklet()?,
                Pdf::Template => self.plan(mosaic, title)?.template()?,
                Pdf::Art => self.figure(mosaic)?.to_pdf(title)?,
            },
            Format::Gif => boardlens_export::animation(mosaic)?,
            Format::Sgf => self.games(mosaic, name)?.concat().into_bytes(),
            Format::Json => (mosaic.to_json() + "\n").into_bytes(),
            Format::Csv => match self.csv {
                Csv::Chart => boardlens_export::chart_csv(mosaic).into_bytes(),
                Csv::Needs => boardlens_export::needs_csv(mosaic).into_bytes(),
            },
            Format::Text => boardlens_export::move_list(mosaic).into_bytes(),
        })
    }

    /// The SGF of each board, for those who want a file for each.
    pub fn games(&self, mosaic: &Mosaic, name: Option<&str>) -> Result<Vec<String>> {
        Ok(boardlens_export::sgf(mosaic, self.sgf, self.title(name))?)
    }

    /// Finds out, before a long search, whether a format cannot hold any board of this problem.
    pub fn check(&self, problem: &Problem, format: Format) -> Result<()> {
        let blank = || self.blank(problem);
        match format {
            Format::Lp | Format::Mps => Model::terms(problem).map(drop)?,
            Format::Png | Format::Svg => format.check_figure(&blank()?)?,
            Format::Pdf => match self.pdf {
                Pdf::Booklet => self.paging(problem)?.booklet_section().map(drop)?,
                Pdf::Template => self.paging(problem)?.template_tile().map(drop)?,
                Pdf::Art => blank()?.check_pdf()?,
            },
            Format::Gif => boardlens_export::check_animation(problem)?,
            Format::Sgf => boardlens_export::check_sgf(problem)?,
            Format::Json | Format::Csv | Format::Text => {}
        }
        Ok(())
    }

    /// What will be amiss in such a file, though it can be made.
    pub fn warning(&self, mosaic: &Mosaic, format: Format, name: Option<&str>) -> Option<Message> {
        if format != Format::Pdf || self.pdf == Pdf::Art {
            return None;
        }
        let plan = Plan::new(mosaic, self.title(name));
        let labels = (!plan.can_print_labels()).then(|| {
            message![
                "the PDF's font lacks some letters of the pieces' names or codes, which show as \
                 boxes; tell the pieces by their colours, or rename them in the kit"
            ]
        });
        let title = (!plan.can_print_title()).then(|| {
            message![
                "the PDF's font lacks some letters of its title, which show as boxes; rename the \
                 picture, or give another ",
                Setting::Title,
            ]
        });
        let warnings = [self.unused_by_plan(), labels, title].into_iter().flatten();
        warnings.reduce(|all, next| message![all, ". Also, ", next])
    }

    /// Says so if a print's size was given, which a booklet or a template has no use for.
    fn unused_by_plan(&self) -> Option<Message> {
        let sizes = [(Setting::Width, self.width), (Setting::Margin, self.margin)];
        let (setting, _) = sizes.into_iter().find(|(_, length)| length.is_some())?;
        Some(message![
            setting,
            format!(" sizes a print, and leaves the {} as it is; give ", self.pdf.name()),
            Setting::Pdf.set_to(Pdf::Art.name()),
            " for a print, or ",
            Setting::Spacing,
            " for the size of the finished mosaic",
        ])
    }

    /// Whether a size on paper was asked for.
    pub(crate) fn is_print(&self) -> bool {
        self.width.is_some() || self.margin.is_some() || self.dpi.is_some()
    }

    /// A figure of the size that each of this problem's mosaics has.
    pub(crate) fn blank(&self, problem: &Problem) -> Result<Figure> {
        self.printed(Figure::blank_mosaic(problem, self.style))
    }

    fn title<'a>(&'a self, name: Option<&'a str>) -> &'a str {
        self.title.as_deref().or(name).unwrap_or(USUAL_TITLE)
    }

    fn figure(&self, mosaic: &Mosaic) -> Result<Figure> {
        self.printed(Figure::mosaic(mosaic, self.style))
    }

    fn printed(&self, figure: Figure) -> Result<Figure> {
        if !self.is_print() {
            return Ok(figure);
        }
        let mut print = Print::new();
        if let Some(width) = self.width {
            print = print.width(width as f32);
        }
        if let Some(margin) = self.margin {
            print = print.margin(margin as f32);
        }
        if let Some(dpi) = self.dpi {
            print = print.dpi(dpi as f32);
        }
        Ok(figure.printed(print)?)
    }

    fn plan<'a>(&self, mosaic: &'a Mosaic, title: &str) -> Result<Plan<'a>> {
        Ok(Plan::new(mosaic, title).paging(self.paging(mosaic.problem())?))
    }

    fn paging(&self, problem: &Problem) -> Result<Paging> {
        let mut paging = Paging::new(problem).paper(self.paper);
        if let Some([cols, rows]) = self.section {
            paging = paging.section(cols, rows);
        }
        if let Some(spacing) = self.spacing {
            paging = paging.spacing(spacing)?;
        }
        Ok(paging)
    }
}
