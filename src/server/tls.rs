//! Accepts HTTPS connections.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    sync::mpsc,
    task::AbortHandle,
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};

use super::certificate::Identity;

const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// With the open connections, these stay under the 256 open files that macOS allows.
const MOST_HANDSHAKES: usize = 32;
/// The first byte of every TLS connection.
const HANDSHAKE: u8 = 0x16;
const USE_HTTPS: &[u8] =
    b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\nThe address must begin with https://\n";

pub(super) fn listen(mut listener: TcpListener, identity: Identity) -> TlsListener {
    let ((sender, ready), address) = (mpsc::channel(16), listener.local_addr().ok());
    tokio::spawn(async move {
        let mut handshakes = Vec::new();
        loop {
            let (stream, peer) = axum::serve::Listener::accept(&mut listener).await;
            let (acceptor, sender) = (identity.0.clone(), sender.clone());
            // Each handshake goes its own way, so that a slow one holds up nobody.
            let handshake = tokio::spawn(async move {
                let stream = tokio::time::timeout(HANDSHAKE_TIME, shake_hands(acceptor, stream))
                    .await
                    .ok()??;
                sender.send((stream, peer)).await.ok()
            });
            make_room(&mut handshakes);
            handshakes.push((peer.ip(), handshake.abort_handle()));
        }
    });
    TlsListener { ready, address }
}

/// Past the limit, the address with the most unfinished handshakes loses its oldest.
fn make_room(handshakes: &mut Vec<(IpAddr, AbortHandle)>) {
    handshakes.retain(|(_, task)| !task.is_finished());
    if handshakes.len() < MOST_HANDSHAKES {
        return;
    }
    let share =
        |index: usize| handshakes.iter().filter(|other| other.0 == handshakes[index].0).count();
    if let Some(oldest) = (0..handshakes.len()).rev().max_by_key(|&index| share(index)) {
        handshakes.remove(oldest).1.abort();
    }
}

async fn shake_hands(acceptor: TlsAcceptor, mut stream: TcpStream) -> Option<TlsStream<TcpStream>> {
    let mut first = [0];
    stream.peek(&mut first).await.ok()?;
    if first == [HANDSHAKE] {
        stream.set_nodelay(true).ok()?;
        return acceptor.accept(stream).await.ok();
    }
    // Unread bytes would turn the close into a reset, which hides the reply.
    stream.try_read(&mut [0; 8192]).ok()?;
    stream.write_all(USE_HTTPS).await.ok().and(None)
}

pub(super) struct TlsListener {
    ready: mpsc::Receiver<(TlsStream<TcpStream>, SocketAddr)>,
    address: Option<SocketAddr>,
}

impl axum::serve::Listener for TlsListener {
    type Io = TlsStream<TcpStream>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        match self.ready.recv().await {
            Some(connection) => connection,
            None => std::future::pending().await,
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.address.ok_or(io::ErrorKind::AddrNotAvailable.into())
    }
}
