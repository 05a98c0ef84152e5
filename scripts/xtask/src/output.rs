//! What the scripts print, with colour only where it is wanted.

use anstyle::{AnsiColor, Style};
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{process, thread};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// A longer silence would look like a hang.
const PATIENCE: Duration = Duration::from_secs(2);

/// Prints a line. A reader that left early, as `head` does, is no error; a full disk is.
pub fn say(line: String) {
    if let Err(error) = writeln!(anstream::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        eprintln!("error: cannot write to stdout: {error}");
        process::exit(1);
    }
}

/// Does `work`, and if that takes long says on stderr what it is `doing`.
pub fn announce_if_slow<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    thread::scope(|scope| {
        // Dropping the sender, when the work is done, ends the wait.
        let (_working, watching) = mpsc::channel::<()>();
        scope.spawn(move || {
            if watching.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let _ = writeln!(io::stderr(), "{doing} ...");
            }
        });
        work()
    })
}
