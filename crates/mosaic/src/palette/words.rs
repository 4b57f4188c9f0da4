//! Colours as text: by name or by code.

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
    /// Each colour that has a name.
    pub const NAMED_COLOURS: &[(&str, [u8; 3])] = &NAMES;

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

    /// A shade's colour, as [`describe`](Self::describe) gives it; nothing if there is no such shade.
    pub fn name(&self, shade: u8) -> String {
        self.colours.get(usize::from(shade)).copied().map(Self::describe).unwrap_or_default()
    }
}
