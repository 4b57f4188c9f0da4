//! What a piece is called by whoever owns or sells it.

use std::fmt;

use super::Palette;

/// A piece's name and its product code. Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    name: String,
    code: String,
}

impl Label {
    /// Each text is trimmed, and put on one line.
    pub fn new(name: &str, code: &str) -> Self {
        Self { name: one_line(name), code: one_line(code) }
    }

    /// Such as "Cherry".
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Such as "R05".
    pub fn code(&self) -> &str {
        &self.code
    }

    /// Whether it has neither a name nor a code.
    pub fn is_empty(&self) -> bool {
        self.name.is_empty() && self.code.is_empty()
    }
}

impl fmt::Display for Label {
    /// Such as "Cherry (R05)".
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.name(), self.code()) {
            (only, "") | ("", only) => f.write_str(only),
            (name, code) => write!(f, "{name} ({code})"),
        }
    }
}

fn one_line(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Palette {
    /// Labels the pieces of this colour, if there are any. The label is then their
    /// [`name`](Self::name).
    #[must_use]
    pub fn with_label(mut self, colour: [u8; 3], label: Label) -> Self {
        if let Some(shade) = self.shade_of(colour)
            && shade != self.empty
            && !label.is_empty()
        {
            self.labels.insert(shade, label);
        }
        self
    }

    /// A shade's label, if it has one.
    pub fn label(&self, shade: u8) -> Option<&Label> {
        self.labels.get(&shade)
    }

    /// Whether any shade has a label.
    pub fn is_labelled(&self) -> bool {
        !self.labels.is_empty()
    }
}
