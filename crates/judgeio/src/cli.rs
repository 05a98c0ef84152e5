//! Arguments and the standard streams. Whatever goes wrong here ends the process, with one line
//! on stderr and exit status 1.

use crate::error::quote;
use crate::text::clean::clean;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::{env, process};

const MAX_INPUT_MIB: usize = 128;

/// Returns the one of `flags` that was given, if any. `--help` prints `help` and exits.
pub fn arguments<'a>(help: &str, flags: &[&'a str]) -> Option<&'a str> {
    let [chosen] = choices(help, [flags]);
    chosen
}

/// As [`arguments`], for several `groups` of flags: one of each may be given.
pub fn choices<'a, const N: usize>(help: &str, groups: [&[&'a str]; N]) -> [Option<&'a str>; N] {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        write(|out| writeln!(out, "{help}"));
        process::exit(0);
    }
    let mut choices = [None; N];
    for word in words {
        let known = groups
            .iter()
            .zip(&mut choices)
            .find_map(|(flags, chosen)| Some((*flags.iter().find(|&&flag| word == flag)?, chosen)));
        let Some((flag, chosen)) = known else {
            let word = quote(&word.to_string_lossy());
            fail(format!(
                "unknown argument {word}; the input goes on stdin, see --help"
            ));
        };
        if let Some(other) = chosen.replace(flag).filter(|&other| other != flag) {
            fail(format!("{other} and {flag} were both given, expected one"));
        }
    }
    choices
}

/// All of stdin as clean text, however it was saved or typed.
pub fn read() -> String {
    clean(read_bytes()).unwrap_or_else(|error| fail(error))
}

pub(crate) fn read_bytes() -> Vec<u8> {
    if io::stdin().is_terminal() {
        let keys = match cfg!(windows) {
            true => "Ctrl-Z and Enter",
            false => "Ctrl-D",
        };
        let _ = writeln!(io::stderr(), "Type the input, then {keys} on a new line.");
    }
    let (mut bytes, limit) = (Vec::new(), MAX_INPUT_MIB << 20);
    match io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes) {
        Ok(len) if len <= limit => {
            // The buffer may be twice as large as the input, and the answers need that memory.
            bytes.shrink_to_fit();
            bytes
        }
        Ok(_) => fail(format!(
            "the input is too long, expected at most {MAX_INPUT_MIB} MiB"
        )),
        Err(error) => fail(format!("cannot read the input: {error}")),
    }
}

/// Lends `print` a buffered stdout. A reader that leaves early, as `head` does, is no error.
pub fn write(print: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    let written = stdout().and_then(|stdout| {
        let mut out = BufWriter::with_capacity(1 << 16, stdout);
        print(&mut out)?;
        out.flush()
    });
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        Err(error) => fail(format!("cannot write the answer: {error}")),
        Ok(()) => {}
    }
}

/// Ends the process with `error`.
pub fn fail(error: impl Display) -> ! {
    // `eprintln!` would panic if stderr were broken too.
    let _ = writeln!(io::stderr(), "error: {error}");
    process::exit(1)
}

fn stdout() -> io::Result<impl Write> {
    // `Stdout` reports success on a descriptor that is not open for writing; `File` does not.
    #[cfg(unix)]
    return std::os::fd::AsFd::as_fd(&io::stdout())
        .try_clone_to_owned()
        .map(std::fs::File::from);
    #[cfg(not(unix))]
    return Ok(io::stdout());
}
