//! A limit on open connections, so that idle or stalled ones cannot keep others out.

use std::{
    io,
    net::{IpAddr, SocketAddr},
    pin::Pin,
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    task::{Context, Poll, ready},
    time::{Duration, Instant},
};

use axum::{
    extract::connect_info::Connected,
    serve::{IncomingStream, Listener},
};
use futures_util::task::AtomicWaker;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

use super::lock::lock;

/// More than all the lanes have places, and fewer than the 256 open files that macOS allows.
const MOST_CONNECTIONS: usize = 200;
/// A connection is left at least this long to make its request.
const GRACE: Duration = Duration::from_secs(1);

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    pub socket: SocketAddr,
    link: Arc<Link>,
}

struct Link {
    address: IpAddr,
    /// When it was opened or last written to. Reading does not count, or a trickle would.
    answered: Mutex<Instant>,
    places: AtomicUsize,
    is_closed: AtomicBool,
    waker: AtomicWaker,
}

/// Keeps a connection from being closed while its request has a place in a lane.
pub struct KeepOpen(Arc<Link>);

impl Peer {
    pub fn keep_open(&self) -> KeepOpen {
        self.link.places.fetch_add(1, Ordering::Relaxed);
        KeepOpen(Arc::clone(&self.link))
    }
}

impl Drop for KeepOpen {
    fn drop(&mut self) {
        *lock(&self.0.answered) = Instant::now();
        self.0.places.fetch_sub(1, Ordering::Relaxed);
    }
}

impl<L: Listener<Addr = SocketAddr>> Connected<IncomingStream<'_, Limited<L>>> for Peer {
    fn connect_info(stream: IncomingStream<'_, Limited<L>>) -> Self {
        Self { socket: *stream.remote_addr(), link: Arc::clone(&stream.io().link) }
    }
}

/// A listener that closes an old connection when a new one is one too many.
pub struct Limited<L> {
    listener: L,
    links: Vec<Weak<Link>>,
}

impl<L> Limited<L> {
    pub fn new(listener: L) -> Self {
        Self { listener, links: Vec::new() }
    }

    /// Whether there is room now. The address with the most connections loses its stalest: at
    /// once for a newcomer that has fewer or has waited, and else only after the grace.
    fn make_room(&mut self, newcomer: IpAddr, waited: Duration) -> bool {
        self.links.retain(|link| link.upgrade().is_some_and(|link| !link.is_closed()));
        if self.links.len() < MOST_CONNECTIONS {
            return true;
        }
        let links: Vec<_> = self.links.iter().filter_map(Weak::upgrade).collect();
        let share = |address| links.iter().filter(|other| other.address == address).count();
        let unanswered = |link: &Link| lock(&link.answered).elapsed();
        let stalest = links
            .iter()
            .filter(|link| link.places.load(Ordering::Relaxed) == 0)
            .max_by_key(|link| (share(link.address), unanswered(link)));
        match stalest {
            Some(link)
                if unanswered(link).max(waited) > GRACE
                    || share(link.address) > share(newcomer) + 1 =>
            {
                link.close();
                true
            }
            _ => false,
        }
    }
}

impl<L: Listener<Addr = SocketAddr>> Listener for Limited<L> {
    type Io = Closable<L::Io>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        let (io, socket) = self.listener.accept().await;
        let arrived = Instant::now();
        while !self.make_room(socket.ip(), arrived.elapsed()) {
            tokio::time::sleep(GRACE / 20).await;
        }
        let link = Arc::new(Link {
            address: socket.ip(),
            answered: Mutex::new(Instant::now()),
            places: AtomicUsize::new(0),
            is_closed: AtomicBool::new(false),
            waker: AtomicWaker::new(),
        });
        self.links.push(Arc::downgrade(&link));
        (Closable { io, link }, socket)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

impl Link {
    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        self.waker.wake();
    }
}

/// A stream that fails once its link is closed.
pub struct Closable<Io> {
    io: Io,
    link: Arc<Link>,
}

impl<Io: Unpin> Closable<Io> {
    fn open(&mut self, context: &Context<'_>) -> io::Result<Pin<&mut Io>> {
        self.link.waker.register(context.waker());
        if self.link.is_closed() {
            return Err(io::ErrorKind::ConnectionAborted.into());
        }
        Ok(Pin::new(&mut self.io))
    }
}

impl<Io: AsyncRead + Unpin> AsyncRead for Closable<Io> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.open(context)?.poll_read(context, buffer)
    }
}

impl<Io: AsyncWrite + Unpin> AsyncWrite for Closable<Io> {
    fn poll_write(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[io::IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[io::IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(self.open(context)?.poll_write_vectored(context, slices));
        *lock(&self.link.answered) = Instant::now();
        Poll::Ready(written)
    }

    fn is_write_vectored(&self) -> bool {
        self.io.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.open(context)?.poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.open(context)?.poll_shutdown(context)
    }
}
