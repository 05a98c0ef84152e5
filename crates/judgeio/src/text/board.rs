//! What a board may hold, whichever form it came in.

use crate::error::{BadInput, Result};
use itertools::Itertools;
use proconio::source::{Source, once::OnceSource};
use std::str::FromStr;
use std::sync::LazyLock;

/// A board as LeetCode passes it.
pub type Board = Vec<Vec<char>>;

/// A board in the plain form, with no final newline.
pub(crate) fn as_rows(board: &Board) -> String {
    board.iter().map(String::from_iter).join("\n")
}

/// The most rows or columns that a board may have.
pub(crate) const MAX_SIDE: usize = 5000;

/// Every visible ASCII symbol, for a board whose problem is not known.
pub(crate) static ANY_SYMBOL: LazyLock<Alphabet> =
    LazyLock::new(|| Alphabet::new(String::from_iter('!'..='~').leak()));

/// The ASCII symbols that a problem allows as cells.
#[derive(Clone)]
pub(crate) struct Alphabet<'a> {
    symbols: &'a str,
    allowed: [bool; 256],
}

impl<'a> Alphabet<'a> {
    pub fn new(symbols: &'a str) -> Self {
        let mut allowed = [false; 256];
        for byte in symbols.bytes().filter(u8::is_ascii) {
            allowed[usize::from(byte)] = true;
        }
        Self { symbols, allowed }
    }

    /// Whether `text` is nothing but cells. `fold` is faster here than `all`, which branches.
    pub fn spells(&self, text: &str) -> bool {
        let allowed = |byte: u8| self.allowed[usize::from(byte)];
        text.bytes().fold(true, |all, byte| all & allowed(byte))
    }

    /// The cells that `symbols` stand for in row number `row`; lower case stands for upper.
    pub fn cells(&self, row: usize, symbols: impl Iterator<Item = char>) -> Result<Vec<u8>> {
        let allowed = |symbol: &char| self.allowed.get(*symbol as usize) == Some(&true);
        let cell = |(col, symbol): (usize, char)| {
            let spellings = [symbol, symbol.to_ascii_uppercase()];
            match spellings.into_iter().find(allowed) {
                Some(cell) if col <= MAX_SIDE => Ok(cell as u8),
                Some(_) => Err(too_many(&format!("row {row}"), "cells")),
                None => Err(self.foreign(row, col, &symbol.to_string())),
            }
        };
        (1..).zip(symbols).map(cell).collect()
    }

    pub fn foreign(&self, row: usize, col: usize, found: &str) -> BadInput {
        let mut expected = format!("one of {}", self.symbols.chars().join(" "));
        if found == "0" && self.symbols.contains('O') {
            expected += " (the letter O, not the digit zero)";
        }
        BadInput::wrong(&format!("row {row}, column {col}"), found, &expected)
    }
}

pub(crate) fn too_many(whole: &str, parts: &str) -> BadInput {
    BadInput(format!(
        "{whole} has too many {parts}, expected at most {MAX_SIDE}"
    ))
}

pub(crate) fn check_width(row: usize, width: usize, expected: usize) -> Result<()> {
    if width == expected {
        return Ok(());
    }
    let cells = if width == 1 { "cell" } else { "cells" };
    Err(BadInput(format!(
        "row {row} has {width} {cells}, expected {expected}"
    )))
}

/// The two whole numbers on a line that holds nothing else, as `3 0` or `3,0`.
pub(crate) fn plain_pair<Number: FromStr>(line: &str) -> Option<[Number; 2]> {
    if let Some((first, second)) = line.split_once(',') {
        return Some([first.trim().parse().ok()?, second.trim().parse().ok()?]);
    }
    let mut tokens = OnceSource::from(line);
    let mut number = || tokens.next_token()?.parse().ok();
    let pair = [number()?, number()?];
    tokens.is_empty().then_some(pair)
}
