//! Colours as text: by name or by code.

use color::Srgb;

use super::{Palette, PaletteError};

pub(super) const NAMES: [(&str, [u8; 3]); 15] = [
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

impl Palette {
    /// The colours that have a name of our own. Where CSS has the same name, ours holds.
    pub const NAMED_COLOURS: &[(&str, [u8; 3])] = &NAMES;

    /// A colour from one of [`NAMED_COLOURS`](Self::NAMED_COLOURS), from six hexadecimal digits with
    /// or without a `#`, or as CSS writes it: `teal`, `#f80`, `rgb(255 136 0)`.
    pub fn parse_colour(text: &str) -> Result<[u8; 3], PaletteError> {
        let word = text.trim().to_ascii_lowercase().replace("gray", "grey");
        let digits = Some(word.trim_start_matches('#'))
            .filter(|digits| digits.len() == 6 && !digits.starts_with('+'));
        let coded =
            digits.and_then(|digits| u32::from_str_radix(digits, 16).ok()).map(u32::to_be_bytes);
        let named = NAMES.iter().find(|(name, _)| *name == word).map(|&(_, colour)| colour);
        named
            .or(coded.map(|[_, rgb @ ..]| rgb))
            .or_else(|| css_colour(&word))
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

    /// A shade's label, or else its colour as [`describe`](Self::describe) gives it; nothing if there
    /// is no such shade.
    pub fn name(&self, shade: u8) -> String {
        if let Some(label) = self.label(shade) {
            return label.to_string();
        }
        self.colours.get(usize::from(shade)).copied().map(Self::describe).unwrap_or_default()
    }
}

/// An opaque CSS colour. A name may have its words apart, as in "light blue".
fn css_colour(text: &str) -> Option<[u8; 3]> {
    let is_name = text.chars().all(|letter| letter.is_ascii_alphabetic() || letter == ' ');
    let text =
        if is_name { text.replace(' ', "").replace("grey", "gray") } else { text.to_owned() };
    let colour = color::parse_color(&text).ok()?.to_alpha_color::<Srgb>().to_rgba8();
    (colour.a == u8::MAX).then_some([colour.r, colour.g, colour.b])
}
