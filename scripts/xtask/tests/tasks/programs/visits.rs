//! LeetCode 529 by a flood that trusts its table of visits, and never asks if a cell is hidden.

use itertools::iproduct;

struct Solution;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (m, n) = (board.len(), board[0].len());
        let mut stack = vec![(click[0] as usize, click[1] as usize)];
        let mut visited = vec![vec![false; n]; m];
        while let Some((row, col)) = stack.pop() {
            if std::mem::replace(&mut visited[row][col], true) {
                continue;
            }
            let rows = row.saturating_sub(1)..m.min(row + 2);
            let around = iproduct!(rows, col.saturating_sub(1)..n.min(col + 2));
            let mines = around.clone().filter(|&(row, col)| board[row][col] == 'M');
            board[row][col] = match mines.count() {
                _ if board[row][col] == 'M' => 'X',
                0 => {
                    stack.extend(around);
                    'B'
                }
                count => char::from(b'0' + count as u8),
            };
        }
        board
    }
}

fn main() {
    judgeio::leetcode::call(Solution::update_board);
}
