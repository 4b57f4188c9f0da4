//! Reading a request, and the JSON reply to one that cannot be met.

use std::fmt::Display;

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::de::DeserializeOwned;
use serde_json::json;

pub type Reply<T> = Result<T, Problem>;

pub struct Problem {
    status: StatusCode,
    pub message: String,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: format!("{message:#}") }
    }
}

/// Whatever the libraries refuse, the request is to blame.
impl<E: Into<anyhow::Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        Self::new(StatusCode::BAD_REQUEST, error.into())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.message }))).into_response()
    }
}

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
