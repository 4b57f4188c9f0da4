//! Reading a request.

use axum::http::StatusCode;
use serde::de::DeserializeOwned;

use super::reply::{Problem, Reply};

/// A request's JSON. No body at all counts as an empty object.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Reply<T> {
    let parsed = serde_json::from_slice(if body.is_empty() { b"{}" } else { body });
    parsed.map_err(|error| {
        Problem::new(StatusCode::BAD_REQUEST, format!("the request's JSON is wrong: {error}"))
    })
}

/// A value from a URL's query. None of ours needs escaping.
pub fn parameter<'a>(query: Option<&'a str>, name: &str) -> Option<&'a str> {
    query?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
