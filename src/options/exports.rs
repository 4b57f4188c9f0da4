//! How a mosaic's pictures and plans should look.

use boardlens_export::{Paper, Print, SgfForm, Style};
use boardlens_mosaic::Layout;

use super::{amount, choice, units};

#[derive(clap::Args)]
pub struct Look {
    /// Pieces on their game's board, or the thesis's flat squares
    #[arg(long, default_value = Style::default().name(), value_parser = choice(Style::ALL, Style::name), ignore_case = true)]
    pub style: Style,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Pictures and plans")]
pub struct Exports {
    #[command(flatten)]
    pub look: Look,
    /// What a .pdf holds: charts to build from, tiles at true size, or the artwork alone
    #[arg(long, default_value = Pdf::Booklet.name(), ignore_case = true, value_parser = choice(Pdf::ALL, Pdf::name))]
    pub pdf: Pdf,
    /// The paper of a booklet or template
    #[arg(long, default_value = Paper::default().name(), ignore_case = true, value_parser = choice(Paper::ALL, Paper::name))]
    pub paper: Paper,
    /// The cells on each page of a booklet; 8 suits children
    #[arg(long, value_name = "N|COLSxROWS", value_parser = units::counts)]
    pub section: Option<[usize; 2]>,
    #[arg(help = format!("From one line to the next on the real board [default: {}; a Go board's with --boards]", Layout::default().spacing()[0]))]
    #[arg(long, value_name = "MM|MMxMM", value_parser = units::spacing)]
    pub spacing: Option<[f64; 2]>,
    /// The width of a print, margins included, such as 50cm
    #[arg(long, value_name = "LENGTH", value_parser = units::millimetres)]
    pub width: Option<f64>,
    /// White paper around a print
    #[arg(long, value_name = "LENGTH", value_parser = units::millimetres)]
    pub margin: Option<f64>,
    #[arg(help = format!("The resolution of a print as PNG [default: {}]", Print::DEFAULT_DPI))]
    #[arg(long, value_name = "N", value_parser = amount)]
    pub dpi: Option<f64>,
    /// A game to replay, or all stones set up at once
    #[arg(long, default_value = SgfForm::default().name(), ignore_case = true, value_parser = choice(SgfForm::ALL, SgfForm::name))]
    pub sgf: SgfForm,
    /// The title of a PDF or SGF [default: the input's name]
    #[arg(long)]
    pub title: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Pdf {
    /// A cover, an overview, and a chart of each section
    Booklet,
    /// The true size, in tiles to lay the pieces on
    Template,
    /// The artwork alone, for a print
    Art,
}

boardlens_names::choices!(Pdf, { Booklet => "booklet", Template => "template", Art => "art" });
