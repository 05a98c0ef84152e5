//! Holds the answers back until every case is known to be good.

use crate::error::{BadInput, Result};
use std::fmt::{self, Write};
use std::io::{self, Write as _};
use std::panic::{self, AssertUnwindSafe};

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

/// Runs `solve`, and if it panics says in which `case`, since no answer is printed to show that.
pub(crate) fn naming_panics<T>(case: usize, solve: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(solve)).unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "note: it panicked in case {case}");
        panic::resume_unwind(cause)
    })
}
