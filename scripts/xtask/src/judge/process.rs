//! Runs one program within limits, and leaves nothing of it running.

use super::verdict::Verdict;
use crate::workspace::shown;
use anyhow::{Context, Result};
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait4::Wait4;

pub const MIB: u64 = 1 << 20;
const WATCH_EVERY: Duration = Duration::from_millis(10);

/// Sizes are in bytes.
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    pub stdout: u64,
    pub stderr: u64,
}

pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    pub memory: u64,
    /// The limit that it broke.
    pub overrun: Option<Verdict>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Limits {
    pub fn describe(&self, overrun: Verdict) -> String {
        match overrun {
            Verdict::TimeLimit => format!("the limit is {} ms", self.time.as_millis()),
            Verdict::MemoryLimit => format!("the limit is {} MiB", self.memory / MIB),
            _ => format!(
                "the limit is {} MiB of stdout and {} MiB of stderr",
                self.stdout / MIB,
                self.stderr / MIB
            ),
        }
    }
}

/// The id of the program being judged.
fn running() -> MutexGuard<'static, Option<u32>> {
    static RUNNING: Mutex<Option<u32>> = Mutex::new(None);
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn stop_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        // The lock is held to the end, so that no other program starts.
        let running = running();
        running.inspect(|&id| os::kill_family(id));
        process::exit(130);
    })?)
}

pub fn run(command: &mut Command, input: &Path, limits: &Limits) -> Result<Run> {
    let input = File::open(input).with_context(|| format!("cannot read {}", shown(input)))?;
    let (stdout, stderr) = (capture_file()?, capture_file()?);
    let overrun = |time: Duration, memory: u64| {
        let exceeds =
            |file: &File, limit: u64| file.metadata().is_ok_and(|file| file.len() > limit);
        let flooded = exceeds(&stdout, limits.stdout) || exceeds(&stderr, limits.stderr);
        (memory > limits.memory)
            .then_some(Verdict::MemoryLimit)
            .or(flooded.then_some(Verdict::OutputLimit))
            .or((time > limits.time).then_some(Verdict::TimeLimit))
    };

    command
        .stdin(input)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    os::isolate(command);
    let (start, mut slot) = (Instant::now(), running());
    let mut child = command
        .spawn()
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let id = *slot.insert(child.id());
    drop(slot);

    let (finished, watching) = mpsc::channel::<()>();
    let (outcome, time, killed_for) = thread::scope(|scope| {
        let watcher = scope.spawn(move || {
            while watching.recv_timeout(WATCH_EVERY) == Err(mpsc::RecvTimeoutError::Timeout) {
                if let Some(verdict) = overrun(start.elapsed(), resident_memory(id)) {
                    os::kill_family(id);
                    return Some(verdict);
                }
            }
            None
        });
        let (outcome, time) = (child.wait4(), start.elapsed());
        drop(finished);
        (outcome, time, watcher.join().unwrap_or_default())
    });
    if cfg!(unix) {
        // A process group outlives its leader, so stragglers can still be found.
        os::kill_family(id);
    }
    *running() = None;

    let outcome = outcome?;
    let (status, memory) = (outcome.status, outcome.rusage.maxrss);
    Ok(Run {
        status,
        time,
        memory,
        overrun: killed_for.or_else(|| overrun(time, memory)),
        stdout: contents(stdout)?,
        stderr: contents(stderr)?,
    })
}

/// In memory where possible, since making a file on disk can take longer than a small case runs.
fn capture_file() -> io::Result<File> {
    #[cfg(target_os = "linux")]
    if let Ok(in_memory) =
        nix::sys::memfd::memfd_create("output", nix::sys::memfd::MFdFlags::MFD_CLOEXEC)
    {
        return Ok(in_memory.into());
    }
    tempfile::tempfile()
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn resident_memory(id: u32) -> u64 {
    let (mut system, pid) = (System::new(), Pid::from_u32(id));
    let only_memory = ProcessRefreshKind::nothing().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, only_memory);
    system.process(pid).map_or(0, sysinfo::Process::memory)
}

#[cfg(unix)]
mod os {
    use nix::sys::signal::{Signal, killpg};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    pub fn isolate(command: &mut Command) {
        command.process_group(0);
        // Linux counts a parent's peak memory towards its child's. With a hook, `spawn` forks, and
        // only what the parent holds at that moment counts. `malloc_trim` makes that less.
        // SAFETY: `prctl` is async-signal-safe, and `malloc_trim` only releases free memory.
        #[cfg(target_os = "linux")]
        unsafe {
            command.pre_exec(|| Ok(nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?));
            #[cfg(target_env = "gnu")]
            nix::libc::malloc_trim(0);
        }
    }

    pub fn kill_family(id: u32) {
        // This fails only when none of them is left.
        let _ = killpg(nix::unistd::Pid::from_raw(id as i32), Signal::SIGKILL);
    }
}

#[cfg(not(unix))]
mod os {
    use std::process::Command;

    pub fn isolate(_: &mut Command) {}

    pub fn kill_family(id: u32) {
        // This fails only when none of them is left.
        let _ = Command::new("taskkill")
            .args(["/F", "/T", "/PID", &id.to_string()])
            .output();
    }
}
