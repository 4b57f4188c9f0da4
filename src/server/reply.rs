//! Requests that cannot be met, as JSON replies.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use boardlens_app::{Error, Message, api::Failure};

pub type Reply<T> = Result<T, Problem>;

pub struct Problem {
    pub status: StatusCode,
    pub failure: Failure,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Into<Message>) -> Self {
        Self { status, failure: Failure::from(&message.into()) }
    }

    /// There is no room for more `work` of some kind.
    pub fn busy(work: &str) -> Self {
        Self::new(
            StatusCode::TOO_MANY_REQUESTS,
            format!("the server is busy with other {work}; try again in a moment"),
        )
    }
}

/// Whatever the libraries refuse, the request is to blame.
impl<E: Into<anyhow::Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        let error = error.into();
        match error.downcast_ref::<Error>() {
            Some(error) => Self::new(StatusCode::BAD_REQUEST, error.message().clone()),
            None => Self::new(StatusCode::BAD_REQUEST, format!("{error:#}")),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self.failure)).into_response()
    }
}
