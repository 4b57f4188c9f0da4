//! What the studio needs beside a search: the choices, a working copy, kits, and saved mosaics in and out.

use axum::{Json, extract::State, http::header::CONTENT_TYPE, response::IntoResponse};
use boardlens_app::{
    Format,
    api::{self, About, DownloadsRequest, ExportRequest, Inventory, Offer, Opened, parse},
};

use crate::server::{Shared, reply::Reply, request::Incoming};

pub async fn about() -> Json<About> {
    Json(About::current())
}

pub async fn working_copy(State(app): Shared, incoming: Incoming) -> Reply<impl IntoResponse> {
    let png = app.photos.run(incoming, |bytes| Ok(api::working_copy(&bytes)?)).await?;
    Ok(([(CONTENT_TYPE, Format::Png.media_type())], png))
}

pub async fn check(State(app): Shared, incoming: Incoming) -> Reply<Json<Opened>> {
    app.exports.run(incoming, |bytes| Ok(Json(Opened::from_file(&bytes)?))).await
}

pub async fn kit(State(app): Shared, incoming: Incoming) -> Reply<Json<Inventory>> {
    app.exports.run(incoming, |bytes| Ok(Json(Inventory::from_file(&bytes)?))).await
}

pub async fn downloads(State(app): Shared, incoming: Incoming) -> Reply<Json<Offer>> {
    app.exports.run(incoming, |bytes| Ok(Json(parse::<DownloadsRequest>(&bytes)?.run()?))).await
}

pub async fn export(State(app): Shared, incoming: Incoming) -> Reply<impl IntoResponse> {
    let file =
        app.exports.run(incoming, |bytes| Ok(parse::<ExportRequest>(&bytes)?.run()?)).await?;
    let warning = file.warning.map(|text| [("boardlens-warning", text)]);
    Ok(([(CONTENT_TYPE, file.format.media_type())], warning, file.bytes))
}
