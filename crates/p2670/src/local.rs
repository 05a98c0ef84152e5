//! The help and the reading of a person's file, which only a local run needs.

use crate::solve;
use judgeio::{cli, plain};

/// Unlike a judge's input, a file may hold several examples, and is checked before any is answered.
#[cfg_attr(test, allow(dead_code, reason = "the tests bring their own `main`"))]
pub fn main() {
    let fields = plain::boards(HELP, "*?.");
    cli::write(|out| {
        for field in fields {
            let mut field = field.peekable();
            let cols = field.peek().map_or(0, Vec::len);
            solve(field, cols, out)?;
        }
        Ok(())
    });
}

const HELP: &str = "Usage: p2670 < FILE

Prints the minefield with each safe cell replaced by the number of mines around it.
The input is rows cols, then the rows: * is a mine, and ? or . is none.

    2 3
    ?*?    gives    2*1
    *??             *21";
