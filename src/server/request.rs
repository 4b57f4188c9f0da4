//! Reading a request.

use std::sync::Arc;

use axum::{
    RequestExt,
    body::Body,
    extract::{ConnectInfo, FromRequest, Request, rejection::ExtensionRejection},
};

use super::{App, connections::Peer, uploads::Uploads};

/// A request whose body has yet to be received. A lane does that, within its limits.
pub struct Incoming {
    pub peer: Peer,
    pub body: Body,
    pub uploads: Arc<Uploads>,
}

impl FromRequest<Arc<App>> for Incoming {
    type Rejection = ExtensionRejection;

    async fn from_request(mut request: Request, app: &Arc<App>) -> Result<Self, Self::Rejection> {
        let ConnectInfo(peer) = request.extract_parts::<ConnectInfo<Peer>>().await?;
        Ok(Self { peer, body: request.into_body(), uploads: Arc::clone(&app.uploads) })
    }
}

/// A value from a URL's query. None of ours needs escaping.
pub fn parameter<'a>(query: Option<&'a str>, name: &str) -> Option<&'a str> {
    query?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
