//! The calls into HiGHS. The safe `highs` crate offers neither callbacks nor node counts.
#![allow(unsafe_code, reason = "HiGHS is a C++ library")]

use std::{
    ffi::{CStr, c_char, c_int, c_void},
    ptr, slice,
    time::{Duration, Instant},
};

use highs_sys::*;

use super::{Event, Job, slack};
use crate::program::Sense;

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// Solves a job. `report` returns false once nobody is listening.
pub(super) fn solve(job: &Job, report: &mut dyn FnMut(Event) -> bool) {
    let mut listener = Listener { report, last_report: Instant::now(), listening: true };
    let highs = Highs::new();
    let last = match highs.run(job, &mut listener) {
        Ok(()) => Event::Finished,
        Err(cause) => Event::Failed(cause),
    };
    listener.send(last);
}

struct Listener<'a> {
    report: &'a mut dyn FnMut(Event) -> bool,
    last_report: Instant,
    listening: bool,
}

impl Listener<'_> {
    fn send(&mut self, event: Event) {
        self.listening &= (self.report)(event);
    }

    fn solution(&mut self, values: &[f64]) {
        self.send(Event::Solution(
            (0..).zip(values).filter(|&(_, &value)| value > 0.5).map(|(index, _)| index).collect(),
        ));
    }

    fn progress(&mut self, bound: f64, nodes: i64) {
        self.last_report = Instant::now();
        self.send(Event::Progress {
            bound: bound.is_finite().then_some(bound),
            nodes: nodes.max(0) as u64,
        });
    }
}

unsafe extern "C" fn on_event(
    kind: c_int,
    _message: *const c_char,
    state: *const HighsCallbackDataOut,
    reply: *mut HighsCallbackDataIn,
    listener: *mut c_void,
) {
    // SAFETY: HiGHS passes its own live structures, and the listener that `run` lent it. With one
    // thread, calls do not overlap.
    let (state, listener) = unsafe { (&*state, &mut *listener.cast::<Listener>()) };
    if kind == kHighsCallbackMipImprovingSolution {
        // SAFETY: for this kind of call, the pointer and the size describe the solution.
        listener.solution(unsafe {
            slice::from_raw_parts(state.mip_solution, state.mip_solution_size as usize)
        });
    } else {
        if listener.last_report.elapsed() > REPORT_EVERY {
            listener.progress(state.mip_dual_bound, state.mip_node_count);
        }
        // SAFETY: interrupt calls always come with a reply to fill in.
        unsafe { (*reply).user_interrupt = c_int::from(!listener.listening) };
    }
}

/// An instance of the solver. Every call below passes it while it lives, with C strings, and with
/// arrays of the lengths stated in the same call.
struct Highs(*mut c_void);

impl Drop for Highs {
    fn drop(&mut self) {
        unsafe { Highs_destroy(self.0) }
    }
}

impl Highs {
    fn new() -> Self {
        Self(unsafe { Highs_create() })
    }

    fn set(&self, name: &CStr, value: impl ToString) -> Result<(), String> {
        let value = value.to_string() + "\0";
        let status =
            unsafe { Highs_setStringOptionValue(self.0, name.as_ptr(), value.as_ptr().cast()) };
        succeeded(status, &format!("setting {name:?}"))
    }

    fn run(&self, job: &Job, listener: &mut Listener) -> Result<(), String> {
        self.set(c"output_flag", false)?;
        self.set(c"threads", 1)?;
        self.set(c"random_seed", job.seed % i32::MAX as u64)?;
        self.set(c"mip_rel_gap", job.relative_gap)?;
        self.set(c"mip_abs_gap", slack(0.0))?;
        self.load(job)?;
        let status = unsafe {
            Highs_setCallback(self.0, Some(on_event), ptr::from_mut(listener).cast());
            Highs_startCallback(self.0, kHighsCallbackMipImprovingSolution);
            Highs_startCallback(self.0, kHighsCallbackMipInterrupt);
            succeeded(Highs_run(self.0), "solving")?;
            Highs_getModelStatus(self.0)
        };
        if status == MODEL_STATUS_INFEASIBLE {
            return Ok(());
        }
        if status != MODEL_STATUS_OPTIMAL {
            return Err(format!("it ended with model status {status}"));
        }
        let (mut values, mut bound, mut nodes) = (vec![0.0; job.program.costs.len()], f64::NAN, 0);
        unsafe {
            Highs_getSolution(
                self.0,
                values.as_mut_ptr(),
                ptr::null_mut(),
                ptr::null_mut(),
                ptr::null_mut(),
            );
            Highs_getDoubleInfoValue(self.0, c"mip_dual_bound".as_ptr(), &raw mut bound);
            Highs_getInt64InfoValue(self.0, c"mip_node_count".as_ptr(), &raw mut nodes);
        }
        listener.solution(&values);
        listener.progress(bound, nodes);
        Ok(())
    }

    fn load(&self, Job { program, ruled_out, start, .. }: &Job) -> Result<(), String> {
        let (mut starts, mut variables, mut weights) = (Vec::new(), Vec::new(), Vec::new());
        let (mut lowest, mut highest) = (Vec::new(), Vec::new());
        for row in program.rows() {
            starts.push(variables.len() as HighsInt);
            variables.extend(row.terms.iter().map(|&(variable, _)| variable as HighsInt));
            weights.extend(row.terms.iter().map(|&(_, weight)| f64::from(weight)));
            lowest.push(if row.sense == Sense::Equal {
                row.limit.into()
            } else {
                f64::NEG_INFINITY
            });
            highest.push(f64::from(row.limit));
        }
        let count = program.costs.len();
        let (zeros, mut ones, integers) =
            (vec![0.0; count], vec![1.0; count], vec![VAR_TYPE_INTEGER; count]);
        ruled_out.iter().for_each(|&variable| ones[variable as usize] = 0.0);
        let status = unsafe {
            Highs_passMip(
                self.0,
                count as HighsInt,
                starts.len() as HighsInt,
                variables.len() as HighsInt,
                MATRIX_FORMAT_ROW_WISE,
                OBJECTIVE_SENSE_MINIMIZE,
                program.constant,
                program.costs.as_ptr(),
                zeros.as_ptr(),
                ones.as_ptr(),
                lowest.as_ptr(),
                highest.as_ptr(),
                starts.as_ptr(),
                variables.as_ptr(),
                weights.as_ptr(),
                integers.as_ptr(),
            )
        };
        succeeded(status, "loading the model")?;
        if start.is_empty() {
            return Ok(());
        }
        let mut values = zeros;
        start.iter().for_each(|&variable| values[variable as usize] = 1.0);
        succeeded(
            unsafe {
                Highs_setSolution(self.0, values.as_ptr(), ptr::null(), ptr::null(), ptr::null())
            },
            "taking the first board",
        )
    }
}

fn succeeded(status: HighsInt, action: &str) -> Result<(), String> {
    if status == STATUS_ERROR { Err(format!("{action} failed")) } else { Ok(()) }
}
