//! A departure from the user's settings, in words and as settings.

use crate::settings::{Setting, Settings};

#[derive(Clone, Debug, Default)]
pub(super) struct Variation {
    words: Vec<String>,
    pub changes: Vec<(Setting, Option<String>)>,
}

impl Variation {
    /// One that changes nothing yet.
    pub fn called(words: impl Into<String>) -> Self {
        Self { words: vec![words.into()], changes: Vec::new() }
    }

    pub fn set(mut self, setting: Setting, value: impl ToString) -> Self {
        self.changes.push((setting, Some(value.to_string())));
        self
    }

    pub fn switch_on(mut self, setting: Setting) -> Self {
        self.changes.push((setting, None));
        self
    }

    /// This one and another together.
    pub fn and(mut self, other: Self) -> Self {
        self.words.extend(other.words);
        self.changes.extend(other.changes);
        self
    }

    /// Whether it leaves alone all that the user chose.
    pub fn respects(&self, own: &Settings) -> bool {
        self.changes.iter().all(|&(setting, _)| !own.has(setting))
    }

    pub fn title(&self) -> String {
        let words = self.words.join(", ");
        let mut letters = words.chars();
        match letters.next() {
            Some(first) => first.to_uppercase().chain(letters).collect(),
            None => "As given".to_owned(),
        }
    }
}

/// The user's settings with these changes.
pub(super) fn applied(changes: &[(Setting, Option<String>)], own: &Settings) -> Settings {
    changes.iter().fold(own.clone(), |settings, (setting, value)| match value {
        Some(value) => settings.with(setting.name(), value.as_str()),
        None => settings.with(setting.name(), true),
    })
}
