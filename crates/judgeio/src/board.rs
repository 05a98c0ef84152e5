//! LeetCode's form: JSON values, each after an optional label such as `Input: board =`.

use crate::error::{BadInput, Result, quote};
use crate::row::{Alphabet, Board, MAX_SIDE, check_width, too_many};
use itertools::Itertools;

/// Holds the text that is still to be read.
pub(crate) struct Reader<'a>(pub &'a str);

impl<'a> Reader<'a> {
    /// Reads the argument called `name`: a list of rows, each a list of cells or one string.
    pub fn board(&mut self, name: &str, alphabet: &Alphabet) -> Result<Board> {
        for label in ["input", "输入", name] {
            self.skip_label(label);
        }
        if !self.eat('[') {
            return Err(BadInput::wrong(
                &format!("the {name}"),
                self.0,
                "a list of rows in `[` and `]`",
            ));
        }
        let mut board = Board::new();
        while !self.eat(']') {
            let row = board.len() + 1;
            if row > MAX_SIDE {
                return Err(too_many(&format!("the {name}"), "rows"));
            }
            let cells = alphabet.cells(row, self.row(row, alphabet)?.chars())?;
            check_width(
                row,
                cells.len(),
                board.first().map_or(cells.len(), Vec::len),
            )?;
            if cells.is_empty() {
                return Err(BadInput(format!(
                    "row {row} has no cells, expected at least 1"
                )));
            }
            board.push(cells.into_iter().map(char::from).collect());
            self.end_item("after", row)?;
        }
        self.eat(',');
        Ok(board)
    }

    fn row(&mut self, row: usize, alphabet: &Alphabet) -> Result<String> {
        if let Some(symbols) = self.string() {
            return Ok(symbols.replace(' ', ""));
        }
        if !self.eat('[') {
            return Err(self.unexpected("at", row, "`[` or a string of cells"));
        }
        let (mut symbols, mut col) = (String::new(), 0);
        // One cell too many is enough for the row to be refused.
        while col <= MAX_SIDE && !self.eat(']') {
            col += 1;
            match self.string() {
                Some(cell) if cell.chars().count() == 1 => symbols += cell,
                Some(cell) => return Err(alphabet.foreign(row, col, cell)),
                None => return Err(self.unexpected("in", row, "a cell in quotes")),
            }
            self.end_item("in", row)?;
        }
        Ok(symbols)
    }

    /// The argument called `name` as it was typed: up to its `]`, or failing that all the rest.
    pub fn flat_list(&mut self, name: &str) -> &'a str {
        self.skip_label(name);
        let list = self.0.split_inclusive(']').next().unwrap_or_default();
        self.0 = &self.0[list.len()..];
        self.eat(',');
        list.trim()
    }

    pub fn is_finished(&self) -> bool {
        self.0.trim_start().is_empty()
    }

    fn skip_label(&mut self, label: &str) {
        if let Some((word, rest)) = self.0.trim_start().split_at_checked(label.len())
            && word.eq_ignore_ascii_case(label)
        {
            self.0 = rest;
            let _ = self.eat(':') || self.eat('=');
        }
    }

    /// Skips blanks, and then `mark` if it is next.
    fn eat(&mut self, mark: char) -> bool {
        self.0 = self.0.trim_ascii_start();
        self.0
            .strip_prefix(mark)
            .map(|rest| self.0 = rest)
            .is_some()
    }

    fn string(&mut self) -> Option<&'a str> {
        let inside = self.0.trim_ascii_start().strip_prefix('"')?;
        let len = inside.bytes().position(|byte| byte == b'"')?;
        self.0 = &inside[len + 1..];
        Some(&inside[..len])
    }

    fn end_item(&mut self, relation: &str, row: usize) -> Result<()> {
        if self.eat(',') || self.0.starts_with(']') {
            return Ok(());
        }
        Err(self.unexpected(relation, row, "`,` or `]`"))
    }

    fn unexpected(&self, relation: &str, row: usize, expected: &str) -> BadInput {
        let fault = match self.0.chars().next() {
            None => "is cut short".to_string(),
            Some('"') if !self.0[1..].contains('"') => "is cut short".to_string(),
            Some('[') if relation == "in" => "is nested too deep".to_string(),
            Some(_) => format!("has {}", quote(self.0)),
        };
        BadInput(format!(
            "the JSON {fault} {relation} row {row}, expected {expected}"
        ))
    }
}

/// The two whole numbers of a list such as `[3,0]`.
pub(crate) fn pair(list: &str) -> Option<[i64; 2]> {
    let items = list.strip_prefix('[')?.strip_suffix(']')?.trim_end();
    let items = items.strip_suffix(',').unwrap_or(items).split(',');
    let [row, col] = items.map(|item| item.trim().parse().ok()).collect_array()?;
    Some([row?, col?])
}

/// One line of compact JSON, as LeetCode prints it.
pub(crate) fn show(board: &Board) -> String {
    let mut json = String::from("[");
    for row in board {
        json.push('[');
        json.extend(row.iter().flat_map(|&cell| ['"', cell, '"', ',']));
        json.truncate(json.trim_end_matches(',').len());
        json.push_str("],");
    }
    json.truncate(json.trim_end_matches(',').len());
    json + "]"
}
