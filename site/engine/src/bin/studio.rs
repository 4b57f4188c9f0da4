//! Reading PNG and JPEG pictures, and making mosaics.

use std::{ops::ControlFlow, time::Duration};

use boardlens_app::{
    api::{self, Job, Opened, parse},
    picture::Decoder,
};
use boardlens_site::{CLOCK, Reply, json};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Passes a search's events on to the page.
    pub type Listener;

    #[wasm_bindgen(method)]
    fn hear(this: &Listener, event: &str);
}

fn job(request: &[u8]) -> Reply<Job> {
    Ok(Job::requested_with(Decoder::COMMON, parse(request)?)?)
}

/// As `POST /api/picture`, or nothing if the file is one for the `formats` module.
#[wasm_bindgen]
pub fn picture(file: &[u8]) -> Reply<Option<Vec<u8>>> {
    Ok(Decoder::is_common(file)
        .then(|| api::working_copy_with(Decoder::COMMON, file))
        .transpose()?)
}

/// As `POST /api/check`.
#[wasm_bindgen]
pub fn check(file: &[u8]) -> Reply {
    Ok(json(&Opened::from_file(file)?))
}

/// As `POST /api/mosaic`. It returns the last event.
#[wasm_bindgen]
pub fn mosaic(request: &[u8], listener: &Listener) -> Reply {
    let last = job(request)?.run(
        CLOCK,
        |solver| solver,
        |event| {
            if let Some(event) = event {
                listener.hear(&json(&event));
            }
            ControlFlow::Continue(())
        },
    );
    Ok(json(&last))
}

/// The last event of a search whose worker was ended, from its last `progress`.
#[wasm_bindgen]
pub fn conclude(request: &[u8], cells: &str, bound: Option<f64>, milliseconds: u32) -> Reply {
    let time = Duration::from_millis(milliseconds.into());
    Ok(json(&job(request)?.conclude(cells, bound, time)?))
}

fn main() {}
