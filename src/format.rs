//! The kinds of file that are written.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Svg,
    Json,
    Lp,
    Mps,
    Pdf,
    Gif,
    Sgf,
    Csv,
    Text,
}

impl Format {
    pub const FIGURES: &[Self] = &[Self::Png, Self::Svg];
    pub const MODELS: &[Self] = &[Self::Lp, Self::Mps];
    pub const ALL: &[Self] = &[
        Self::Png,
        Self::Svg,
        Self::Pdf,
        Self::Gif,
        Self::Sgf,
        Self::Csv,
        Self::Text,
        Self::Json,
        Self::Lp,
        Self::Mps,
    ];

    const fn facts(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("png", "image/png"),
            Self::Svg => ("svg", "image/svg+xml"),
            Self::Json => ("json", "application/json"),
            Self::Lp => ("lp", "text/plain"),
            Self::Mps => ("mps", "text/plain"),
            Self::Pdf => ("pdf", "application/pdf"),
            Self::Gif => ("gif", "image/gif"),
            Self::Sgf => ("sgf", "application/x-go-sgf"),
            Self::Csv => ("csv", "text/csv; charset=utf-8"),
            Self::Text => ("txt", "text/plain; charset=utf-8"),
        }
    }

    pub const fn extension(self) -> &'static str {
        self.facts().0
    }

    pub const fn media_type(self) -> &'static str {
        self.facts().1
    }

    /// The one of `formats` that has this extension.
    pub fn named(extension: &str, formats: &[Self]) -> Option<Self> {
        formats.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
