//! The flags, the help and the reading of cases, which only a local run needs.

use crate::{Solution, play};
use gridutil::Grid;
use judgeio::{cli, leetcode};

pub fn main() {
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
