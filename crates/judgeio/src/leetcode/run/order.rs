//! The picture that `--order` prints: when a search reached each cell.

use super::Case;
use crate::error::{BadInput, Result};
use std::fmt::Write;

/// Enough for one board of the largest size. Drawing takes more memory than answering, so this
/// limit is lower than the one on answers.
const MAX_PICTURES_MIB: usize = 256;

impl Case<'_, '_> {
    /// Draws each cell's turn in `order`, from 1, or `.` if it has none. `cell` turns a row and
    /// a column into the number that `order` uses. An empty line stands between two pictures.
    ///
    /// ```
    /// let picture = judgeio::leetcode::answers("1 3\nOXO", "board", "XO", |_, case| {
    ///     case.show_order(&[2, 0], |_, col| col as u32)
    /// });
    /// assert_eq!(picture.unwrap(), "2 . 1\n");
    /// ```
    pub fn show_order(&self, order: &[u32], cell: impl Fn(usize, usize) -> u32) -> Result<String> {
        let width = order.len().to_string().len();
        let len = self.rows * self.cols * (width + 1);
        if self.printed + len > MAX_PICTURES_MIB << 20 {
            return Err(BadInput(format!(
                "the pictures are too large, expected at most {MAX_PICTURES_MIB} MiB in all"
            )));
        }
        let mut turns = vec![0_u32; order.iter().max().map_or(0, |&last| last as usize + 1)];
        for (turn, &reached) in (1..).zip(order) {
            turns[reached as usize] = turn;
        }
        let mut picture = String::with_capacity(len);
        for row in 0..self.rows {
            if row > 0 || self.printed > 0 {
                picture.push('\n');
            }
            for col in 0..self.cols {
                let width = width + usize::from(col > 0);
                // Writing to a `String` cannot fail.
                let _ = match turns.get(cell(row, col) as usize) {
                    None | Some(0) => write!(picture, "{:>width$}", '.'),
                    Some(turn) => write!(picture, "{turn:>width$}"),
                };
            }
        }
        Ok(picture)
    }
}
