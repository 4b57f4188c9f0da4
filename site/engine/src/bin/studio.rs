//! Reading PNG and JPEG pictures, and making mosaics.

use std::{ops::ControlFlow, time::Duration};

use boardlens_app::{
    api::{self, CandidateJob, Job, JobEvent, parse},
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

fn tell(listener: &Listener, event: Option<JobEvent>) -> ControlFlow<()> {
    if let Some(event) = event {
        listener.hear(&json(&event));
    }
    ControlFlow::Continue(())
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

/// As `POST /api/mosaic`. It returns the last event.
#[wasm_bindgen]
pub fn mosaic(request: &[u8], listener: &Listener) -> Reply {
    Ok(json(&job(request)?.run(CLOCK, |solver| solver, |event| tell(listener, event))))
}

/// As `POST /api/candidates`. It returns the last event.
#[wasm_bindgen]
pub fn candidates(request: &[u8], listener: &Listener) -> Reply {
    let job = CandidateJob::new(Decoder::COMMON, parse(request)?)?;
    Ok(json(&job.run(CLOCK, |event| tell(listener, event))))
}

/// The last event of a search whose worker was ended, from its last `progress`.
#[wasm_bindgen]
pub fn conclude(request: &[u8], cells: &str, bound: Option<f64>, milliseconds: u32) -> Reply {
    let time = Duration::from_millis(milliseconds.into());
    Ok(json(&job(request)?.conclude(cells, bound, time)?))
}

fn main() {}
