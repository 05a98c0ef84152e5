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
use std::iter::once;

const MINE: u8 = b'*';

fn solve(field: impl Iterator<Item = Vec<u8>>, cols: usize, out: &mut dyn Write) -> Result<()> {
    // A row with no mines stands above the field, and another below it.
    let outside = || once(vec![b'?'; cols]);
    for (above, row, below) in outside().chain(field).chain(outside()).tuple_windows() {
        let mut line = count_neighbours([&above, &row, &below], |byte| byte == MINE);
        for (shown, byte) in line.iter_mut().zip(row) {
            *shown = if byte == MINE { MINE } else { b'0' + *shown };
        }
        out.write_all(&line)?;
        writeln!(out)?;
    }
    Ok(())
}

// `cargo run` gets the `main` in local.rs, which checks its input, and the judge
// gets the one below: `pasted` holds only in the text that scripts/paste.sh prints.
#[cfg(not(pasted))]
mod local;
#[cfg(not(pasted))]
use local::main;

#[cfg(pasted)]
fn main() -> Result<()> {
    use proconio::{input, marker::Bytes, read_value};
    use std::io::{BufWriter, stdout};

    input! { rows: usize, cols: usize }
    // A judge's file may have a stray byte after its last row.
    let field = (0..rows).map(|_| read_value!(Bytes)[..cols].to_vec());
    solve(field, cols, &mut BufWriter::new(stdout()))
}

#[cfg(test)]
mod tests;
