//! A saved mosaic in, and every format out.

use anyhow::{Context, Result, ensure};
use axum::{Json, body::Body, extract::State, http::header::CONTENT_TYPE, response::IntoResponse};
use boardlens_mosaic::Mosaic;
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use crate::{
    format::Format,
    input::decode_text,
    options::exports::Exports,
    server::{
        Shared,
        describe::described,
        flags::{self, Options},
        limits::{check_model, check_size},
        reply::Reply,
        request::parse,
    },
};

pub async fn check(State(app): Shared, body: Body) -> Reply<Json<Value>> {
    app.exports.run(body, |bytes| Ok(Json(described(&load(&decode_text(&bytes))?)?))).await
}

fn load(json: &str) -> Result<Mosaic> {
    let mosaic = Mosaic::from_json(json).context("cannot open that mosaic")?;
    check_size(mosaic.problem())?;
    Ok(mosaic)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Export {
    mosaic: Box<RawValue>,
    format: String,
    #[serde(default)]
    options: Options,
}

pub async fn export(State(app): Shared, body: Body) -> Reply<impl IntoResponse> {
    app.exports.run(body, |bytes| Ok(exported(&parse(&bytes)?)?)).await
}

fn exported(request: &Export) -> Result<impl IntoResponse + use<>> {
    let (exports, mosaic) =
        (flags::parse::<Exports>(&request.options)?, load(request.mosaic.get())?);
    let format = Format::named(&request.format, Format::ALL)
        .context("no format has that name; use an extension such as pdf")?;
    ensure!(
        !exports.is_print(),
        "a print of a set size can be very large; make it with `boardlens render`"
    );
    if Format::MODELS.contains(&format) {
        check_model(mosaic.problem())?;
    }
    let warning = exports.warning(&mosaic, format, None).map(|text| [("boardlens-warning", text)]);
    Ok(([(CONTENT_TYPE, format.media_type())], warning, exports.encode(&mosaic, format, None)?))
}
