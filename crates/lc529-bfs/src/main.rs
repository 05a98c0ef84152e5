//! LeetCode 529, Minesweeper: <https://leetcode.com/problems/minesweeper/>
//!
//! One pass works out the face that every cell would show, a count or a blank.
//! A click on a blank then floods outwards, and the counts form its shore.
//!
//! Breadth-first: a queue of blanks spreads the flood ring by ring. A cell is
//! revealed before it joins the queue, so it can never join twice.
//!
//! Time and memory: O(rows × cols).

use gridutil::{Cell, Grid};
use std::collections::VecDeque;

const MINE: u8 = b'M';
const EXPLODED: u8 = b'X';
const HIDDEN: u8 = b'E';
const BLANK: u8 = b'B';

/// Plays one click, and tells `on_reveal` of each cell that it reveals.
fn play(grid: &mut Grid, click: Cell, mut on_reveal: impl FnMut(Cell)) {
    let face = |mines: u8| if mines == 0 { BLANK } else { b'0' + mines };
    let faces = grid.map_counts(|byte| byte == MINE || byte == EXPLODED, face);
    grid[click] = match grid[click] {
        MINE => EXPLODED,
        HIDDEN => faces[click],
        _ => return,
    };
    on_reveal(click);
    if grid[click] != BLANK {
        return;
    }

    let mut queue = VecDeque::from([click]);
    while let Some(cell) = queue.pop_front() {
        for next in grid.neighbours8(cell) {
            if grid[next] == HIDDEN {
                grid[next] = faces[next];
                on_reveal(next);
                if faces[next] == BLANK {
                    queue.push_back(next);
                }
            }
        }
    }
}

struct Solution;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let mut grid = Grid::new(&board);
        let click = grid.cell(click[0] as usize, click[1] as usize);
        play(&mut grid, click, |_| {});
        grid.copy_to(&mut board);
        board
    }
}

mod local;

fn main() {
    local::main();
}

#[cfg(test)]
mod tests;
