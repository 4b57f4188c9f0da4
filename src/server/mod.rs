//! The web page and its JSON API. `docs/interfaces.md` lists the routes and their limits.

pub mod address;
mod assets;
pub mod certificate;
mod connections;
mod default_route;
mod games;
pub mod guard;
mod headers;
mod jobs;
mod lane;
mod lock;
mod memory;
mod queue;
mod reply;
mod request;
mod routes;
mod secret;
mod stop;
mod tls;
mod uploads;

use std::{net::TcpListener, sync::Arc};

use anyhow::Result;
use axum::{
    Router,
    http::StatusCode,
    middleware,
    routing::{get, post},
};
use boardlens_app::api::Limits;

use self::{
    connections::{Limited, Peer},
    games::Games,
    guard::Guard,
    jobs::Jobs,
    lane::Lane,
    queue::Room,
    reply::Problem,
    routes::{build, coach, moves, play, sight, solve, studio},
    uploads::Uploads,
};

const MEGABYTE: usize = 1 << 20;

/// What the routes share. Each kind of work has a lane, so that none can starve another.
struct App {
    photos: Lane,
    mosaics: Lane,
    exports: Lane,
    frames: Lane,
    moves: Lane,
    thoughts: Lane,
    uploads: Arc<Uploads>,
    jobs: Jobs,
    games: Games,
}

type Shared = axum::extract::State<Arc<App>>;

fn router(guard: Guard) -> Router {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let room = |running, places| Room { running, spare: 0, places, bytes: 64 * MEGABYTE };
    // A search can take minutes, which is too long to wait for another address's turn to end.
    let searches = Room { spare: 1, ..room((cores - 1).clamp(2, 8), 32) };
    let app = App {
        photos: Lane::new(
            "photos",
            Room { bytes: 2 * Limits::CURRENT.photo_bytes, ..room(1, 6) },
            Limits::CURRENT.photo_bytes,
        ),
        mosaics: Lane::new("mosaics", searches, 16 * MEGABYTE),
        exports: Lane::new("downloads", room(1, 8), 32 * MEGABYTE),
        frames: Lane::new("camera frames", room(4, 32), 4 * MEGABYTE),
        moves: Lane::new("moves", room(4, 32), 4 * MEGABYTE),
        thoughts: Lane::new("game requests", room(4, 32), MEGABYTE / 16),
        uploads: Arc::default(),
        jobs: Jobs::default(),
        games: Games::default(),
    };
    let unknown = || async { Problem::new(StatusCode::NOT_FOUND, "there is no such route") };
    let wrong_method = || async {
        Problem::new(StatusCode::METHOD_NOT_ALLOWED, "that route takes another method")
    };
    assets::routes()
        .route("/api/about", get(studio::about))
        .route("/api/picture", post(studio::working_copy))
        .route("/api/mosaic", post(solve::start))
        .route("/api/mosaic/{job}/stop", post(solve::stop))
        .route("/api/candidates", post(solve::candidates))
        .route("/api/kit", post(studio::kit))
        .route("/api/downloads", post(studio::downloads))
        .route("/api/check", post(studio::check))
        .route("/api/export", post(studio::export))
        .route("/api/plan", post(build::plan))
        .route("/api/glance", post(build::glance))
        .route("/api/games", post(play::create))
        .route("/api/games/{game}", get(play::show).delete(play::delete))
        .route("/api/games/{game}/restore", post(play::restore))
        .route("/api/games/{game}/frame", post(sight::frame))
        .route("/api/games/{game}/photo", post(sight::photo))
        .route("/api/games/{game}/board", post(moves::board))
        .route("/api/games/{game}/tap", post(moves::tap))
        .route("/api/games/{game}/move", post(moves::drop_disc))
        .route("/api/games/{game}/dropped", post(moves::dropped))
        .route("/api/games/{game}/undo", post(moves::undo))
        .route("/api/games/{game}/suggest", post(coach::suggest))
        .route("/api/games/{game}/hints", post(coach::hints))
        .route("/api/games/{game}/review", post(coach::review))
        .fallback(unknown)
        .method_not_allowed_fallback(wrong_method)
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::admit))
        .layer(middleware::map_response(headers::restrict))
        .with_state(Arc::new(app))
}

/// Serves until the program ends.
pub fn serve(
    listener: TcpListener,
    guard: Guard,
    identity: Option<certificate::Identity>,
) -> Result<()> {
    memory::prefer_release();
    listener.set_nonblocking(true)?;
    // The work is done on other threads, so one is enough for the connections.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let service = router(guard).into_make_service_with_connect_info::<Peer>();
        match identity {
            Some(identity) => {
                axum::serve(Limited::new(tls::listen(listener, identity)), service).await?
            }
            None => axum::serve(Limited::new(listener), service).await?,
        }
        Ok(())
    })
}
