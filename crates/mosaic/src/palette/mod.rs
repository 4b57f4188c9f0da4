//! The colours of a board and its pieces.

/// A colour as brightness and two differences from grey, all of gamma-encoded values.
pub(crate) type Colour = [f64; 3];

/// The eye resolves colour less finely than brightness, so an error in it counts for less.
const CHROMA_WEIGHT: f64 = 0.8;

pub(crate) fn colour_of([red, green, blue]: [f64; 3]) -> Colour {
    // In this form a grey keeps its value to the last bit.
    let grey = green + 0.299 * (red - green) + 0.114 * (blue - green);
    [grey, (blue - grey) * 0.564 * CHROMA_WEIGHT, (red - grey) * 0.713 * CHROMA_WEIGHT]
}

fn colour_of_bytes(srgb: [u8; 3]) -> Colour {
    colour_of(srgb.map(|channel| f64::from(channel) / 255.0))
}

const NAMES: [(&str, [u8; 3]); 15] = [
    ("black", [0, 0, 0]),
    ("white", [255, 255, 255]),
    ("grey", [128, 128, 128]),
    ("slate", [32, 34, 38]),
    ("shell", [246, 243, 235]),
    ("wood", [205, 160, 92]),
    ("walnut", [142, 104, 68]),
    ("red", [208, 44, 40]),
    ("orange", [240, 136, 32]),
    ("yellow", [246, 216, 56]),
    ("green", [52, 150, 80]),
    ("blue", [40, 84, 176]),
    ("sky", [124, 186, 228]),
    ("purple", [120, 64, 156]),
    ("pink", [240, 172, 160]),
];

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
    #[error("{0:?} is not a colour; give one such as #d02c28, or one of {names}", names = NAMES.map(|(name, _)| name).join(", "))]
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
}

impl Palette {
    /// The names of the presets.
    pub const PRESETS: &[&str] =
        &[PRESETS[0].0, PRESETS[1].0, PRESETS[2].0, PRESETS[3].0, PRESETS[4].0];

    /// The thesis's: shade `k` has brightness `k / players`, and the middle one is the board.
    pub fn thesis(rules: &crate::Rules) -> Self {
        Self::greys(rules.players() as u8)
    }

    pub(crate) fn greys(players: u8) -> Self {
        let grey = |shade: u8| [(255.0 * f64::from(shade) / f64::from(players)).round() as u8; 3];
        Self { colours: (0..=players).map(grey).collect(), empty: players / 2 }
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

    /// A colour from its name, or from six hexadecimal digits with or without a `#`.
    pub fn parse_colour(text: &str) -> Result<[u8; 3], PaletteError> {
        let word = text.trim().to_ascii_lowercase().replace("gray", "grey");
        let digits = Some(word.trim_start_matches('#'))
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let coded =
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes);
        let named = NAMES.iter().find(|(name, _)| *name == word).map(|&(_, colour)| colour);
        named
            .or(coded.map(|[_, rgb @ ..]| rgb))
            .ok_or_else(|| PaletteError::NotAColour(text.to_owned()))
    }

    /// A colour as `#rrggbb`.
    pub fn code([red, green, blue]: [u8; 3]) -> String {
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// A colour's name if it has one, and else its code.
    pub fn describe(colour: [u8; 3]) -> String {
        NAMES
            .iter()
            .find(|(_, named)| *named == colour)
            .map_or_else(|| Self::code(colour), |(name, _)| (*name).to_owned())
    }

    /// Every shade's colour, the board's among them.
    pub fn colours(&self) -> &[[u8; 3]] {
        &self.colours
    }

    /// The shade of the bare board.
    pub fn empty(&self) -> u8 {
        self.empty
    }

    /// How many piece colours there are.
    pub fn players(&self) -> usize {
        self.colours.len() - 1
    }

    /// The shade that has this colour.
    pub fn shade_of(&self, colour: [u8; 3]) -> Option<u8> {
        self.colours.iter().position(|&own| own == colour).map(|shade| shade as u8)
    }

    pub(crate) fn is_greys(&self) -> bool {
        *self == Self::greys(self.players() as u8)
    }

    /// Whether any piece is clearly not a grey. Only then is a picture matched in colour.
    pub(crate) fn is_coloured(&self) -> bool {
        let pieces =
            self.colours.iter().filter(|&&colour| colour != self.colours[usize::from(self.empty)]);
        pieces.map(|&colour| colour_of_bytes(colour)).any(|[_, blue, red]| blue.hypot(red) > 0.04)
    }

    /// How a cell of each shade looks from afar, if a piece hides this share of the board.
    ///
    /// The thesis's greys keep their exact values. The board that shows around them draws every one
    /// towards itself in the same proportion, so the picture only loses contrast evenly.
    pub(crate) fn looks(&self, coverage: f64) -> Vec<Colour> {
        if self.is_greys() {
            return (0..self.colours.len())
                .map(|shade| [shade as f64 / self.players() as f64, 0.0, 0.0])
                .collect();
        }
        let (board, channels) = (
            colour_of_bytes(self.colours[usize::from(self.empty)]),
            if self.is_coloured() { 3 } else { 1 },
        );
        let look = |piece: Colour| {
            std::array::from_fn(|channel| {
                if channel < channels {
                    board[channel] + coverage * (piece[channel] - board[channel])
                } else {
                    0.0
                }
            })
        };
        self.colours.iter().map(|&colour| look(colour_of_bytes(colour))).collect()
    }
}
