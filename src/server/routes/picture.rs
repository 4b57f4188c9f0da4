//! The page's working copy of a picture.

use anyhow::Context;
use axum::{body::Body, extract::State, http::header::CONTENT_TYPE, response::IntoResponse};
use boardlens_picture::Picture;

use crate::{
    format::Format,
    server::{Shared, reply::Reply},
};

/// The longer side of the copy that the page works from.
const WORKING_SIDE: u32 = 1400;

/// Any picture, as an upright sRGB PNG that is small enough to send with each mosaic.
pub async fn working_copy(State(app): Shared, body: Body) -> Reply<impl IntoResponse> {
    let shrunk = |bytes: Vec<u8>| {
        Ok(Picture::decode(&bytes)
            .context("cannot read that file")?
            .shrunk(WORKING_SIDE)
            .to_png()?)
    };
    Ok(([(CONTENT_TYPE, Format::Png.media_type())], app.photos.run(body, shrunk).await?))
}
