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

use gridutil::{Cell, Grid};
use judgeio::{cli, leetcode};
use std::collections::VecDeque;

const OPEN: u8 = b'O';
const WALL: u8 = b'X';
const SAFE: u8 = b'S';

/// `take` picks the next waiting cell, and `on_mark` is told of each that is marked.
fn capture(
    board: &mut [Vec<char>],
    take: impl Fn(&mut VecDeque<Cell>) -> Option<Cell>,
    mut on_mark: impl FnMut(Cell),
) {
    let mut grid = Grid::new(board);
    let mut waiting = VecDeque::new();
    for cell in grid.edge() {
        if grid[cell] == OPEN {
            grid[cell] = SAFE;
            on_mark(cell);
            waiting.push_back(cell);
        }
    }
    while let Some(cell) = take(&mut waiting) {
        for next in grid.neighbours4(cell) {
            if grid[next] == OPEN {
                grid[next] = SAFE;
                on_mark(next);
                waiting.push_back(next);
            }
        }
    }
    let flipped = grid.map(|cell| if cell == SAFE { OPEN } else { WALL });
    flipped.copy_to(board);
}

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        capture(board, VecDeque::pop_front, |_| {});
    }
}

fn main() {
    let [search, picture] = cli::choices(HELP, [&["--bfs", "--dfs"], &["--order"]]);
    let take = match search {
        Some("--dfs") => VecDeque::pop_back,
        _ => VecDeque::pop_front,
    };
    leetcode::run("board", "XO", |mut board, case| {
        if picture.is_some() {
            let (grid, mut order) = (Grid::new(&board), Vec::new());
            capture(&mut board, take, |cell| order.push(cell));
            return case.show_order(&order, |row, col| grid.cell(row, col));
        }
        match search {
            Some(_) => capture(&mut board, take, |_| {}),
            None => Solution::solve(&mut board),
        }
        Ok(case.show(&board))
    });
}

const HELP: &str = r#"Usage: lc130 [--bfs | --dfs] [--order] < FILE

Turns every O that is not joined to the edge into X and prints the board, in the
form it came in. --bfs floods breadth-first (the default), --dfs depth-first.
--order prints when each cell was marked instead, and . if it was not.

LeetCode's form, one case or more:    Plain: rows cols, then the rows:
    [["X","X","X"],["X","O","X"]]         2 3
                                          XXX
                                          XOX"#;

#[cfg(test)]
mod tests;
