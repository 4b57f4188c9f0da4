//! The page's files, which are part of the program.

use axum::{
    Router,
    http::header::CONTENT_TYPE,
    routing::{MethodRouter, get},
};
use include_dir::{Dir, DirEntry, include_dir};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");
static SAMPLE: &[u8] = include_bytes!("../../examples/portrait.png");

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    with_folder(Router::new().route("/sample.png", file("image/png", SAMPLE)), &WEB)
}

fn with_folder<S: Clone + Send + Sync + 'static>(
    mut router: Router<S>,
    folder: &'static Dir,
) -> Router<S> {
    for entry in folder.entries() {
        let path = format!("/{}", entry.path().display());
        match entry {
            DirEntry::Dir(inner) => router = with_folder(router, inner),
            DirEntry::File(page) => {
                if let Some(media_type) = media_type(&path) {
                    let route = path.trim_end_matches("index.html");
                    router = router.route(route, file(media_type, page.contents()));
                }
            }
        }
    }
    router
}

fn file<S: Clone + Send + Sync + 'static>(
    media_type: &'static str,
    bytes: &'static [u8],
) -> MethodRouter<S> {
    get(move || async move { ([(CONTENT_TYPE, media_type)], bytes) })
}

/// `None` for a file that no browser needs, such as the page's types.
fn media_type(path: &str) -> Option<&'static str> {
    match path.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "json" => Some("application/json"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
