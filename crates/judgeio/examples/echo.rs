//! Prints each board back in its own form.

use judgeio::{cli, leetcode};

fn main() {
    cli::arguments("Usage: echo < FILE", &[]);
    leetcode::run("board", "XO", |board, case| Ok(case.show(&board)));
}
