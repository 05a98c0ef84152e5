//! Stands in for LeetCode's own `main`: reads cases in JSON or in the plain form, and answers
//! in the form of the question.

use crate::error::{BadInput, Result, quote};
use crate::row::Alphabet;
use crate::{cli, json, plain};
use itertools::Itertools;
use std::fmt::Display;

pub use crate::row::Board;

/// The rest of a case whose board has been read.
pub struct Case<'a, 'text> {
    form: &'a mut Form<'text>,
    rows: usize,
    cols: usize,
}

enum Form<'text> {
    Json(json::Reader<'text>),
    Plain(plain::Reader<'text>),
}

/// Prints the [`answers`] to stdin. If any case is bad, it prints none and exits.
pub fn run<A: Display>(name: &str, cells: &str, solve: impl FnMut(Board, &mut Case) -> Result<A>) {
    let answers =
        answers(&cli::read(), name, cells, solve).unwrap_or_else(|error| cli::fail(error));
    cli::write(|out| out.write_all(answers.as_bytes()));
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
    let is_json = !text.starts_with(|c: char| c.is_ascii_digit()) && text.contains('[');
    let mut form = match is_json {
        true => Form::Json(json::Reader(text)),
        false => Form::Plain(plain::Reader(text.lines())),
    };
    let (alphabet, mut answers) = (Alphabet::new(cells), String::new());
    for number in 1.. {
        let answer = form.board(name, &alphabet).and_then(|board| {
            let (form, rows, cols) = (&mut form, board.len(), board.first().map_or(0, Vec::len));
            solve(board, &mut Case { form, rows, cols })
        });
        match answer {
            Ok(answer) => answers += &format!("{answer}\n"),
            Err(error) if number == 1 => return Err(error),
            Err(error) => return Err(BadInput(format!("case {number}: {error}"))),
        }
        match &mut form {
            Form::Json(reader) if reader.is_finished() => break,
            Form::Json(_) => {}
            Form::Plain(reader) => return reader.finish().map(|()| answers),
        }
    }
    Ok(answers)
}

impl Form<'_> {
    fn board(&mut self, name: &str, alphabet: &Alphabet) -> Result<Board> {
        let widen = |row: &plain::Row| row.iter().copied().map(char::from).collect();
        match self {
            Form::Json(reader) => reader.board(name, alphabet),
            Form::Plain(reader) => Ok(reader.board(alphabet)?.iter().map(widen).collect()),
        }
    }
}

impl Case<'_, '_> {
    /// Reads the argument called `name`: a row and a column on the board, counted from 0.
    pub fn position(&mut self, name: &str) -> Result<Vec<i32>> {
        let (typed, pair, shape) = match self.form {
            Form::Json(reader) => {
                let list = reader.flat_list(name);
                (list, json::pair(list), "`[row,col]`, counted from 0")
            }
            Form::Plain(reader) => {
                let line = reader.line();
                (line, plain::pair(line), "`row col`, counted from 0")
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
            Form::Json(_) => json::show(board),
            Form::Plain(_) => board.iter().map(String::from_iter).join("\n"),
        }
    }
}
