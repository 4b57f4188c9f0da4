//! What every request and every failure has in common.

use std::collections::BTreeMap;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{self, DeserializeOwned},
};
use serde_json::{Value, value::RawValue};

use super::{
    limits::{MOST_COMMAS, MOST_NAMES_AND_LISTS, MOST_TEXT_BYTES},
    wording::{self, Phrase},
};
use crate::{
    error::{Error, Result},
    kit::Kit,
    message::Message,
    settings::{Setting, Settings},
};

/// A request from its JSON. No bytes at all count as an empty object.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(if json.is_empty() { b"{}" } else { json })
        .map_err(|error| Error::new(format!("the request's JSON is wrong: {error}")))
}

/// Reads a request's options. A value takes up to a hundred times the memory of its JSON, so their
/// number is first bounded by counting the punctuation.
pub(super) fn options<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
    let json = Box::<RawValue>::deserialize(deserializer)?;
    let count = |marks: &[u8]| json.get().bytes().filter(|byte| marks.contains(byte)).count();
    if count(b",") > MOST_COMMAS || count(b":[{") > MOST_NAMES_AND_LISTS {
        return Err(de::Error::custom("it has too many options or values; send fewer"));
    }
    let given: BTreeMap<String, Value> = serde_json::from_str(json.get())
        .map_err(|_| de::Error::custom("the options must be an object of names and values"))?;
    for (name, value) in given {
        let values = value.as_array().map_or(std::slice::from_ref(&value), Vec::as_slice);
        let most = if name == Setting::KitText.name() { Kit::MOST_BYTES } else { MOST_TEXT_BYTES };
        if values.iter().filter_map(Value::as_str).any(|text| text.len() > most) {
            return Err(de::Error::custom(format!(
                "the option {name} is longer than {most} bytes; shorten it"
            )));
        }
    }
    serde_json::from_str(json.get()).map_err(de::Error::custom)
}

/// The reply to a request that cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Failure {
    /// The cause and the remedy, in plain words.
    pub error: String,
    /// The names of the options that it speaks of.
    pub settings: Vec<&'static str>,
    /// The same message in parts.
    pub phrases: Vec<Phrase>,
}

impl From<&Message> for Failure {
    fn from(message: &Message) -> Self {
        Self {
            error: message.to_string(),
            settings: wording::settings(message),
            phrases: wording::phrases(message),
        }
    }
}
