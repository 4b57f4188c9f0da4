//! What a long call shares with the thread that waits for it.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use boardlens_app::connect4::Limit;
use pyo3::{exceptions::PyRuntimeError, prelude::*};

const BETWEEN_REPORTS: Duration = Duration::from_millis(100);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// How far a call has come: its words, the positions solved, and a mosaic's error and bound.
pub type Status = (String, usize, Option<f64>, Option<f64>);

#[pyclass(frozen, module = "boardlens._native")]
#[derive(Default)]
pub struct Task {
    pub stop: Arc<AtomicBool>,
    status: Mutex<Status>,
}

impl Task {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// The same limit, which this task also stops.
    pub fn stopping(&self, limit: Limit) -> Limit {
        limit.stop_flag(Arc::clone(&self.stop))
    }

    pub fn report(&self, status: Status) {
        *self.status.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }
}

#[pymethods]
impl Task {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Calls `work` with this task on another thread, and meanwhile `report` on this one. If that or
    /// Ctrl-C raises an exception, the work is stopped, and the exception comes with any result.
    ///
    /// The waiting is not done in Python, where Ctrl-C could leave a lock held or the work running.
    fn run(
        this: Py<Self>,
        py: Python<'_>,
        work: Py<PyAny>,
        report: &Bound<'_, PyAny>,
    ) -> PyResult<(Option<Py<PyAny>>, Option<PyErr>)> {
        let (task, (sender, mut outcome)) = (this.clone_ref(py), mpsc::channel());
        let perform = move || sender.send(Python::attach(move |py| work.call1(py, (task,))));
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(perform)?;
        let outcome = &mut outcome;
        loop {
            let waiting = &mut *outcome;
            match py.detach(move || waiting.recv_timeout(BETWEEN_REPORTS)) {
                Ok(result) => return Ok((Some(result?), None)),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err(
                        "boardlens has failed; please report this",
                    ));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(cause) = py.check_signals().and_then(|()| report.call0()) {
                this.get().stop.store(true, Ordering::Relaxed);
                let _ = py.detach(|| worker.join());
                return Ok((outcome.try_recv().ok().and_then(Result::ok), Some(cause)));
            }
        }
    }

    fn status(&self) -> Status {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
