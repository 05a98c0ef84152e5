//! Runs a closure on cases that start with a board of known cells.

mod order;

use super::answers::{Answers, naming_panics, print};
use crate::cli;
use crate::error::{BadInput, Result, quote};
use crate::leetcode::value::Value;
use crate::text::board::{Alphabet, Board, as_rows, plain_pair};
use crate::text::json_board;
use crate::text::reader::Reader;
use std::fmt::{Display, Write};

/// The rest of a case whose board has been read.
pub struct Case<'a, 'text> {
    reader: &'a mut Reader<'text>,
    form: Form,
    rows: usize,
    cols: usize,
    /// The length of the answers before this one.
    printed: usize,
}

#[derive(Clone, Copy)]
enum Form {
    Json,
    Plain,
}

/// Prints the [`answers`] to the cases in stdin. If any case is bad, it prints none and exits.
pub fn run<A: Display>(name: &str, cells: &str, solve: impl FnMut(Board, &mut Case) -> Result<A>) {
    print(|| answers(&cli::read(), name, cells, solve));
}

/// What `solve` answers to each case in `text`. A case starts with a board of `cells`, which
/// the statement calls `name`.
///
/// ```
/// let text = r#"board = [["X","O"]], click = [0,1]"#;
/// let answers = judgeio::leetcode::answers(text, "board", "XO", |mut board, case| {
///     let click = case.position("click")?;
///     board[click[0] as usize][click[1] as usize] = 'X';
///     Ok(case.show(&board))
/// });
/// assert_eq!(answers.unwrap(), "[[\"X\",\"X\"]]\n");
/// ```
pub fn answers<A: Display>(
    text: &str,
    name: &str,
    cells: &str,
    mut solve: impl FnMut(Board, &mut Case) -> Result<A>,
) -> Result<String> {
    let (mut reader, alphabet) = (Reader(text), Alphabet::new(cells));
    reader.skip_commented_prose(false);
    reader.open_example();
    let is_json = reader.peek().is_some_and(|first| !first.is_ascii_digit()) && text.contains('[');
    let form = if is_json { Form::Json } else { Form::Plain };
    let mut answers = Answers::default();
    let mut answer_case = |reader: &mut Reader, number: usize| {
        let board = form.board(reader, name, &alphabet)?;
        let rows = board.len();
        let mut case = Case {
            reader,
            form,
            rows,
            cols: board.first().map_or(0, Vec::len),
            printed: answers.0.len(),
        };
        let answer = naming_panics(number, || solve(board, &mut case))?;
        answers.add(|out| write!(out, "{answer}"))?;
        match form {
            Form::Json => _ = reader.close_example(None),
            Form::Plain => reader.end_plain_case(rows)?,
        }
        Ok::<(), BadInput>(())
    };
    for number in 1.. {
        answer_case(&mut reader, number).map_err(|error| error.in_case(number))?;
        if reader.is_finished() {
            break;
        }
        reader.open_example();
    }
    Ok(answers.0)
}

impl Form {
    fn board(self, reader: &mut Reader, name: &str, alphabet: &Alphabet) -> Result<Board> {
        match self {
            Form::Json => reader.json_board(name, alphabet),
            Form::Plain => reader.plain_characters(alphabet),
        }
    }
}

impl Case<'_, '_> {
    /// Reads the argument called `name`: a row and a column on the board, counted from 0.
    pub fn position(&mut self, name: &str) -> Result<Vec<i32>> {
        let (typed, pair, shape) = match self.form {
            Form::Json => {
                let list = self.reader.flat_list(name);
                (list, json_board::pair(list), "`[row,col]`, counted from 0")
            }
            Form::Plain => {
                let line = self.reader.line();
                (line, plain_pair(line), "`row col`, counted from 0")
            }
        };
        let [row, col] =
            pair.ok_or_else(|| BadInput::wrong(&format!("the {name}"), typed, shape))?;
        let (rows, cols) = (self.rows as i64, self.cols as i64);
        if (0..rows).contains(&row) && (0..cols).contains(&col) {
            return Ok(vec![row as i32, col as i32]);
        }
        let expected = match rows {
            0 => "a board with a cell".to_string(),
            _ => format!(
                "a row from 0 to {} and a column from 0 to {}",
                rows - 1,
                cols - 1
            ),
        };
        Err(BadInput(format!(
            "the {name} {} is off the board, expected {expected}",
            quote(typed)
        )))
    }

    /// Writes `board` in the form that the case came in.
    pub fn show(&self, board: &Board) -> String {
        match self.form {
            Form::Json => {
                let mut json = String::with_capacity(self.rows * (4 * self.cols + 2) + 2);
                // Writing to a `String` cannot fail.
                let _ = board.write(&mut json);
                json
            }
            Form::Plain => as_rows(board),
        }
    }
}
