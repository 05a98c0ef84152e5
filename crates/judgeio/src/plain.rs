//! Boards in the plain form: `rows cols` on a line, then a line for each row.

use crate::cli;
use crate::text::plain_board::read_each;

/// The whole of a local `main`'s reading: the rows of each board of `cells` in stdin, where
/// examples may follow one another under their titles. It exits on `--help`, or if any is bad.
pub fn boards(help: &str, cells: &str) -> impl Iterator<Item = impl Iterator<Item = Vec<u8>>> {
    cli::arguments(help, &[]);
    let text = cli::read().leak();
    let boards = read_each(text, cells).unwrap_or_else(|error| cli::fail(error));
    boards.map(|rows| rows.into_iter().map(Vec::from))
}
