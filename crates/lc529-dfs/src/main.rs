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
use judgeio::{cli, leetcode};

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
