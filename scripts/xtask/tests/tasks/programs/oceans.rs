//! LeetCode 417, Pacific Atlantic Water Flow.

use gridutil::{Grid, Position};

/// The cells that drain to the ocean beside each `is_shore` cell.
fn draining(heights: &Grid<i32>, is_shore: impl Fn(Position) -> bool) -> Grid<bool> {
    let mut drains = heights.table(false);
    let mut stack = heights.edge();
    stack.retain(|&cell| is_shore(heights.position(cell)));
    while let Some(cell) = stack.pop() {
        if !drains[cell] {
            drains[cell] = true;
            let neighbours = heights.neighbours4(cell).into_iter();
            stack.extend(neighbours.filter(|&next| heights[next] >= heights[cell]));
        }
    }
    drains
}

struct Solution;

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let grid = Grid::from_rows(&heights, -1);
        let pacific = draining(&grid, |at| at.row == 0 || at.col == 0);
        let atlantic = draining(&grid, |at| {
            at.row + 1 == grid.rows() || at.col + 1 == grid.cols()
        });
        let both = grid.cells().filter(|&cell| pacific[cell] && atlantic[cell]);
        let places = both.map(|cell| grid.position(cell));
        places
            .map(|at| vec![at.row as i32, at.col as i32])
            .collect()
    }
}

fn main() {
    judgeio::leetcode::call(Solution::pacific_atlantic);
}
