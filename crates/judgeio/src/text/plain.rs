//! The plain form: `rows cols` on a line, then a line for each row.

use crate::cli;
use crate::error::{BadInput, Result, quote};
use crate::text::board::{Alphabet, Board, MAX_SIDE, check_width};
use crate::text::reader::Reader;
use proconio::source::{Source, once::OnceSource};
use std::borrow::Cow;
use std::iter;
use std::str::FromStr;

/// The cells of one row, borrowed from the text unless they needed respelling.
pub type Row<'a> = Cow<'a, [u8]>;

/// Reads a text that holds one board of `cells` and nothing else.
///
/// ```
/// # use judgeio::plain;
/// assert_eq!(plain::read("2 2\nXO\no x", "XO").unwrap(), [&b"XO"[..], b"OX"]);
///
/// let error = plain::read("2 3\nXOX\nOX", "XO").unwrap_err();
/// assert_eq!(error.to_string(), "row 2 has 2 cells, expected 3");
/// ```
pub fn read<'a>(text: &'a str, cells: &str) -> Result<Vec<Row<'a>>> {
    let mut reader = Reader(text);
    reader.open_example();
    let rows = reader.plain_board(&Alphabet::new(cells))?;
    reader.close_example(rows.len());
    reader.finish().map(|()| rows)
}

/// The whole of a local `main`'s reading: the rows of each board of `cells` in stdin, where
/// examples may follow one another under their titles. It exits on `--help`, or if any is bad.
pub fn boards(help: &str, cells: &str) -> impl Iterator<Item = impl Iterator<Item = Vec<u8>>> {
    cli::arguments(help, &[]);
    let text = cli::read().leak();
    cli::check_stdout();
    let boards = read_each(text, cells).unwrap_or_else(|error| cli::fail(error));
    boards.map(|rows| rows.into_iter().map(Vec::from))
}

fn read_each<'a>(text: &'a str, cells: &str) -> Result<impl Iterator<Item = Vec<Row<'a>>>> {
    let (mut reader, alphabet, mut number) = (Reader(text), Alphabet::new(cells), 0);
    reader.open_example();
    let next_board = move || {
        number += 1;
        (number == 1 || !reader.is_finished()).then(|| {
            let rows = reader.plain_board(&alphabet);
            let rows = rows.and_then(|rows| reader.end_plain_case(rows.len()).map(|()| rows));
            rows.map_err(|error| error.in_case(number))
        })
    };
    // Each board after the first is read once to check it and again to use it. Keeping millions
    // of small boards would take too much memory.
    let mut boards = iter::from_fn(next_board);
    let first = boards.next().transpose()?;
    boards.clone().try_for_each(|board| board.map(drop))?;
    Ok(first.into_iter().chain(boards.flatten()))
}

impl<'a> Reader<'a> {
    /// proconio gets one line at a time, since it ignores line ends and would miss a ragged row.
    pub(crate) fn plain_board(&mut self, alphabet: &Alphabet) -> Result<Vec<Row<'a>>> {
        let line = self.line();
        let fits = |side: &i64| (1..=MAX_SIDE as i64).contains(side);
        let Some(size) = pair(line).filter(|size| size.iter().all(fits)) else {
            let expected = format!("`rows cols`, two numbers from 1 to {MAX_SIDE}");
            return Err(BadInput::wrong("the size", line, &expected));
        };
        let [rows, cols] = size.map(|side| side as usize);
        let read_row = |row: usize| {
            let cells = match self.line() {
                "" => Err(BadInput(format!(
                    "row {row} is missing, expected {rows} in all"
                )))?,
                line => cells(row, line, alphabet)?,
            };
            check_width(row, cells.len(), cols).map(|()| cells)
        };
        (1..=rows).map(read_row).collect()
    }

    pub(crate) fn plain_characters(&mut self, alphabet: &Alphabet) -> Result<Board> {
        let widen = |row: &Row| row.iter().copied().map(char::from).collect();
        Ok(self.plain_board(alphabet)?.iter().map(widen).collect())
    }

    /// Only a title or `Input:` starts another case; anything else may be a row too many.
    pub(crate) fn end_plain_case(&mut self, rows: usize) -> Result<()> {
        self.close_example(rows);
        let mut next = *self;
        if next.open_example() && !next.is_finished() {
            *self = next;
            return Ok(());
        }
        self.finish()
    }

    fn finish(&mut self) -> Result<()> {
        match self.line() {
            "" => Ok(()),
            line => Err(BadInput(format!(
                "{} is left over after the board, expected the end of the input",
                quote(line)
            ))),
        }
    }
}

fn cells<'a>(row: usize, line: &'a str, alphabet: &Alphabet) -> Result<Row<'a>> {
    if alphabet.spells(line) {
        return Ok(Cow::Borrowed(line.as_bytes()));
    }
    let (mut tokens, mut symbols) = (OnceSource::from(line), String::new());
    while let Some(token) = tokens.next_token() {
        symbols += token;
    }
    alphabet.cells(row, symbols.chars()).map(Cow::Owned)
}

/// The two whole numbers on a line that holds nothing else, as `3 0` or `3,0`.
pub(crate) fn pair<Number: FromStr>(line: &str) -> Option<[Number; 2]> {
    if let Some((first, second)) = line.split_once(',') {
        return Some([first.trim().parse().ok()?, second.trim().parse().ok()?]);
    }
    let mut tokens = OnceSource::from(line);
    let mut number = || tokens.next_token()?.parse().ok();
    let pair = [number()?, number()?];
    tokens.is_empty().then_some(pair)
}
