//! A running job, on a thread or in a child process. The child reads the job as one line of JSON,
//! and writes each event as another.

use std::{
    ffi::OsString,
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use super::{Event, Job, ffi};

/// Dropping a worker abandons its job.
pub(crate) struct Worker {
    events: Receiver<Event>,
    child: Option<Child>,
}

impl Worker {
    /// Starts `job` in the process that `command` runs, or on a thread if `command` is empty.
    pub fn start(job: Job, command: &[OsString]) -> io::Result<Self> {
        let (sender, events) = mpsc::channel();
        let Some((program, arguments)) = command.split_first() else {
            thread::Builder::new()
                .spawn(move || ffi::solve(&job, &mut |event| sender.send(event).is_ok()))?;
            return Ok(Self { events, child: None });
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        // Ctrl-C is for the parent, which decides what becomes of the child.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(windows)]
        {
            const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
            std::os::windows::process::CommandExt::creation_flags(
                &mut command,
                CREATE_NEW_PROCESS_GROUP,
            );
        }
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let worker = Self { events, child: Some(child) };
        let (mut input, output) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new().spawn(move || -> io::Result<()> {
            send(&mut input, &job)?;
            drop(job);
            for line in BufReader::new(output).lines() {
                sender.send(serde_json::from_str(&line?)?).map_err(io::Error::other)?;
            }
            Ok(())
        })?;
        Ok(worker)
    }

    /// The next event, if one comes in time.
    pub fn next(&self, patience: Duration) -> Option<Event> {
        match self.events.recv_timeout(patience) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Event::Failed("it ended early, perhaps for lack of memory".into()))
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(child) = &mut self.child {
            // Both fail only if the child is already gone.
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

fn send(out: &mut impl Write, message: &impl serde::Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    out.write_all(&line)?;
    out.flush()
}

/// The whole life of a child process named to [`Solver::highs_command`](crate::Solver::highs_command):
/// solves the job on standard input, and ends the process if the parent goes away.
pub fn serve_highs() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let job: Job = serde_json::from_str(&line)?;
    drop(line);
    thread::spawn(|| {
        // The parent holds the pipe open for as long as it lives.
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(0);
    });
    ffi::solve(&job, &mut |event| send(&mut io::stdout(), &event).is_ok());
    Ok(())
}
