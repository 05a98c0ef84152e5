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

use gridutil::{Cell, Grid, cli, leetcode};
use std::collections::VecDeque;

const OPEN: u8 = b'O';
const WALL: u8 = b'X';
const SAFE: u8 = b'S';

fn capture(board: &mut [Vec<char>], pop: impl Fn(&mut VecDeque<Cell>) -> Option<Cell>) {
    let mut grid = Grid::new(board);
    let mut waiting = VecDeque::new();
    let reach = |cell: Cell, grid: &mut Grid, waiting: &mut VecDeque<Cell>| {
        if grid[cell] == OPEN {
            grid[cell] = SAFE;
            waiting.push_back(cell);
        }
    };

    for cell in grid.edge() {
        reach(cell, &mut grid, &mut waiting);
    }
    while let Some(cell) = pop(&mut waiting) {
        for neighbour in grid.neighbours4(cell) {
            reach(neighbour, &mut grid, &mut waiting);
        }
    }

    let flipped = grid.map(|cell| if cell == SAFE { OPEN } else { WALL });
    flipped.copy_to(board);
}

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        capture(board, VecDeque::pop_back);
    }
}

fn main() {
    let search = cli::arguments(HELP, &["--bfs", "--dfs"]);
    leetcode::run("board", "XO", |mut board, case| {
        match search {
            Some("--bfs") => capture(&mut board, VecDeque::pop_front),
            _ => Solution::solve(&mut board),
        }
        Ok(case.show(&board))
    });
}

const HELP: &str = r#"Usage: lc130 [--bfs | --dfs] < FILE

Turns every O that is not joined to the edge into X and prints the board, in the
form it came in. --bfs floods breadth-first, --dfs depth-first (the default, and
the faster).

LeetCode's form, one case or more:    Plain: rows cols, then the rows:
    [["X","X","X"],["X","O","X"]]         2 3
                                          XXX
                                          XOX"#;

#[cfg(test)]
mod tests;
