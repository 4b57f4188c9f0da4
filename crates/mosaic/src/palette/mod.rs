//! The colours of a board and its pieces.

mod label;
mod looks;
mod words;

use std::collections::BTreeMap;

pub use self::label::Label;
pub(crate) use self::looks::{Colour, colour_of};
use self::{looks::colour_of_bytes, words::NAMES};

/// Each preset's name, board and pieces.
const PRESETS: [(&str, &str, &[&str]); 5] = [
    ("slate-and-shell", "wood", &["slate", "shell"]),
    ("walnut", "walnut", &["slate", "shell"]),
    ("ink", "shell", &["slate"]),
    ("counters", "grey", &["black", "blue", "red", "green", "yellow", "white"]),
    (
        "beads",
        "grey",
        &["black", "blue", "walnut", "red", "green", "orange", "sky", "pink", "yellow", "white"],
    ),
];

/// Why there is no palette.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PaletteError {
    #[error("{0:?} is not a colour; give one such as #d02c28, a CSS name, or one of {names}", names = NAMES.map(|(name, _)| name).join(", "))]
    NotAColour(String),
    #[error("{0:?} is not a preset; choose from {names}", names = Palette::PRESETS.join(", "))]
    NotAPreset(String),
    #[error("{0} is given twice; the board and each player need colours of their own")]
    Repeated(String),
    #[error("a palette has 1 to {max} piece colours, not {0}", max = crate::MAX_PLAYERS)]
    Count(usize),
}

/// The board's colour and each player's, in order of brightness. A *shade* is an index into it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    colours: Vec<[u8; 3]>,
    empty: u8,
    /// By shade.
    labels: BTreeMap<u8, Label>,
}

/// A shade's brightness in the thesis, from 0 to 1.
fn thesis_grey(shade: u8, players: u8) -> f64 {
    f64::from(shade) / f64::from(players)
}

impl Palette {
    /// The names of the presets.
    pub const PRESETS: &[&str] = &{
        let (mut names, mut index) = ([""; PRESETS.len()], 0);
        while index < names.len() {
            names[index] = PRESETS[index].0;
            index += 1;
        }
        names
    };

    /// The thesis's: shade `k` has brightness `k / players`, and the middle one is the board.
    pub fn thesis(rules: &crate::Rules) -> Self {
        Self::greys(rules.players() as u8)
    }

    pub(crate) fn greys(players: u8) -> Self {
        let grey = |shade: u8| [(255.0 * thesis_grey(shade, players)).round() as u8; 3];
        Self {
            colours: (0..=players).map(grey).collect(),
            empty: middle_shade(players),
            labels: BTreeMap::new(),
        }
    }

    /// Real materials, in sRGB.
    pub fn new(board: [u8; 3], pieces: &[[u8; 3]]) -> Result<Self, PaletteError> {
        if !(1..=crate::MAX_PLAYERS).contains(&pieces.len()) {
            return Err(PaletteError::Count(pieces.len()));
        }
        let mut colours = [pieces, &[board]].concat();
        colours.sort_by(|&a, &b| {
            colour_of_bytes(a)[0].total_cmp(&colour_of_bytes(b)[0]).then(a.cmp(&b))
        });
        if let Some(pair) = colours.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(PaletteError::Repeated(Self::describe(pair[0])));
        }
        Ok(Self {
            empty: colours.iter().take_while(|&&colour| colour != board).count() as u8,
            colours,
            labels: BTreeMap::new(),
        })
    }

    /// One of [`PRESETS`](Self::PRESETS).
    pub fn preset(name: &str) -> Result<Self, PaletteError> {
        let found = PRESETS.iter().find(|preset| preset.0.eq_ignore_ascii_case(name));
        let (_, board, pieces) = found.ok_or_else(|| PaletteError::NotAPreset(name.to_owned()))?;
        let pieces: Result<Vec<_>, _> =
            pieces.iter().map(|piece| Self::parse_colour(piece)).collect();
        Self::new(Self::parse_colour(board)?, &pieces?)
    }

    /// Every shade's colour, the board's among them.
    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }

    /// The shade of the bare board.
    pub fn empty(&self) -> u8 {
        self.empty
    }

    /// The bare board's colour.
    pub fn board(&self) -> [u8; 3] {
        self.colours[usize::from(self.empty)]
    }

    /// The players' colours, from the darkest.
    pub fn pieces(&self) -> impl Iterator<Item = [u8; 3]> {
        self.player_shades().map(|shade| self.colours[usize::from(shade)])
    }

    /// The shades of the players who go by Black and by White, whatever their stones are made of.
    /// A lone player is Black if darker than the board; of more than two, none is either.
    pub fn black_and_white(&self) -> [Option<u8>; 2] {
        match self.player_shades().collect::<Vec<_>>()[..] {
            [dark, light] => [Some(dark), Some(light)],
            [lone] if lone < self.empty => [Some(lone), None],
            [lone] => [None, Some(lone)],
            _ => [None; 2],
        }
    }

    /// How many piece colours there are.
    pub fn players(&self) -> usize {
        self.colours.len() - 1
    }

    /// The players' shades, from the darkest.
    pub fn player_shades(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        player_shades(self.players() as u8, self.empty)
    }

    /// The shade that has this colour.
    pub fn shade_of(&self, colour: [u8; 3]) -> Option<u8> {
        self.colours.iter().position(|&own| own == colour).map(|shade| shade as u8)
    }

    pub(crate) fn is_greys(&self) -> bool {
        let greys = Self::greys(self.players() as u8);
        self.colours == greys.colours && self.empty == greys.empty
    }
}

/// The thesis's shade for the bare board.
pub(crate) const fn middle_shade(players: u8) -> u8 {
    players / 2
}

pub(crate) fn player_shades(players: u8, empty: u8) -> impl Iterator<Item = u8> + Clone {
    (0..=players).filter(move |&shade| shade != empty)
}
