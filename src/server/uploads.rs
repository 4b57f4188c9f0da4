//! Bodies that are still arriving. They hold no place in any lane, and share one budget of memory.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{
        Mutex,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use axum::{
    body::{Body, HttpBody},
    http::StatusCode,
};
use futures_util::StreamExt;

use super::{
    MEGABYTE,
    lock::lock,
    reply::{Problem, Reply},
};

const UPLOAD_TIME: Duration = Duration::from_secs(120);
/// More than twice the largest body, so that one address's only upload outlasts another's many.
const BUDGET: usize = 160 * MEGABYTE;
/// A refused upload is still read this far, since a browser that is cut off shows no reply.
const MOST_DISCARDED: usize = 512 * MEGABYTE;

#[derive(Default)]
pub struct Uploads {
    arriving: Mutex<BTreeMap<u64, Upload>>,
    next_number: AtomicU64,
}

struct Upload {
    address: IpAddr,
    started: Instant,
    bytes: Vec<u8>,
}

/// Frees an upload's bytes when its request ends, in whatever way.
struct Claim<'a> {
    uploads: &'a Uploads,
    number: u64,
}

impl Uploads {
    /// A whole body of at most so many bytes.
    pub async fn receive(&self, address: IpAddr, body: Body, most: usize) -> Reply<Vec<u8>> {
        tokio::time::timeout(UPLOAD_TIME, self.read(address, body, most)).await.map_err(|_| {
            Problem::new(
                StatusCode::REQUEST_TIMEOUT,
                "the upload took too long; try a smaller file",
            )
        })?
    }

    async fn read(&self, address: IpAddr, body: Body, most: usize) -> Reply<Vec<u8>> {
        let claim =
            Claim { uploads: self, number: self.next_number.fetch_add(1, Ordering::Relaxed) };
        if body.size_hint().lower() <= most as u64 {
            let upload = Upload { address, started: Instant::now(), bytes: Vec::new() };
            lock(&self.arriving).insert(claim.number, upload);
        }
        let mut chunks = body.into_data_stream();
        let mut length = 0;
        while length <= MOST_DISCARDED
            && let Some(chunk) = chunks.next().await.transpose()?
        {
            length += chunk.len();
            if length <= most {
                claim.extend(&chunk);
            } else {
                claim.take();
            }
        }
        if length > most {
            let most = most as f32 / MEGABYTE as f32;
            return Err(Problem::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("that is larger than {most} MB; send something smaller"),
            ));
        }
        claim.take().ok_or_else(|| Problem::busy("uploads"))
    }
}

impl Claim<'_> {
    fn extend(&self, chunk: &[u8]) {
        let mut arriving = lock(&self.uploads.arriving);
        let Some(upload) = arriving.get_mut(&self.number) else { return };
        upload.bytes.extend_from_slice(chunk);
        while arriving.values().map(|upload| upload.bytes.len()).sum::<usize>() > BUDGET
            && let Some(number) = costliest(&arriving)
        {
            arriving.remove(&number);
        }
    }

    /// `None` if the bytes were dropped to make room.
    fn take(&self) -> Option<Vec<u8>> {
        lock(&self.uploads.arriving).remove(&self.number).map(|upload| upload.bytes)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.take();
    }
}

/// Of the address that holds the most memory, the upload with the most bytes times seconds. That is
/// one that has stalled or trickles, if any does.
fn costliest(arriving: &BTreeMap<u64, Upload>) -> Option<u64> {
    let cost = |upload: &Upload| {
        let of_address = arriving.values().filter(|other| other.address == upload.address);
        let share: usize = of_address.map(|other| other.bytes.len()).sum();
        (share, upload.bytes.len() as u128 * upload.started.elapsed().as_nanos())
    };
    arriving.iter().max_by_key(|(_, upload)| cost(upload)).map(|(&number, _)| number)
}
