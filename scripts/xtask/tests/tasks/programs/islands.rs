//! LeetCode 200, Number of Islands.

use gridutil::Grid;
use itertools::iproduct;
use judgeio::leetcode;

struct Solution;

impl Solution {
    pub fn num_islands(grid: Vec<Vec<char>>) -> i32 {
        let (mut sea, mut islands) = (Grid::new(&grid), 0);
        for (row, col) in iproduct!(0..grid.len(), 0..grid[0].len()) {
            let mut stack = vec![sea.cell(row, col)];
            islands += i32::from(sea[stack[0]] == b'1');
            while let Some(cell) = stack.pop() {
                if sea[cell] == b'1' {
                    sea[cell] = b'0';
                    stack.extend(sea.neighbours4(cell));
                }
            }
        }
        islands
    }
}

fn main() {
    leetcode::run("grid", "01", |grid, _| Ok(Solution::num_islands(grid)));
}
