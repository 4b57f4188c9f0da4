//! The engine, on a thread of its own so that the camera is never kept waiting.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Duration,
};

use boardlens_app::{
    coach::Coach,
    connect4::Limit,
    session::{Question, Thought},
};

/// A question, the flag that withdraws it, and where its answer goes.
type Errand = (Question, Arc<AtomicBool>, Sender<Thought>);

pub struct Thinker {
    errands: Sender<Errand>,
    /// The flag that withdraws the open question, and where its answer will come.
    open: Option<(Arc<AtomicBool>, Receiver<Thought>)>,
}

impl Thinker {
    pub fn new(mut coach: Coach, limit: Limit) -> Self {
        let (errands, inbox) = mpsc::channel::<Errand>();
        thread::spawn(move || {
            for (question, withdrawn, reply) in inbox {
                let thought = question.think(&mut coach, &limit.clone().stop_flag(withdrawn));
                // Nobody listens for the answer to a withdrawn question.
                let _ = reply.send(thought);
            }
        });
        Self { errands, open: None }
    }

    /// Withdraws the open question, and asks this one if there is one.
    pub fn ask(&mut self, question: Option<Question>) {
        if let Some((withdrawn, _)) = self.open.take() {
            withdrawn.store(true, Ordering::Relaxed);
        }
        let Some(question) = question else { return };
        let withdrawn = Arc::default();
        let (reply, answer) = mpsc::channel();
        if self.errands.send((question, Arc::clone(&withdrawn), reply)).is_ok() {
            self.open = Some((withdrawn, answer));
        }
    }

    /// The answer to the open question, if it has come. Each is given once.
    pub fn answer(&mut self, patience: Duration) -> Option<Thought> {
        let (_, answers) = self.open.as_ref()?;
        let answer = answers.recv_timeout(patience);
        if !matches!(answer, Err(mpsc::RecvTimeoutError::Timeout)) {
            self.open = None;
        }
        answer.ok()
    }

    pub fn is_thinking(&self) -> bool {
        self.open.is_some()
    }
}
