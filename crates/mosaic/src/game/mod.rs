//! The games. Each is one file that holds a [`Definition`]; no other file asks which game it has.

mod free;
mod go;
mod gomoku;
mod knights;
mod knights_altered;
mod look;
pub(crate) mod rule;

pub use self::look::{Ground, Look, Piece};
pub(crate) use self::rule::Rule;
use crate::names::text_by_name;

/// Makes [`Game`] from a list of its variants, each with the file that defines it.
macro_rules! games {
    ($($(#[$attribute:meta])* $variant:ident => $file:ident,)+) => {
        /// The game whose rule a mosaic keeps.
        ///
        /// ```
        /// use boardlens_mosaic::{Game, Piece};
        ///
        /// let game: Game = "knights".parse()?;
        /// assert_eq!(game.rule_in_words(), "No knight attacks another player's.");
        /// assert_eq!(game.look().piece, Piece::Knight);
        /// # Ok::<(), boardlens_mosaic::UnknownName>(())
        /// ```
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Game {
            $($(#[$attribute])* $variant,)+
        }

        impl Game {
            /// Every choice, in order.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            const fn definition(self) -> &'static Definition {
                match self {
                    $(Self::$variant => &$file::GAME,)+
                }
            }
        }
    };
}

games! {
    /// No player has five stones in a row, column or diagonal.
    #[default]
    Gomoku => gomoku,
    /// No knight attacks another player's.
    Knights => knights,
    /// No knight attacks one of its own player's.
    KnightsAltered => knights_altered,
    /// Every group of stones has a liberty.
    Go => go,
    /// No rule of position. Counts, limits and pins still hold.
    Free => free,
}

text_by_name!(Game, "game");

/// All that is particular to a game.
struct Definition {
    /// The word that chooses it, and that saved files hold.
    name: &'static str,
    /// What people call it. This completes "a game of".
    title: &'static str,
    rule: Rule,
    rule_in_words: &'static str,
    density: Density,
    look: Look,
}

/// About the largest share of an area that pieces of like tone can fill, without being forced into
/// a fixed pattern. Fitting a picture's tones asks for no more than this.
struct Density {
    one_player: f64,
    several_players: f64,
}

impl Game {
    /// The word for this choice, in settings and in files.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// What people call the game, within a sentence.
    pub const fn title(self) -> &'static str {
        self.definition().title
    }

    /// The rule, as a sentence.
    pub const fn rule_in_words(self) -> &'static str {
        self.definition().rule_in_words
    }

    /// How its boards and pieces are drawn and written down.
    pub const fn look(self) -> Look {
        self.definition().look
    }

    /// Whether its pieces stand in squares, and not on the crossings of lines.
    pub const fn is_chess(self) -> bool {
        matches!(self.look().ground, Ground::Squares)
    }

    /// The share of its cell that a piece hides, as pieces are drawn and made.
    pub const fn coverage(self) -> f64 {
        self.look().piece.coverage()
    }

    pub(crate) const fn rule(self) -> Rule {
        self.definition().rule
    }

    /// The [`Density`] that so many players of like tone can reach.
    pub(crate) const fn density(self, players: usize) -> f64 {
        let density = &self.definition().density;
        if players > 1 { density.several_players } else { density.one_player }
    }
}
