//! Holds the answers back until every case is known to be good.

use crate::cli;
use crate::error::{BadInput, Result};
use std::env;
use std::fmt::{self, Write};
use std::io::{self, Write as _};
use std::panic::{self, AssertUnwindSafe};

/// When `scripts/test.sh` sets this variable, [`RESULTS_MARK`] is printed three times: before the
/// method is first called, and around the results. That tells them from whatever the method
/// printed, and shows whether it returned at all.
pub const MARK_VARIABLE: &str = "JUDGEIO_MARK_RESULTS";

/// A byte that UTF-8 never uses, so that no `println!` can print it.
pub const RESULTS_MARK: u8 = 0xff;

/// Four times the longest input, since each `X` in a row such as `"XOX"` is printed as `"X",`.
const MAX_ANSWERS_MIB: usize = 512;

#[derive(Default)]
pub(crate) struct Answers(pub String);

impl Answers {
    /// Adds what `write` writes, and a newline.
    pub fn add(&mut self, write: impl FnOnce(&mut Self) -> fmt::Result) -> Result<()> {
        write(self)
            .and_then(|()| self.write_str("\n"))
            .map_err(|_| {
                BadInput(format!(
                    "the answers are too long, expected at most {MAX_ANSWERS_MIB} MiB"
                ))
            })
    }
}

impl Write for Answers {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        let len = self.0.len() + more.len();
        if len > MAX_ANSWERS_MIB << 20 {
            return Err(fmt::Error);
        }
        if len > self.0.capacity() {
            // Doubling, as a `String` does by itself, could pass 1 GiB.
            self.0.reserve_exact(more.len() + len / 16);
        }
        self.0.push_str(more);
        Ok(())
    }
}

/// Prints the answers that `solve` gives, or else why there are none.
pub(super) fn print(solve: impl FnOnce() -> Result<String>) {
    let mark: &[u8] = match env::var_os(MARK_VARIABLE) {
        Some(_) => &[RESULTS_MARK],
        None => &[],
    };
    cli::write(|out| out.write_all(mark));
    let answers = solve().unwrap_or_else(|error| cli::fail(error));
    cli::write(|out| {
        out.write_all(mark)?;
        out.write_all(answers.as_bytes())?;
        out.write_all(mark)
    });
}

/// Runs `solve`, and if it panics says in which `case`, since no answer is printed to show that.
pub(crate) fn naming_panics<T>(case: usize, solve: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(solve)).unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "note: it panicked in case {case}");
        panic::resume_unwind(cause)
    })
}
