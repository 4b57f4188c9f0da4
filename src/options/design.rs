//! What a mosaic is of, and how it is drawn.

use std::{path::PathBuf, str::FromStr};

use anyhow::Result;
use boardlens_export::Style;
use boardlens_mosaic::{Game, Objective, Problem, Rules, Size, Target, Tone};

use super::choice;
use crate::files::open_picture;

#[derive(clap::Args)]
pub struct Design {
    /// The picture to match
    pub picture: PathBuf,
    /// The game whose rule the board keeps
    #[arg(long, default_value_t, value_parser = choice(Game::ALL, Game::name), ignore_case = true)]
    game: Game,
    /// Cells along the longer side, or COLSxROWS to crop the picture to that board
    #[arg(long, default_value = "30", value_name = "N|COLSxROWS")]
    size: Size,
    /// How the difference from the picture is measured
    #[arg(long, default_value_t, value_parser = choice(Objective::ALL, Objective::name), ignore_case = true)]
    objective: Objective,
    /// How the picture's greys are adjusted first
    #[arg(long, default_value_t, value_parser = choice(Tone::ALL, Tone::name), ignore_case = true)]
    tone: Tone,
}

impl Design {
    pub fn target(&self) -> Result<Target> {
        Ok(Target::from_picture(&open_picture(&self.picture)?, self.size, self.tone)?)
    }

    pub fn rules(&self, players: usize, handicap: Handicap) -> Result<Rules> {
        Ok(Rules::new(self.game, players)?.with_handicap(handicap.0))
    }

    pub fn problem(&self, target: Target, rules: Rules) -> Problem {
        Problem::new(target, rules, self.objective)
    }
}

#[derive(Clone, Copy)]
pub struct Handicap(Option<usize>);

impl Handicap {
    pub const EQUAL: Self = Self(Some(0));
}

impl FromStr for Handicap {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self(None));
        }
        text.parse()
            .map(|stones| Self(Some(stones)))
            .map_err(|_| "give a whole number of pieces, or none")
    }
}

#[derive(clap::Args)]
pub struct Look {
    /// Pieces on their game's board, or the thesis's flat squares
    #[arg(long, default_value = "game", value_parser = choice(Style::ALL, Style::name), ignore_case = true)]
    pub style: Style,
}
