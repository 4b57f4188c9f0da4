//! JSON to and from the Python half.

use boardlens_app::{Options, Result, Settings, api::parse};
use serde::Serialize;

pub fn resolve<T: Options>(settings: &str) -> Result<T> {
    parse::<Settings>(settings.as_bytes())?.resolve()
}

pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("every reply can be written as JSON")
}
