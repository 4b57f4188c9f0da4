//! What every request and every failure has in common.

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    error::{Error, Result},
    message::Message,
    settings::Setting,
};

/// A request from its JSON. No bytes at all count as an empty object.
pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T> {
    serde_json::from_slice(if json.is_empty() { b"{}" } else { json })
        .map_err(|error| Error::new(format!("the request's JSON is wrong: {error}")))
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
}

impl From<&Message> for Failure {
    fn from(message: &Message) -> Self {
        let settings = message.settings().into_iter().map(Setting::name).collect();
        Self { error: message.to_string(), settings }
    }
}
