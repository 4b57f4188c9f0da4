//! Who may talk to the server.
//!
//! A page on another site can reach loopback in two ways. It can post here, and then its Origin
//! gives it away. Or it can point its own name at this machine, and then the Host does.

use std::{
    net::{IpAddr, SocketAddr},
    sync::Arc,
};

use axum::{
    extract::{Request, State},
    http::{
        HeaderName, HeaderValue, StatusCode,
        header::{
            ACCEPT, AUTHORIZATION, CONTENT_SECURITY_POLICY, COOKIE, HOST, ORIGIN, SET_COOKIE,
        },
        uri::Authority,
    },
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use subtle::ConstantTimeEq;

use super::{
    reply::{Problem, Reply},
    request::parameter,
    secret::secret,
};

pub struct Guard {
    /// Asked of every request when other machines can connect.
    token: Option<String>,
    /// Cookies ignore ports, so each server names its own.
    cookie: String,
}

impl Guard {
    pub fn new(is_on_lan: bool, port: u16) -> anyhow::Result<Self> {
        Ok(Self {
            token: is_on_lan.then(secret).transpose()?,
            cookie: format!("boardlens-{port}="),
        })
    }

    /// Whether the server must speak HTTPS, as it does to keep a token secret.
    pub fn needs_tls(&self) -> bool {
        self.token.is_some()
    }

    /// The link that lets a browser in.
    pub fn url(&self, address: SocketAddr) -> String {
        let query = self.token.as_ref().map(|token| format!("?token={token}"));
        format!("{}/{}", self.origin(&address.to_string()), query.unwrap_or_default())
    }

    fn origin(&self, host: &str) -> String {
        format!("{}://{host}", if self.needs_tls() { "https" } else { "http" })
    }

    fn check(&self, request: &Request) -> Reply<()> {
        let forbidden = |message| Err(Problem::new(StatusCode::FORBIDDEN, message));
        let host = text(request, &HOST).unwrap_or_default();
        if !self.is_own(host) {
            return forbidden(
                "this server is not known by that name; use the address that it printed",
            );
        }
        if request.headers().get(ORIGIN).is_some_and(|origin| *origin != self.origin(host)) {
            return forbidden("requests from other sites are refused");
        }
        let Some(token) = &self.token else { return Ok(()) };
        let cookies = text(request, &COOKIE).into_iter().flat_map(|cookies| cookies.split("; "));
        let mut offered = parameter(request.uri().query(), "token")
            .into_iter()
            .chain(cookies.filter_map(|cookie| cookie.strip_prefix(&self.cookie)))
            .chain(text(request, &AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")));
        match offered.any(|offer| offer.as_bytes().ct_eq(token.as_bytes()).into()) {
            true => Ok(()),
            false => Err(Problem::new(
                StatusCode::UNAUTHORIZED,
                "the token is missing or old; scan the QR code again, or open the whole address that the server printed",
            )),
        }
    }

    fn is_own(&self, host: &str) -> bool {
        host.parse::<Authority>().is_ok_and(|authority| {
            let name = authority.host().trim_matches(['[', ']']);
            match name.parse::<IpAddr>() {
                Ok(address) => address.is_loopback() || self.token.is_some(),
                // Names under .local cannot be registered by anyone outside the network.
                Err(_) => name == "localhost" || self.token.is_some() && name.ends_with(".local"),
            }
        })
    }
}

fn text<'a>(request: &'a Request, name: &HeaderName) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}

/// The page for a browser that has no token. It cannot fetch a style sheet, so it holds its own.
fn turned_away() -> Response {
    let policy =
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";
    let page = Html(include_str!("turned_away.html"));
    (StatusCode::UNAUTHORIZED, [(CONTENT_SECURITY_POLICY, policy)], page).into_response()
}

pub(super) async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let is_page = request.uri().path() == "/";
    let is_for_a_person = text(&request, &ACCEPT).is_some_and(|types| types.contains("text/html"));
    let (mut response, token) = match guard.check(&request) {
        Ok(()) => (next.run(request).await, guard.token.as_ref().filter(|_| is_page)),
        Err(problem)
            if is_page && is_for_a_person && problem.status == StatusCode::UNAUTHORIZED =>
        {
            (turned_away(), None)
        }
        Err(problem) => (problem.into_response(), None),
    };
    let cookie = token
        .map(|token| format!("{}{token}; Path=/; Secure; HttpOnly; SameSite=Lax", guard.cookie));
    response
        .headers_mut()
        .extend(cookie.and_then(|cookie| Some((SET_COOKIE, HeaderValue::try_from(cookie).ok()?))));
    response
}
