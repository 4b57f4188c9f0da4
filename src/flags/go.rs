//! The flags that make a photo one of a Go board.

use boardlens_app::{Setting, options::GoOptions};
use clap::Arg;

use super::{HasFlags, READING, choice, flag, under};

impl HasFlags for GoOptions {
    fn flags() -> Vec<Arg> {
        let flags = [
            choice(
                Setting::Game,
                (Self::GAMES, Self::game_name),
                None,
                "Which game's board the photos show",
            ),
            flag(
                Setting::Size,
                "N|COLSxROWS",
                "A Go board's lines [default: 9, 13, 15 or 19, whichever it has]",
            ),
        ];
        under(READING, flags)
    }
}
