//! Who may talk to the server.
//!
//! A page on another site can reach loopback in two ways. It can post here, and then its Origin
//! gives it away. Or it can point its own name at this machine, and then the Host does.

use std::{net::IpAddr, sync::Arc};

use axum::{
    extract::{Request, State},
    http::{
        HeaderName, HeaderValue, StatusCode,
        header::{self, AUTHORIZATION, COOKIE, HOST, ORIGIN},
        uri::Authority,
    },
    middleware::Next,
    response::{IntoResponse, Response},
};
use subtle::ConstantTimeEq;

use super::{
    reply::{Problem, Reply},
    request::parameter,
    secret::secret,
};

const POLICY: &str = "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob:; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub struct Guard {
    /// Asked of every request when other machines can connect.
    pub token: Option<String>,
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

    fn check(&self, request: &Request) -> Reply<()> {
        let forbidden = |message| Err(Problem::new(StatusCode::FORBIDDEN, message));
        let host = text(request, &HOST).unwrap_or_default();
        if !self.is_own(host) {
            return forbidden(
                "this server is not known by that name; use the address that it printed",
            );
        }
        let scheme = if self.token.is_some() { "https" } else { "http" };
        if request
            .headers()
            .get(ORIGIN)
            .is_some_and(|origin| *origin != format!("{scheme}://{host}"))
        {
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

pub(super) async fn admit(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let is_page = request.uri().path() == "/";
    let (mut response, token) = match guard.check(&request) {
        Ok(()) => (next.run(request).await, guard.token.as_ref().filter(|_| is_page)),
        Err(problem) => (problem.into_response(), None),
    };
    let cookie = token
        .map(|token| format!("{}{token}; Path=/; Secure; HttpOnly; SameSite=Lax", guard.cookie));
    let headers = response.headers_mut();
    headers.extend(
        cookie.and_then(|cookie| Some((header::SET_COOKIE, HeaderValue::try_from(cookie).ok()?))),
    );
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}
