//! LeetCode 130, Surrounded Regions: <https://leetcode.com/problems/surrounded-regions/>
//!
//! Turn the question around: an `O` survives only if a flood from the edge
//! reaches it. Mark what the flood reaches, then flip the rest. Taking the
//! oldest waiting cell floods breadth-first; the newest, depth-first.
//!
//! The trap: mark a cell when it joins the queue, not when it leaves. Marked on
//! leaving, it joins once for every shortest path to it, and in a walled room
//! with one door their number is exponential.
//!
//! Time and memory: O(rows × cols).

use gridutil::{Grid, cli, leetcode};
use std::ops::Range;

const OPEN: u8 = b'O';
const WALL: u8 = b'X';
const SAFE: u8 = OPEN - 1;

/// Makes an `OPEN` cell `SAFE`, and says if it did. No other cell is an odd byte.
fn mark(cell: &mut u8) -> bool {
    let was_open = *cell & 1 == 1;
    *cell &= !1;
    was_open
}

fn capture(board: &mut [Vec<char>], pop: impl Fn(&mut Range<usize>) -> Option<usize>) {
    let mut grid = Grid::new(board);

    // The waiting cells are `slots[waiting]`, and `pop` takes one from either end.
    let mut slots = grid.edge();
    slots.retain(|&cell| mark(&mut grid[cell]));
    let mut waiting = 0..slots.len();
    while let Some(slot) = pop(&mut waiting) {
        let cell = slots[slot];
        if slots.len() < waiting.end + 4 {
            // Out of free slots: drop the used ones, and add plenty.
            slots.drain(..waiting.start);
            waiting = 0..waiting.len();
            slots.resize(2 * waiting.end + 1024, 0);
        }
        // An `if` here would often be mispredicted. So every neighbour is written
        // to the next free slot, and only one that was open gets to keep it.
        for &neighbour in &grid.neighbours4(cell) {
            slots[waiting.end] = neighbour;
            waiting.end += usize::from(mark(&mut grid[neighbour]));
        }
    }

    let flipped = grid.map(|cell| if cell == SAFE { OPEN } else { WALL });
    flipped.copy_to(board);
}

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        capture(board, Range::next);
    }
}

fn main() {
    let search = cli::arguments(HELP, &["--bfs", "--dfs"]);
    leetcode::run("board", "XO", |mut board, case| {
        match search {
            Some("--dfs") => capture(&mut board, Range::next_back),
            _ => Solution::solve(&mut board),
        }
        Ok(case.show(&board))
    });
}

const HELP: &str = r#"Usage: lc130 [--bfs | --dfs] < FILE

Turns every O that is not joined to the edge into X and prints the board, in the
form it came in. --bfs floods breadth-first (the default, and the faster), --dfs
depth-first.

LeetCode's form, one case or more:    Plain: rows cols, then the rows:
    [["X","X","X"],["X","O","X"]]         2 3
                                          XXX
                                          XOX"#;

#[cfg(test)]
mod tests;
