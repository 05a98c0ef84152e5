//! The plain form: `rows cols` on a line, then a line for each row.

use crate::error::{BadInput, Result, quote};
use crate::row::{Alphabet, MAX_SIDE, check_width};
use proconio::source::{Source, once::OnceSource};
use std::borrow::Cow;
use std::str::Lines;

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
    let mut reader = Reader(text.lines());
    let rows = reader.board(&Alphabet::new(cells))?;
    reader.finish()?;
    Ok(rows)
}

/// Hands proconio one line at a time: it forgets line ends, and would miss a ragged row.
pub(crate) struct Reader<'a>(pub Lines<'a>);

impl<'a> Reader<'a> {
    /// The next line that is not blank, or nothing at the end.
    pub fn line(&mut self) -> &'a str {
        let mut lines = self.0.by_ref().map(str::trim);
        lines.find(|line| !line.is_empty()).unwrap_or_default()
    }

    pub fn board(&mut self, alphabet: &Alphabet) -> Result<Vec<Row<'a>>> {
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

    pub fn finish(&mut self) -> Result<()> {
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

/// The two whole numbers on a line that holds nothing else.
pub(crate) fn pair(line: &str) -> Option<[i64; 2]> {
    let mut tokens = OnceSource::from(line);
    let mut number = || tokens.next_token()?.parse().ok();
    let pair = [number()?, number()?];
    tokens.is_empty().then_some(pair)
}
