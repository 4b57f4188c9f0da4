//! Who plays which side of a live game.

use boardlens_connect4::{
    Colour, Size, UnknownColour,
    referee::{Humans, Referee},
};

use super::reading::ReaderOptions;
use crate::{
    error::Result,
    settings::{Given, Setting, Take},
};

/// Who begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum First {
    /// Whoever has this colour.
    Colour(Colour),
    /// The human's opponent, whichever colour that has.
    Opponent,
}

/// The players. By default one human plays red against the computer, and either may begin.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Seating {
    /// Which sides humans play.
    pub human: Humans,
    /// Who begins.
    pub first: Option<First>,
    /// Whether columns count as seen from the side that faces away from the camera.
    pub mirror: bool,
}

impl Take for Seating {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            human: given.one(Setting::Human, humans)?.unwrap_or_default(),
            first: given.one(Setting::First, first)?,
            mirror: given.switch(Setting::Mirror)?,
        })
    }
}

impl Seating {
    /// The colour that begins, if it is named.
    pub(crate) fn first_colour(&self) -> Option<Colour> {
        if let Some(First::Colour(colour)) = self.first { Some(colour) } else { None }
    }

    pub(crate) fn referee(&self) -> Referee {
        Referee::new(self.human, self.beginner())
    }

    /// The colour that begins, if it is named in either way.
    pub(crate) fn beginner(&self) -> Option<Colour> {
        self.first.map(|first| match first {
            First::Colour(colour) => colour,
            First::Opponent => Referee::new(self.human, None).colours()[1],
        })
    }
}

/// All that a [`Session`](crate::session::Session) starts from.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SessionOptions {
    /// The players.
    pub seating: Seating,
    /// How pictures of the board are read.
    pub reader: ReaderOptions,
    /// The board's size, which is by default the standard one. Any other is for a
    /// [`Tabletop`](crate::session::Tabletop), since the camera cannot read it.
    pub size: Option<Size>,
}

impl Take for SessionOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            seating: Seating::take(given)?,
            reader: ReaderOptions::take(given)?,
            size: given.one(Setting::Size, str::parse)?,
        })
    }
}

fn humans(word: &str) -> Result<Humans, String> {
    Ok(match word.to_lowercase().as_str() {
        "both" => Humans::Two,
        "none" => Humans::None,
        colour => Humans::OneAs(colour.parse().map_err(|error| or_else(&error, "both or none"))?),
    })
}

fn first(word: &str) -> Result<First, String> {
    if word.eq_ignore_ascii_case("opponent") {
        return Ok(First::Opponent);
    }
    word.parse().map(First::Colour).map_err(|error| or_else(&error, "opponent"))
}

fn or_else(error: &UnknownColour, other_words: &str) -> String {
    format!("{error}; or say {other_words}")
}
