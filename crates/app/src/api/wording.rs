//! Messages in parts, so that a page can name the settings in its own words.

use serde::Serialize;

use crate::{message::Message, studio::Note};

/// A part of a message. The texts of all its parts make up the message.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Phrase {
    /// In plain words.
    pub text: String,
    /// The option that it stands for, if it does.
    pub setting: Option<&'static str>,
    /// The value that is meant, if one is.
    pub value: Option<String>,
}

/// A note on a mosaic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Remark {
    /// What it says. A phrase with a value is a remedy.
    pub phrases: Vec<Phrase>,
    /// The names of the options that it speaks of.
    pub settings: Vec<&'static str>,
    /// Whether the mosaic is probably not what was wanted.
    pub is_warning: bool,
}

pub(super) fn phrases(message: &Message) -> Vec<Phrase> {
    let phrases = message.parts().map(|(text, mention)| Phrase {
        text,
        setting: mention.map(|mention| mention.setting.name()),
        value: mention.and_then(|mention| mention.value.clone()),
    });
    phrases.collect()
}

pub(super) fn settings(message: &Message) -> Vec<&'static str> {
    message.settings().into_iter().map(|setting| setting.name()).collect()
}

impl From<&Note> for Remark {
    fn from(Note { message, is_warning }: &Note) -> Self {
        Self { phrases: phrases(message), settings: settings(message), is_warning: *is_warning }
    }
}
