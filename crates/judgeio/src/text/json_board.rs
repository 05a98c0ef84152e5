//! A board and a click in LeetCode's form, each after an optional label such as `board =`.

use crate::error::{BadInput, Result, quote};
use crate::text::board::{Alphabet, Board, MAX_SIDE, check_width, too_many};
use crate::text::reader::Reader;
use itertools::Itertools;
use std::borrow::Cow;

impl<'a> Reader<'a> {
    /// Reads the argument called `name`: a list of rows, each a list of cells or one string.
    pub(crate) fn json_board(&mut self, name: &str, alphabet: &Alphabet) -> Result<Board> {
        for label in ["input", "输入", name] {
            self.skip_label(label);
        }
        if self.is_at_loose_rows() {
            return Err(BadInput(format!(
                "the {name} lacks its outer brackets, expected `[` and `]` around all its rows"
            )));
        }
        if !self.eat('[') {
            let expected = "a list of rows in `[` and `]`";
            return Err(BadInput::wrong(&format!("the {name}"), self.0, expected));
        }
        let mut board = Board::new();
        while !self.eat(']') {
            let row = board.len() + 1;
            if row > MAX_SIDE {
                return Err(too_many(&format!("the {name}"), "rows"));
            }
            let cells = alphabet.cells(row, self.row(row, alphabet)?.chars())?;
            let width = board.first().map_or(cells.len(), Vec::len);
            check_width(row, cells.len(), width)?;
            if cells.is_empty() {
                return Err(BadInput(format!(
                    "row {row} has no cells, expected at least 1"
                )));
            }
            board.push(cells.into_iter().map(char::from).collect());
            if !self.end_item() {
                return Err(self.unexpected("after", row, "`,` or `]`"));
            }
        }
        self.eat(',');
        Ok(board)
    }

    /// Whether rows stand here without their outer brackets, as in `["X","O"],["O","X"]`.
    /// One such list alone is a board of one column, whose rows are the strings `X` and `O`.
    fn is_at_loose_rows(mut self) -> bool {
        let Some(width) = self.count_cells() else {
            return false;
        };
        let has_comma = self.eat(',');
        let next = self.count_cells();
        next.is_some_and(|next| has_comma || next == width && width > 1)
    }

    /// The length of the next list, if it holds strings of one symbol and nothing else.
    fn count_cells(&mut self) -> Option<usize> {
        self.eat('[').then_some(())?;
        let mut count = 0;
        while count == 0 || !self.eat(']') {
            self.string()?.chars().exactly_one().ok()?;
            self.eat(',');
            count += 1;
        }
        Some(count)
    }

    fn row(&mut self, row: usize, alphabet: &Alphabet) -> Result<String> {
        if let Some(symbols) = self.quoted() {
            return Ok(symbols.replace(' ', ""));
        }
        if !self.eat('[') {
            return Err(self.unexpected("at", row, "`[` or a string of cells"));
        }
        let (mut symbols, mut col) = (String::new(), 0);
        // One cell too many is enough for the row to be refused.
        while col <= MAX_SIDE && !self.eat(']') {
            col += 1;
            match self.quoted() {
                Some(cell) if cell.chars().count() == 1 => symbols += &cell,
                Some(cell) => return Err(alphabet.foreign(row, col, &cell)),
                None => return Err(self.unexpected("in", row, "a cell in quotes")),
            }
            if !self.end_item() {
                return Err(self.unexpected("in", row, "`,` or `]`"));
            }
        }
        Ok(symbols)
    }

    /// A string. One that is not valid JSON, such as `"X\q"`, is taken as typed, so that the error
    /// can name its bad cell.
    fn quoted(&mut self) -> Option<Cow<'a, str>> {
        self.string().or_else(|| {
            let inside;
            (inside, self.0) = self.0.strip_prefix('"')?.split_once('"')?;
            Some(inside.into())
        })
    }

    /// The argument called `name` as it was typed: up to its `]`, or failing that all the rest.
    pub(crate) fn flat_list(&mut self, name: &str) -> &'a str {
        self.skip_label(name);
        let list = self.0.split_inclusive(']').next().unwrap_or_default();
        self.0 = &self.0[list.len()..];
        self.eat(',');
        list.trim()
    }

    fn skip_label(&mut self, label: &str) {
        let _ = self.eat_keyword(label) && (self.eat(':') || self.eat('='));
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
