//! Pictures and saved mosaics in, and every format out.

use anyhow::{Context, Result, ensure};
use axum::{Json, body::Body, extract::State, http::header::CONTENT_TYPE, response::IntoResponse};
use boardlens_mosaic::Mosaic;
use boardlens_picture::Picture;
use serde::Deserialize;
use serde_json::{Value, json, value::RawValue};

use crate::{
    format::Format,
    input::decode_text,
    options::exports::Exports,
    server::{
        Shared,
        flags::{self, Options},
        limits::{check_model, check_size},
        reply::{Reply, parse},
    },
};

/// The longer side of the copy that the page works from.
const WORKING_SIDE: u32 = 1400;

/// Any picture, as an upright sRGB PNG that is small enough to send with each mosaic.
pub async fn picture(State(app): Shared, body: Body) -> Reply<impl IntoResponse> {
    let shrunk = |bytes: Vec<u8>| {
        Ok(Picture::decode(&bytes)
            .context("cannot read that file")?
            .shrunk(WORKING_SIDE)
            .to_png()?)
    };
    Ok(([(CONTENT_TYPE, "image/png")], app.photos.run(body, shrunk).await?))
}

pub async fn check(State(app): Shared, body: Body) -> Reply<Json<Value>> {
    app.exports.run(body, |bytes| Ok(Json(described(&load(&decode_text(&bytes))?)?))).await
}

/// A mosaic with an order in which to play its pieces.
pub fn described(mosaic: &Mosaic) -> Result<Value> {
    let order: Vec<_> =
        mosaic.games().concat().iter().map(|step| mosaic.board().index(step.point)).collect();
    Ok(json!({ "mosaic": serde_json::from_str::<Value>(&mosaic.to_json())?, "order": order }))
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
    Ok(([(CONTENT_TYPE, format.media_type())], exports.encode(&mosaic, format, None)?))
}
