//! Luogu P2670, 扫雷游戏 (NOIP 2015): <https://www.luogu.com.cn/problem/P2670>
//!
//! Each safe cell shows how many of its eight neighbours are mines; there is no
//! search. A row's numbers depend only on it and the rows above and below, so a
//! window of three rows slides down the field and prints as it goes.
//!
//! Time: O(rows × cols). Memory: O(cols) for the window.

use gridutil::count_neighbours;
use itertools::Itertools;
use std::io::{Result, Write};

const MINE: u8 = b'*';

fn solve(field: impl Iterator<Item = Vec<u8>>, cols: usize, out: &mut dyn Write) -> Result<()> {
    // A row with no mines stands above the field, and another below it.
    let outside = || [vec![0; cols]].into_iter();
    for (above, row, below) in outside().chain(field).chain(outside()).tuple_windows() {
        // `..cols` drops the Ctrl-Z that may end a DOS file.
        let mut line = count_neighbours([&above, &row[..cols], &below], |byte| byte == MINE);
        for (shown, byte) in line.iter_mut().zip(row) {
            *shown = if byte == MINE { MINE } else { b'0' + *shown };
        }
        out.write_all(&line)?;
        writeln!(out)?;
    }
    Ok(())
}

#[cfg(pasted)]
fn main() -> Result<()> {
    use proconio::{input, marker::Bytes, read_value};
    use std::io::{BufWriter, stdout};

    input! { rows: usize, cols: usize }
    let field = (0..rows).map(|_| read_value!(Bytes));
    solve(field, cols, &mut BufWriter::new(stdout()))
}

#[cfg(not(pasted))]
mod local;

#[cfg(not(pasted))]
fn main() {
    local::main();
}

#[cfg(test)]
mod tests;
