//! The flags, the help and the reading of cases, which only a local run needs.

use crate::{Solution, capture, flood_breadth_first, flood_depth_first};
use gridutil::Grid;
use judgeio::leetcode::Board;
use judgeio::{cli, leetcode};

pub fn main() {
    let [search, picture] = cli::choices(HELP, [&["--bfs", "--dfs"], &["--order"]]);
    let is_depth_first = search == Some("--dfs");
    leetcode::run("board", "XO", |mut board, case| {
        if picture.is_some() {
            let (mut grid, mut order) = (Grid::new(&board), Vec::new());
            match is_depth_first {
                true => flood_depth_first(&mut grid, |cell| order.push(cell)),
                false => flood_breadth_first(&mut grid, |cell| order.push(cell)),
            }
            return case.show_order(&order, |row, col| grid.cell(row, col));
        }
        match is_depth_first {
            true => solve_depth_first(&mut board),
            false => Solution::solve(&mut board),
        }
        Ok(case.show(&board))
    });
}

pub fn solve_depth_first(board: &mut Board) {
    let mut grid = Grid::new(board);
    flood_depth_first(&mut grid, |_| {});
    capture(grid).copy_to(board);
}

const HELP: &str = r#"Usage: lc130 [--bfs | --dfs] [--order] < FILE

Turns every O that is not joined to the edge into X and prints the board, in the
form it came in. --bfs floods breadth-first (the default), --dfs depth-first.
--order prints when each cell was marked instead, and . if it was not.

LeetCode's form, one case or more:    Plain: rows cols, then the rows:
    [["X","X","X"],["X","O","X"]]         2 3
                                          XXX
                                          XOX"#;
