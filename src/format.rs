//! The kinds of file that are written. Each is named by its extension.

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

boardlens_names::choices!(Format, {
    Png => "png",
    Svg => "svg",
    Pdf => "pdf",
    Gif => "gif",
    Sgf => "sgf",
    Csv => "csv",
    Text => "txt",
    Json => "json",
    Lp => "lp",
    Mps => "mps",
});

impl Format {
    pub const FIGURES: &[Self] = &[Self::Png, Self::Svg];
    pub const MODELS: &[Self] = &[Self::Lp, Self::Mps];

    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Svg => "image/svg+xml",
            Self::Json => "application/json",
            Self::Lp | Self::Mps => "text/plain",
            Self::Pdf => "application/pdf",
            Self::Gif => "image/gif",
            Self::Sgf => "application/x-go-sgf",
            Self::Csv => "text/csv; charset=utf-8",
            Self::Text => "text/plain; charset=utf-8",
        }
    }

    /// The one of `formats` that has this extension.
    pub fn named(extension: &str, formats: &[Self]) -> Option<Self> {
        boardlens_names::find(formats, Self::name, extension)
    }

    /// Their extensions, for a message.
    pub fn list(formats: &[Self]) -> String {
        formats.iter().map(|format| format!(".{}", format.name())).collect::<Vec<_>>().join(", ")
    }
}
