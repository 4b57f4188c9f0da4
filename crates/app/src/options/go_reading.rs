//! Which game's board a photo shows, and how a Go board is read.

use boardlens_goban::{Reader, Size};
use boardlens_mosaic::Game;
use boardlens_vision::Method;

use super::reading::ReaderOptions;
use crate::{
    error::{Error, Result},
    settings::{Given, Setting, Take},
};

/// What makes a photo one of a Go or gomoku board. By default it is of Connect Four.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GoOptions {
    /// Go or gomoku, which differ only in how points are named and in the SGF.
    pub game: Option<Game>,
    /// The board's lines. Without this, it may have 9, 13, 15 or 19 each way.
    pub size: Option<Size>,
}

impl Take for GoOptions {
    fn take(given: &mut Given) -> Result<Self> {
        Ok(Self {
            game: given.choice(Setting::Game, Self::GAMES, Self::game_name)?.flatten(),
            size: given.one(Setting::Size, size)?,
        })
    }
}

impl GoOptions {
    /// The choices of [`game`](Self::game).
    pub const GAMES: &[Option<Game>] = &[None, Some(Game::Go), Some(Game::Gomoku)];

    /// What such a choice is called.
    pub fn game_name(game: Option<Game>) -> &'static str {
        game.map_or("connect4", Game::name)
    }

    /// The game and a reader of its boards, or `None` for Connect Four. It takes the `common` corners.
    pub fn reader(&self, common: &ReaderOptions) -> Result<Option<(Game, Reader)>> {
        let for_go = Setting::Game.set_to(Game::Go.name());
        let Some(game) = self.game else {
            return match self.size {
                Some(_) => Err(Error::new(message![
                    Setting::Size,
                    " is for ",
                    for_go,
                    "; give both or neither"
                ])),
                None => Ok(None),
            };
        };
        if common.colours.is_some() || common.method != Method::Auto {
            let names = message![Setting::Colours, " and ", Setting::Method];
            return Err(Error::new(message![names, " are for Connect Four; leave them out"]));
        }
        let reader = self.size.map_or_else(Reader::new, |size| Reader::new().size(size));
        Ok(Some((game, common.corners.map_or(reader.clone(), |corners| reader.corners(corners)))))
    }
}

fn size(text: &str) -> Result<Size, String> {
    let size = match text.parse() {
        Ok(boardlens_mosaic::Size::Longer(lines)) => Some(Size::square(lines)),
        Ok(boardlens_mosaic::Size::Exact { cols, rows }) => Some(Size { cols, rows }),
        _ => None,
    };
    let (fewest, most) = Size::READABLE.into_inner();
    size.filter(|size| size.is_readable())
        .ok_or_else(|| format!("give from {fewest} to {most} lines, as in 19 or 9x13"))
}
