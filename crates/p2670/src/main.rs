//! Luogu P2670, 扫雷游戏 (NOIP 2015): <https://www.luogu.com.cn/problem/P2670>
//!
//! Each safe cell shows how many of its eight neighbours are mines; there is no
//! search. A row's numbers depend only on it and the rows above and below, so a
//! window of three rows slides down the field and prints as it goes.
//!
//! Time: O(rows × cols). Memory: O(cols) for the window.

use gridutil::count_neighbours;
use std::io::{self, BufWriter, ErrorKind, Write};

const MINE: u8 = b'*';

fn print_numbered(field: impl Iterator<Item = Vec<u8>>, out: &mut impl Write) -> io::Result<()> {
    let mut field = field.peekable();
    let outside = vec![0; field.peek().map_or(0, Vec::len)];
    let mut above = outside.clone();
    while let Some(row) = field.next() {
        let below = field.peek().unwrap_or(&outside);
        let mut line = count_neighbours([&above, &row, below], |cell| cell == MINE);
        for (shown, &cell) in line.iter_mut().zip(&row) {
            *shown = if cell == MINE { MINE } else { b'0' + *shown };
        }
        out.write_all(&line)?;
        out.write_all(b"\n")?;
        above = row;
    }
    out.flush()
}

fn main() {
    #[cfg(pasted)]
    let mut fields = {
        use proconio::{input, marker::Bytes, read_value};
        input! { rows: usize, _cols: usize }
        let field = (0..rows).map(|_| read_value!(Bytes));
        std::iter::once(field) // The judge sends only one.
    };
    // A person's file may hold several examples, and is checked before anything is printed.
    #[cfg(not(pasted))]
    let mut fields = judgeio::plain::boards(HELP, "*?.");

    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let printed = fields.try_for_each(|field| print_numbered(field, &mut out));
    if let Some(error) = printed.err().filter(|e| e.kind() != ErrorKind::BrokenPipe) {
        eprintln!("error: cannot write the answer: {error}");
        std::process::exit(1);
    }
}

#[cfg(not(pasted))]
const HELP: &str = "Usage: p2670 < FILE

Prints the minefield with each safe cell replaced by the number of mines around it.
The input is rows cols, then the rows: * is a mine, and ? or . is none.

    2 3
    ?*?    gives    2*1
    *??             *21";

#[cfg(test)]
mod tests;
