//! Text for a person, in which each front end words the settings its own way.

use std::fmt;

use crate::settings::Setting;

/// Joins texts, settings and other messages into a [`Message`].
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::message::Message::join([$($crate::message::Message::from($part)),+])
    };
}

/// A sentence that may mention settings. As text, it names them in plain words.
///
/// ```
/// use boardlens_app::{Settings, options::DesignOptions};
///
/// let error = Settings::new().with("board-margin", "wide").resolve::<DesignOptions>().unwrap_err();
/// assert!(error.to_string().starts_with("board margin cannot be \"wide\""));
/// let in_python = error.message().worded(|mention| mention.setting.name().replace('-', "_"));
/// assert!(in_python.starts_with("board_margin cannot be \"wide\""));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Mention(Mention),
    /// A setting that the text is about, but names in words of its own.
    Subject(Setting),
}

/// A setting that a message speaks of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mention {
    /// Which one.
    pub setting: Setting,
    /// The value that is meant, if one is.
    pub value: Option<String>,
}

impl Message {
    /// The text, with each setting as `word` puts it: as a flag, say, or as a keyword argument.
    pub fn worded(&self, word: impl Fn(&Mention) -> String) -> String {
        let worded = |part: &Part| match part {
            Part::Text(text) => text.clone(),
            Part::Mention(mention) => word(mention),
            Part::Subject(_) => String::new(),
        };
        self.0.iter().map(worded).collect()
    }

    /// Each part's plain text, with the setting that it mentions.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (String, Option<&Mention>)> {
        self.0.iter().filter_map(|part| match part {
            Part::Text(text) => Some((text.clone(), None)),
            Part::Mention(mention) => Some((mention.to_string(), Some(mention))),
            Part::Subject(_) => None,
        })
    }

    /// The settings that it is about, each once, so that a form can point at their fields.
    pub fn settings(&self) -> Vec<Setting> {
        let mut settings = Vec::new();
        for part in &self.0 {
            if let Part::Mention(Mention { setting, .. }) | Part::Subject(setting) = *part
                && !settings.contains(&setting)
            {
                settings.push(setting);
            }
        }
        settings
    }

    /// The same text, marked as being about these settings.
    pub(crate) fn about(mut self, settings: &[Setting]) -> Self {
        self.0.extend(settings.iter().copied().map(Part::Subject));
        self
    }

    pub(crate) fn join(messages: impl IntoIterator<Item = Self>) -> Self {
        Self(messages.into_iter().flat_map(|message| message.0).collect())
    }
}

impl Setting {
    /// This setting with a value, for a message.
    pub(crate) fn set_to(self, value: impl fmt::Display) -> Message {
        Message(vec![Part::Mention(Mention { setting: self, value: Some(value.to_string()) })])
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Mention::to_string))
    }
}

impl fmt::Display for Mention {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.setting.name().replace('-', " "))?;
        match &self.value {
            Some(value) => write!(f, " \"{value}\""),
            None => Ok(()),
        }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(vec![Part::Text(text)])
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Setting> for Message {
    fn from(setting: Setting) -> Self {
        Self(vec![Part::Mention(Mention { setting, value: None })])
    }
}
