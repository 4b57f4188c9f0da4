//! The page's files, which are part of the program.

use axum::{Router, http::header::CONTENT_TYPE, routing::get};

macro_rules! web_files {
    ($($name:literal),* $(,)?) => {
        [$((concat!("/", $name), include_bytes!(concat!("../../web/", $name)) as &[u8])),*]
    };
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let special: [(_, &[u8]); 2] = [
        ("/", include_bytes!("../../web/index.html")),
        ("/sample.png", include_bytes!("../../examples/portrait.png")),
    ];
    let files = web_files![
        "icon.svg",
        "base.css",
        "main.js",
        "alert.js",
        "api.js",
        "canvas.js",
        "dom.js",
        "forms.js",
        "pictures.js",
        "storage.js",
        "words.js",
        "studio/studio.css",
        "studio/studio.js",
        "studio/command.js",
        "studio/draw.js",
        "studio/downloads.js",
        "studio/intake.js",
        "studio/kept.js",
        "studio/pins.js",
        "studio/replay.js",
        "studio/settings.js",
        "studio/stage.js",
        "studio/tools.js",
        "studio/variants.js",
        "studio/work.js",
        "play/play.css",
        "play/play.js",
        "play/board.js",
        "play/camera.js",
        "play/game.js",
        "play/grid.js",
        "play/log.js",
        "play/overlay.js",
        "play/preferences.js",
        "play/review.js",
        "play/sight.js",
        "play/view.js",
    ];
    special.into_iter().chain(files).fold(Router::new(), |router, (path, bytes)| {
        router.route(path, get(move || async move { ([(CONTENT_TYPE, media_type(path))], bytes) }))
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "text/html; charset=utf-8",
    }
}
