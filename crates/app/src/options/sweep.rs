//! One picture under several games, player counts or handicaps.

use boardlens_export::Style;
use boardlens_mosaic::{Game, Problem};
use boardlens_picture::Picture;

use super::{design::DesignOptions, framer::Framer, search::SearchOptions};
use crate::{
    error::Result,
    settings::{Given, Setting, Take, units},
};

/// The cases of a comparison, and how each is solved and drawn.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SweepOptions {
    /// The games to try. Without any, the design's is used.
    pub games: Vec<Game>,
    /// The player counts to try in each game. Without any, the design's players or colours decide.
    /// Failing that, the count is the usual one if there are handicaps or several games to compare,
    /// and else each of [`USUAL_PLAYERS`](Self::USUAL_PLAYERS).
    pub players: Vec<usize>,
    /// The handicaps to try with each player count. Without any, the design's is used.
    pub handicaps: Vec<Option<usize>>,
    /// What all cases share.
    pub design: DesignOptions,
    /// How each case is solved.
    pub search: SearchOptions,
    /// How the contact sheet is drawn.
    pub style: Style,
}

impl Take for SweepOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            // These three go first, or the design would take them for its own.
            games: given.choices(Setting::Game, Game::ALL, Game::name)?,
            players: given.list(Setting::Players, units::count)?,
            handicaps: given.list(Setting::Handicap, units::pieces)?,
            design: DesignOptions::take(given)?,
            search: SearchOptions::take(given)?,
            style: given.choice(Setting::Style, Style::ALL, Style::name)?.unwrap_or_default(),
        })
    }
}

impl SweepOptions {
    /// The player counts that the thesis compares.
    pub const USUAL_PLAYERS: &[usize] = &[2, 4, 6, 8];

    /// A problem for each game, with each player count, with each handicap.
    pub fn problems(&self, picture: &Picture, mask: Option<&Picture>) -> Result<Vec<Problem>> {
        let games = match &self.games[..] {
            [] => &[self.design.game],
            given => given,
        };
        let handicaps = match &self.handicaps[..] {
            [] => &[self.design.handicap],
            given => given,
        };
        let framer = Framer::new(picture);
        let mut problems = Vec::new();
        for &game in games {
            for players in self.player_counts()? {
                for &handicap in handicaps {
                    let case = DesignOptions { game, players, handicap, ..self.design.clone() };
                    problems.push(case.design_with(&framer, mask.cloned())?.problem(picture)?);
                }
            }
        }
        Ok(problems)
    }

    /// Whether there is more than one game, so that a table must name them.
    pub fn compares_games(&self) -> bool {
        self.games.len() > 1
    }

    fn player_counts(&self) -> Result<Vec<Option<usize>>> {
        Ok(if !self.players.is_empty() {
            self.players.iter().copied().map(Some).collect()
        } else if self.design.materials.kit.is_some() {
            vec![self.design.players]
        } else if self.handicaps.is_empty()
            && !self.compares_games()
            && self.design.chosen_players().is_none()
        {
            Self::USUAL_PLAYERS.iter().copied().map(Some).collect()
        } else {
            vec![Some(self.design.rules()?.players())]
        })
    }
}
