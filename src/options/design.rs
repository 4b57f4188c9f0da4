//! What a mosaic is of: the picture, the game and the boards.

use std::{
    fmt,
    path::{Path, PathBuf},
    str::FromStr,
};

use anyhow::Result;
use boardlens_mosaic::{Design, Game, Layout, MAX_PLAYERS, Objective, Problem, Rules, Size, Tone};
use boardlens_picture::Picture;

use super::{amount, choice, materials::Materials, units};
use crate::{exit::tell, input::open_picture};

pub const USUAL_PLAYERS: usize = 2;

#[derive(clap::Args)]
pub struct DesignFiles {
    /// The picture to match, or - for standard input
    pub picture: PathBuf,
    /// A picture of the same shape, white where a close match matters most
    #[arg(long, visible_alias = "weights", value_name = "FILE", help_heading = "Picture")]
    mask: Option<PathBuf>,
}

impl DesignFiles {
    pub fn inputs(&self) -> Vec<&Path> {
        self.mask.as_deref().into_iter().chain([self.picture.as_path()]).collect()
    }

    /// The picture and its mask.
    pub fn open(&self) -> Result<(Picture, Option<Picture>)> {
        Ok((open_picture(&self.picture)?, self.mask.as_deref().map(open_picture).transpose()?))
    }
}

#[derive(clap::Args)]
pub struct Players {
    #[arg(long, value_name = "N", help = format!("From 1 to {MAX_PLAYERS} [default: {USUAL_PLAYERS}, or one for each piece colour]"))]
    players: Option<usize>,
    /// By how many pieces two players may differ
    #[arg(long, default_value_t = Handicap::EQUAL, value_name = "H|none")]
    handicap: Handicap,
}

impl Players {
    pub fn rules(&self, design: &DesignOptions) -> Result<Rules> {
        design.rules(self.players.or(design.players()).unwrap_or(USUAL_PLAYERS), self.handicap)
    }
}

// None of these names a file, so the server can take them from its clients.
#[derive(clap::Args)]
pub struct DesignOptions {
    /// The game whose rule the board keeps
    #[arg(long, default_value_t, value_parser = choice(Game::ALL, Game::name), ignore_case = true)]
    game: Game,
    #[arg(long, value_name = "N|COLSxROWS", help = format!(
        "Cells along the longer side, or COLSxROWS to crop the picture to that board [default: {}; {} with --boards]",
        Design::DEFAULT_SIZE,
        Design::DEFAULT_BOARD_SIZE
    ))]
    size: Option<Size>,
    /// Spread the picture over several boards, each a game of its own
    #[arg(long, value_name = "ACROSSxDOWN", value_parser = units::counts)]
    boards: Option<[usize; 2]>,
    /// From a board's outer line to its edge [default: a Go board's with --boards, else the spacing]
    #[arg(long, value_name = "LENGTH", value_parser = units::millimetres)]
    board_margin: Option<f64>,

    /// How the difference from the picture is measured
    #[arg(long, default_value_t, value_parser = choice(Objective::ALL, Objective::name), ignore_case = true, help_heading = "Picture")]
    objective: Objective,
    /// How far away the viewer stands, for the eye objective [default: where neighbouring cells blend]
    #[arg(long, value_name = "METRES", value_parser = amount, help_heading = "Picture")]
    distance: Option<f64>,
    /// How the picture's greys are adjusted first
    #[arg(long, default_value_t, value_parser = choice(Tone::ALL, Tone::name), ignore_case = true, help_heading = "Picture")]
    tone: Tone,
    /// Use only this part, in pixels or with % after a number
    #[arg(long, value_name = "LEFT,TOP,WIDTH,HEIGHT", help_heading = "Picture")]
    crop: Option<String>,
    #[arg(help = format!("From -{0} to {0}", Design::MOST_ADJUSTMENT))]
    #[arg(
        long,
        default_value_t = 0.0,
        allow_hyphen_values = true, value_parser = units::signed,
        value_name = "N",
        help_heading = "Picture"
    )]
    brightness: f64,
    #[arg(help = format!("From -{0} to {0}", Design::MOST_ADJUSTMENT))]
    #[arg(
        long,
        default_value_t = 0.0,
        allow_hyphen_values = true, value_parser = units::signed,
        value_name = "N",
        help_heading = "Picture"
    )]
    contrast: f64,
    /// Use the picture's negative
    #[arg(long, help_heading = "Picture")]
    invert: bool,

    #[command(flatten)]
    materials: Materials,
}

impl DesignOptions {
    pub fn rules(&self, players: usize, handicap: Handicap) -> Result<Rules> {
        Ok(Rules::new(self.game, players)?.with_handicap(handicap.0))
    }

    /// The number of players that the chosen colours call for, if any were chosen.
    pub fn players(&self) -> Option<usize> {
        self.materials.players()
    }

    /// `spacing` is in millimetres, across and down.
    pub fn design(
        &self,
        picture: &Picture,
        mask: Option<Picture>,
        rules: Rules,
        spacing: Option<[f64; 2]>,
    ) -> Result<Design> {
        let mut design = Design::new(rules)
            .objective(self.objective)
            .tone(self.tone)
            .layout(self.layout(spacing)?)
            .brightness(self.brightness)
            .contrast(self.contrast)
            .invert(self.invert);
        design = self.size.into_iter().fold(design, Design::size);
        design = self.distance.into_iter().fold(design, Design::distance);
        if let Some(text) = &self.crop {
            design = design.crop(units::crop(text, [picture.width(), picture.height()])?);
        }
        self.materials.apply(mask.into_iter().fold(design, Design::mask), rules)
    }

    pub fn problem(
        &self,
        (picture, mask): &(Picture, Option<Picture>),
        rules: Rules,
        spacing: Option<[f64; 2]>,
    ) -> Result<Problem> {
        let problem = self.design(picture, mask.clone(), rules, spacing)?.problem(picture)?;
        if self.objective == Objective::Block && problem.patterns() == 0 {
            tell(
                "warning: this board has no 2×2 blocks, so every board has error 0; use --objective cell",
            );
        }
        Ok(problem)
    }

    fn layout(&self, spacing: Option<[f64; 2]>) -> Result<Layout> {
        let usual = self.boards.map_or(Ok(Layout::default()), Layout::go_boards)?;
        Ok(match self.board_margin {
            Some(margin) => {
                Layout::new(usual.boards(), spacing.unwrap_or(usual.spacing()), margin)?
            }
            None => spacing.into_iter().try_fold(usual, Layout::with_spacing)?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct Handicap(Option<usize>);

impl Handicap {
    pub const EQUAL: Self = Self(Some(0));
}

impl fmt::Display for Handicap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(pieces) => write!(f, "{pieces}"),
            None => f.write_str("none"),
        }
    }
}

impl FromStr for Handicap {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        units::pieces(text).map(Self)
    }
}
