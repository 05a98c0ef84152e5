//! LeetCode 529, Minesweeper: <https://leetcode.com/problems/minesweeper/>
//!
//! One pass works out the face that every cell would show, a count or a blank.
//! A click on a blank then floods outwards, and the counts form its shore.
//!
//! Depth-first: go to the first hidden neighbour, or back up if there is none.
//! That is recursion's order on a stack that cannot overflow: a push is a call,
//! a pop is a return, and the top is the running call. Its loop resumes at the
//! first hidden neighbour, since those that it has tried are all revealed.
//!
//! Time and memory: O(rows × cols).

use gridutil::{Cell, Grid};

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

    let mut stack = vec![click];
    while let Some(&cell) = stack.last() {
        let neighbours = grid.neighbours8(cell);
        if let Some(next) = neighbours.into_iter().find(|&next| grid[next] == HIDDEN) {
            grid[next] = faces[next];
            on_reveal(next);
            if faces[next] == BLANK {
                stack.push(next);
            }
        } else {
            stack.pop();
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
