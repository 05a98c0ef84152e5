//! Standard output, with colour only where it is wanted.

use std::io::{ErrorKind, Write};
use std::process;

/// Prints a line. A reader that left early, as `head` does, is no error; a full disk is.
pub fn say(line: String) {
    if let Err(error) = writeln!(anstream::stdout(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        eprintln!("error: cannot write to stdout: {error}");
        process::exit(1);
    }
}
