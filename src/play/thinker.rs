//! The engine, on a thread of its own so that the camera is never kept waiting.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use boardlens_connect4::{Advice, Engine, Game, Limit, Solver};

type Question = (Game, Arc<AtomicBool>, Sender<Advice>);

pub struct Thinker {
    questions: Sender<Question>,
    /// The flag that withdraws the open question, and where its answer will come.
    open: Option<(Arc<AtomicBool>, Receiver<Advice>)>,
}

impl Thinker {
    pub fn new(engine: Engine, mut solver: Solver, limit: Limit) -> Self {
        let (questions, inbox) = mpsc::channel::<Question>();
        thread::spawn(move || {
            for (game, withdrawn, reply) in inbox {
                let advice = engine.advise(
                    game.position(),
                    &mut solver,
                    &limit.clone().stop_flag(withdrawn),
                );
                // Nobody listens for the answer to a withdrawn question.
                let _ = advice.map(|advice| reply.send(advice));
            }
        });
        Self { questions, open: None }
    }

    /// Withdraws the open question, and asks about `game` if there is one.
    pub fn ask(&mut self, game: Option<Game>) {
        if let Some((withdrawn, _)) = self.open.take() {
            withdrawn.store(true, Ordering::Relaxed);
        }
        self.open = game.and_then(|game| {
            let (withdrawn, (reply, answer)) = (Arc::default(), mpsc::channel());
            self.questions.send((game, Arc::clone(&withdrawn), reply)).ok()?;
            Some((withdrawn, answer))
        });
    }

    /// The answer to the open question, if it has come. Each is given once.
    pub fn answer(&mut self, patience: std::time::Duration) -> Option<Advice> {
        let answer = self.open.as_ref()?.1.recv_timeout(patience);
        if answer != Err(mpsc::RecvTimeoutError::Timeout) {
            self.open = None;
        }
        answer.ok()
    }

    pub fn is_thinking(&self) -> bool {
        self.open.is_some()
    }
}
