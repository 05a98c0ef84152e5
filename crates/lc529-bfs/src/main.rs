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
use judgeio::{cli, leetcode};
use std::collections::VecDeque;

const MINE: u8 = b'M';
const EXPLODED: u8 = b'X';
const HIDDEN: u8 = b'E';
const BLANK: u8 = b'B';

/// Plays one click, and tells `on_reveal` of each cell that it reveals.
fn play(grid: &mut Grid, click: Cell, mut on_reveal: impl FnMut(Cell)) {
    let face = |mines: u8| if mines == 0 { BLANK } else { b'0' + mines };
    let faces = grid.map_counts(|cell| cell == MINE || cell == EXPLODED, face);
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

fn main() {
    let wants_order = cli::arguments(HELP, &["--order"]).is_some();
    leetcode::run("board", "MEBX12345678", |board, case| {
        let click = case.position("click")?;
        if !wants_order {
            return Ok(case.show(&Solution::update_board(board, click)));
        }
        let (mut grid, mut order) = (Grid::new(&board), Vec::new());
        let click = grid.cell(click[0] as usize, click[1] as usize);
        play(&mut grid, click, |cell| order.push(cell));
        case.show_order(&order, |row, col| grid.cell(row, col))
    });
}

const HELP: &str = r#"Usage: lc529-bfs [--order] < FILE
       lc529-dfs [--order] < FILE

Plays one click of Minesweeper and prints the board, in the form it came in.
M is a hidden mine, E hidden and empty, B a blank, 1-8 a count, X a revealed mine.
The click is a row and a column, counted from 0.
--order prints when each cell was revealed instead, and . if it was not.

LeetCode's form, one case or more:    Plain: rows cols, the rows, the click:
    [["E","E"],["E","M"]]                 2 2
    [0,0]                                 EE
                                          EM
                                          0 0"#;

#[cfg(test)]
mod tests;
