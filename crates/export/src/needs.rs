//! What it takes to build a mosaic.

use boardlens_mosaic::{Label, Mosaic, Palette};

/// The pieces of one colour.
pub(crate) struct Need {
    pub shade: u8,
    pub label: Label,
    /// As `#rrggbb`.
    pub colour: String,
    pub needed: usize,
    /// `None` for plenty.
    pub owned: Option<usize>,
}

/// Each colour that the mosaic uses, from the darkest.
pub(crate) fn needs(mosaic: &Mosaic) -> Vec<Need> {
    let palette = mosaic.problem().palette();
    let counts = mosaic.stones().into_iter().zip(mosaic.problem().limits());
    let need = |(shade, (needed, owned)): (u8, _)| Need {
        shade,
        label: label(palette, shade),
        colour: Palette::code(palette.colours()[usize::from(shade)]),
        needed,
        owned,
    };
    palette.player_shades().zip(counts).map(need).filter(|need| need.needed > 0).collect()
}

/// A shade's label. Without one, its colour is its name.
pub(crate) fn label(palette: &Palette, shade: u8) -> Label {
    palette.label(shade).cloned().unwrap_or_else(|| Label::new(&palette.name(shade), ""))
}
