//! The name of every setting.

/// Something that a user can choose. Its [`name`](Self::name) is its key in [`Settings`](super::Settings).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is documented as a field in `options`")]
pub enum Setting {
    Game,
    Players,
    Handicap,
    Size,
    Boards,
    BoardMargin,
    Objective,
    Distance,
    Tone,
    Subject,
    Crop,
    Brightness,
    Contrast,
    Invert,
    Palette,
    BoardColour,
    Pieces,
    Limit,
    BoardLimit,
    Fill,
    Pin,
    Gap,
    TimeLimit,
    Seed,
    Threads,
    Solver,
    Style,
    Pdf,
    Paper,
    Section,
    Spacing,
    Width,
    Margin,
    Dpi,
    Sgf,
    Title,
    Engine,
    Level,
    Depth,
    NoBook,
    Table,
    Method,
    Corners,
    Colours,
    Human,
    First,
    Mirror,
}

boardlens_names::choices!(Setting, {
    Game => "game",
    Players => "players",
    Handicap => "handicap",
    Size => "size",
    Boards => "boards",
    BoardMargin => "board-margin",
    Objective => "objective",
    Distance => "distance",
    Tone => "tone",
    Subject => "subject",
    Crop => "crop",
    Brightness => "brightness",
    Contrast => "contrast",
    Invert => "invert",
    Palette => "palette",
    BoardColour => "board-colour",
    Pieces => "pieces",
    Limit => "limit",
    BoardLimit => "board-limit",
    Fill => "fill",
    Pin => "pin",
    Gap => "gap",
    TimeLimit => "time-limit",
    Seed => "seed",
    Threads => "threads",
    Solver => "solver",
    Style => "style",
    Pdf => "pdf",
    Paper => "paper",
    Section => "section",
    Spacing => "spacing",
    Width => "width",
    Margin => "margin",
    Dpi => "dpi",
    Sgf => "sgf",
    Title => "title",
    Engine => "engine",
    Level => "level",
    Depth => "depth",
    NoBook => "no-book",
    Table => "table",
    Method => "method",
    Corners => "corners",
    Colours => "colours",
    Human => "human",
    First => "first",
    Mirror => "mirror",
});

impl Setting {
    /// Another spelling of its name.
    pub const fn alias(self) -> Option<&'static str> {
        match self {
            Self::BoardColour => Some("board-color"),
            Self::Colours => Some("colors"),
            _ => None,
        }
    }

    /// The setting that has this name or alias.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|one| one.name() == name || one.alias() == Some(name))
    }
}
