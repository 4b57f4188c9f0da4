//! What the site's WebAssembly modules share. Each program in `src/bin` is one module, so that a
//! page fetches only the code that it calls. They translate for `boardlens_app::api`, as the
//! server's routes do: requests come in as bytes, and replies go out as JSON.

use std::time::Duration;

use boardlens_app::{Error, api::Failure, mosaic::Clock};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// The browser's clock.
pub const CLOCK: Clock = Clock::from_fn(|| Duration::from_secs_f64(milliseconds() / 1e3));

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

/// A request that cannot be met. JavaScript catches it as the JSON of a [`Failure`].
pub struct Refusal(Error);

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        json(&Failure::from(error.message())).into()
    }
}

/// What a module's function returns.
pub type Reply<T = String> = Result<T, Refusal>;

/// A reply as it is sent.
pub fn json<T: Serialize>(reply: &T) -> String {
    serde_json::to_string(reply).expect("every reply can be written as JSON")
}
