//! The plain form: `rows cols` on a line, then a line for each row.

use crate::error::{BadInput, Result, quote};
use crate::text::board::{Alphabet, Board, MAX_SIDE, check_width, plain_pair};
use crate::text::reader::Reader;
use proconio::source::{Source, once::OnceSource};
use std::borrow::Cow;
use std::iter;

/// The cells of one row, borrowed from the text unless they needed respelling.
pub(crate) type Row<'a> = Cow<'a, [u8]>;

/// The rows of each board of `cells` in `text`, unless any is bad.
pub(crate) fn read_each<'a>(
    text: &'a str,
    cells: &str,
) -> Result<impl Iterator<Item = Vec<Row<'a>>>> {
    let (mut reader, alphabet, mut number) = (Reader(text), Alphabet::new(cells), 0);
    reader.skip_commented_prose(false);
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
        let Some(size) = plain_pair(line).filter(|size| size.iter().all(fits)) else {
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
        self.close_example(Some(rows));
        let mut next = *self;
        if next.open_example() && !next.is_finished() {
            *self = next;
            return Ok(());
        }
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
