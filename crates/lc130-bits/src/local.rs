//! The help and the reading of cases, which only a local run needs.

use crate::Solution;
use judgeio::{cli, leetcode};

pub fn main() {
    cli::arguments(HELP, &[]);
    leetcode::run("board", "XO", |mut board, case| {
        Solution::solve(&mut board);
        Ok(case.show(&board))
    });
}

const HELP: &str = r#"Usage: lc130-bits < FILE

Turns every O that is not joined to the edge into X and prints the board, in the
form it came in.

LeetCode's form, one case or more:    Plain: rows cols, then the rows:
    [["X","X","X"],["X","O","X"]]         2 3
                                          XXX
                                          XOX"#;
