//! LeetCode 130 as it is often written, with a loop for each edge.

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (m, n) = (board.len(), board[0].len());
        if m < 3 || n < 3 {
            return;
        }
        let mut stack = Vec::new();
        stack.extend((0..n).map(|col| (0, col)));
        stack.extend((0..n).map(|col| (m - 1, col)));
        stack.extend((0..m).map(|row| (row, 0)));
        stack.extend((0..m).map(|row| (row, n - 1)));
        while let Some((row, col)) = stack.pop() {
            if row < m && col < n && board[row][col] == 'O' {
                board[row][col] = 'S';
                stack.extend([(row.wrapping_sub(1), col), (row + 1, col)]);
                stack.extend([(row, col.wrapping_sub(1)), (row, col + 1)]);
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}

fn main() {
    judgeio::leetcode::call(|mut board| {
        Solution::solve(&mut board);
        board
    });
}
