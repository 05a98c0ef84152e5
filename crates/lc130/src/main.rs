//! LeetCode 130, Surrounded Regions: <https://leetcode.com/problems/surrounded-regions/>
//!
//! Turn the question around: an `O` survives only if a flood from the edge
//! reaches it. Mark what the flood reaches, then flip the rest. The paste floods
//! breadth-first; `--dfs` runs the depth-first flood locally.
//!
//! Mark a cell as soon as it joins the queue. The trap is to mark it only when it
//! leaves, without checking it again: it then joins once for every shortest path
//! to it. In a walled room with one door, there are exponentially many such paths.
//!
//! Time and memory: O(rows × cols).

use gridutil::{Cell, Grid};
use std::collections::VecDeque;

const OPEN: u8 = b'O';
const WALL: u8 = b'X';
const SAFE: u8 = b'S';

/// Marks the `O`s that the edge reaches, ring by ring, and tells `on_mark` of each.
fn flood_breadth_first(grid: &mut Grid, mut on_mark: impl FnMut(Cell)) {
    let mut queue = VecDeque::new();
    for start in grid.edge() {
        if grid[start] == OPEN {
            grid[start] = SAFE;
            on_mark(start);
            queue.push_back(start);
        }
    }
    while let Some(cell) = queue.pop_front() {
        for next in grid.neighbours4(cell) {
            if grid[next] == OPEN {
                grid[next] = SAFE;
                on_mark(next);
                queue.push_back(next);
            }
        }
    }
}

/// Marks the same cells in recursion's order: on to the first open neighbour, or else back.
fn flood_depth_first(grid: &mut Grid, mut on_mark: impl FnMut(Cell)) {
    let mut stack = Vec::new();
    for start in grid.edge() {
        if grid[start] == OPEN {
            grid[start] = SAFE;
            on_mark(start);
            stack.push(start);
        }
        while let Some(&cell) = stack.last() {
            let neighbours = grid.neighbours4(cell);
            if let Some(next) = neighbours.into_iter().find(|&next| grid[next] == OPEN) {
                grid[next] = SAFE;
                on_mark(next);
                stack.push(next);
            } else {
                stack.pop();
            }
        }
    }
}

/// Walls up every cell that the flood did not mark.
fn capture(flooded: Grid) -> Grid {
    flooded.map(|byte| if byte == SAFE { OPEN } else { WALL })
}

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let mut grid = Grid::new(board);
        flood_breadth_first(&mut grid, |_| {});
        capture(grid).copy_to(board);
    }
}

mod local;

fn main() {
    local::main();
}

#[cfg(test)]
mod tests;
