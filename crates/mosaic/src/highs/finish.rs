//! Hands a problem, or what is left of it, to HiGHS.

use std::{
    ffi::OsString,
    thread,
    time::{Duration, Instant},
};

use super::{Event, Job, slack, worker::Worker};
use crate::{
    Model, SolveError,
    engine::{HEARTBEAT, Monitor, Work},
    record::Record,
};

/// How long after the end of HiGHS a stop still explains it.
const STOP_DELAY: Duration = Duration::from_millis(500);

pub(crate) struct Settings<'a> {
    pub gap: f64,
    pub seed: u64,
    pub command: &'a [OsString],
    pub monitor: &'a Monitor<'a>,
}

/// Improves the record until the gap is reached or the search is stopped.
///
/// The variables in `ruled_out` are held at zero. Every board that is no worse than the record's
/// must have them so: then a bound for the rest is a bound for the whole.
pub(crate) fn finish(
    model: Model,
    ruled_out: Vec<u32>,
    record: &mut Record,
    settings: &Settings,
) -> Result<(), SolveError> {
    let problem = model.problem;
    let start = if record.error.is_finite() { model.ones(&record.shades) } else { Vec::new() };
    let earlier_nodes = record.nodes;
    let job = Job {
        program: model.program,
        ruled_out,
        start,
        relative_gap: settings.gap / 100.0,
        seed: settings.seed,
    };
    let worker = Worker::start(job, settings.command)
        .map_err(|error| SolveError::Highs(error.to_string()))?;
    while !settings.monitor.expired() {
        let asked = Instant::now();
        let event = worker.next(HEARTBEAT);
        // HiGHS does not say how much work it does, so the wait for it stands in.
        settings.monitor.count(asked.elapsed().as_nanos() as Work);
        match event {
            None => {}
            Some(Event::Finished) => break,
            Some(Event::Failed(_)) if is_stopped_soon(settings.monitor) => break,
            Some(Event::Failed(cause)) => return Err(SolveError::Highs(cause)),
            Some(Event::Progress { bound, nodes }) => {
                record.nodes = earlier_nodes + nodes;
                // HiGHS works to tolerances, so a little is taken off what it claims.
                if let Some(bound) = bound {
                    record.prove(bound - slack(bound));
                }
            }
            Some(Event::Solution(ones)) => {
                let choices = ones.iter().map_while(|&one| problem.choice(one as usize));
                record.offer(&choices.map(|(_, shade)| shade).collect::<Vec<_>>());
            }
        }
    }
    Ok(())
}

/// A signal that is sent to both processes can end the child before the parent has heard of it.
fn is_stopped_soon(monitor: &Monitor) -> bool {
    let start = Instant::now();
    while !monitor.expired() && start.elapsed() < STOP_DELAY {
        thread::sleep(HEARTBEAT);
    }
    monitor.is_stopped()
}
