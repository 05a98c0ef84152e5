//! LeetCode 529, Minesweeper: <https://leetcode.com/problems/minesweeper/>
//!
//! One pass works out the face that every cell would show, a count or a blank.
//! A click on a blank then floods outwards, and the counts form its shore.
//!
//! Breadth-first: a queue of blanks spreads the flood ring by ring. A cell is
//! revealed before it joins the queue, so it can never join twice.
//!
//! Time and memory: O(rows × cols).

use gridutil::{Cell, Grid, cli, leetcode};

const MINE: u8 = b'M';
const EXPLODED: u8 = b'X';
const HIDDEN: u8 = b'E';
const BLANK: u8 = b'B';

fn reveal(grid: &mut Grid, click: Cell) {
    let face = |mines: u8| if mines == 0 { BLANK } else { b'0' + mines };
    let faces = grid.map_counts(|cell| cell == MINE || cell == EXPLODED, face);
    grid[click] = faces[click];
    if faces[click] != BLANK {
        return;
    }

    // The queue is `queue[head..tail]`. With a slot for every cell it never has
    // to grow or wrap around, which makes it faster than a `VecDeque`.
    let mut queue = vec![click; grid.size()];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let cell = queue[head];
        head += 1;
        let around = grid.neighbours8(cell); // Indexed, so that the loop is unrolled.
        for neighbour in (0..8).map(|turn| around[turn]) {
            if grid[neighbour] == HIDDEN {
                #[cfg(test)]
                tests::record(neighbour);
                grid[neighbour] = faces[neighbour];
                if faces[neighbour] == BLANK {
                    queue[tail] = neighbour;
                    tail += 1;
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
        match grid[click] {
            MINE => grid[click] = EXPLODED,
            HIDDEN => reveal(&mut grid, click),
            _ => {}
        }
        grid.copy_to(&mut board);
        board
    }
}

fn main() {
    cli::arguments(HELP, &[]);
    leetcode::run("board", "MEBX12345678", |board, case| {
        let click = case.position("click")?;
        Ok(case.show(&Solution::update_board(board, click)))
    });
}

const HELP: &str = r#"Usage: lc529-bfs < FILE

Plays one click of Minesweeper and prints the board, in the form it came in.
M is a hidden mine, E hidden and empty, B a blank, 1-8 a count, X a revealed mine.
The click is a row and a column, counted from 0.

LeetCode's form, one case or more:    Plain: rows cols, the rows, the click:
    [["E","E"],["E","M"]]                 2 2
    [0,0]                                 EE
                                          EM
                                          0 0"#;

#[cfg(test)]
mod tests;
