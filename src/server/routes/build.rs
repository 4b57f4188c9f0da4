//! Following a mosaic while it is built.

use axum::{Json, extract::State};
use boardlens_app::api::{BuildPlan, Glance, GlanceRequest, PlanRequest, parse};

use crate::server::{Shared, reply::Reply, request::Incoming};

pub async fn plan(State(app): Shared, incoming: Incoming) -> Reply<Json<BuildPlan>> {
    app.exports.run(incoming, |bytes| Ok(Json(parse::<PlanRequest>(&bytes)?.run()?))).await
}

pub async fn glance(State(app): Shared, incoming: Incoming) -> Reply<Json<Glance>> {
    app.frames.run(incoming, |bytes| Ok(Json(parse::<GlanceRequest>(&bytes)?.run()?))).await
}
