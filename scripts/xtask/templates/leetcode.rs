//! LeetCode {name}: the title and the link.
//!
//! The idea, the trap it avoids, and the time and memory it takes.

use gridutil::leetcode;

struct Solution;

impl Solution {
    // Replace this with the problem's own signature.
    pub fn count_ones(grid: Vec<Vec<char>>) -> i32 {
        grid.iter().flatten().filter(|&&cell| cell == '1').count() as i32
    }
}

// Only for local runs: the paste leaves `main` out.
// "grid" is the statement's name for the board, and "01" lists its cells.
// For a board as the answer, return `case.show(&board)`; `case.position("click")?`
// reads a second argument. Without a board, read with `proconio::input!` instead.
fn main() {
    leetcode::run("grid", "01", |grid, _case| Ok(Solution::count_ones(grid)));
}
