//! The names that discs go by.

use std::{fmt, str::FromStr};

/// The name of a disc's colour. Colours are ordered from dark to light.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Colour {
    /// `K`
    Black,
    /// `B`
    Blue,
    /// `R`
    Red,
    /// `G`
    Green,
    /// `O`
    Orange,
    /// `Y`
    Yellow,
    /// `W`
    White,
}

boardlens_names::choices!(Colour, {
    Black => "black",
    Blue => "blue",
    Red => "red",
    Green => "green",
    Orange => "orange",
    Yellow => "yellow",
    White => "white",
});

impl Colour {
    /// The colour that is taken to begin, where nothing says which did.
    pub const USUAL_FIRST: Self = Self::Red;

    const fn facts(self) -> (char, [u8; 3]) {
        match self {
            Self::Black => ('K', [32, 32, 36]),
            Self::Blue => ('B', [36, 84, 204]),
            Self::Red => ('R', [214, 40, 34]),
            Self::Green => ('G', [44, 160, 76]),
            Self::Orange => ('O', [244, 116, 28]),
            Self::Yellow => ('Y', [244, 220, 36]),
            Self::White => ('W', [240, 240, 236]),
        }
    }

    /// The letter that stands for this colour in a grid.
    pub const fn letter(self) -> char {
        self.facts().0
    }

    /// Every colour's letter, for a message.
    pub fn letters() -> String {
        Self::ALL.iter().map(|colour| colour.letter().to_string()).collect::<Vec<_>>().join(" ")
    }

    fn names() -> String {
        Self::ALL.iter().map(|colour| colour.name()).collect::<Vec<_>>().join(", ")
    }

    /// The colour that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }

    /// A typical disc of this colour, in sRGB.
    pub const fn srgb(self) -> [u8; 3] {
        self.facts().1
    }

    /// Whether a mark on such a disc is better white than black.
    pub fn is_dark(self) -> bool {
        self <= Self::Red
    }

    /// The opponent to assume while only this colour has been seen.
    pub const fn usual_opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
            Self::Red | Self::Orange => Self::Yellow,
            Self::Yellow | Self::Green | Self::Blue => Self::Red,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A word that names no [`Colour`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0:?} is not a disc colour; use {names}, or one of {letters}", names = Colour::names(), letters = Colour::letters()
)]
pub struct UnknownColour(String);

impl FromStr for Colour {
    type Err = UnknownColour;

    /// Takes a name or a letter, in either case.
    fn from_str(word: &str) -> Result<Self, UnknownColour> {
        let by_letter = || Self::from_letter(word.parse().ok()?);
        let found = boardlens_names::find(Self::ALL, Self::name, word).or_else(by_letter);
        found.ok_or_else(|| UnknownColour(word.to_owned()))
    }
}
