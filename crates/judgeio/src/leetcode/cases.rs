//! Reads [`call`](super::call)'s cases argument by argument, and answers each in its own form.

use super::answers::Answers;
use super::value::{Usage, Value};
use crate::error::{BadInput, Result, quote};
use crate::text::board::{ANY_SYMBOL, Board, as_rows, plain_pair};
use crate::text::reader::Reader;
use std::any::{Any, TypeId};
use std::fmt::Write;

#[derive(Default)]
pub struct Cases<'a> {
    reader: Reader<'a>,
    /// Which case and which of its arguments are being read, counted from 1.
    pub(super) number: usize,
    argument: usize,
    usage: Usage,
    /// The height of this case's board, if it came in the plain form.
    plain_rows: Option<usize>,
    /// The name that each argument was first given.
    names: [Option<&'a str>; 8],
}

impl<'a> Cases<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut reader = Reader(text);
        reader.skip_commented_prose(false);
        Self {
            reader,
            ..Self::default()
        }
    }

    pub(super) fn is_finished(&mut self) -> bool {
        self.reader.is_finished()
    }

    pub(super) fn open(&mut self) {
        self.number += 1;
        (self.argument, self.usage, self.plain_rows) = Default::default();
        self.reader.open_example();
    }

    pub(super) fn argument<T: Value>(&mut self) -> Result<T> {
        self.argument += 1;
        if self.argument > 1 {
            self.reader.eat(',');
        }
        if self.reader.is_at_input_end() {
            // The example's input has ended, so this argument is missing.
            self.reader = Reader("");
        }
        let value = self.name().and_then(|()| {
            if let Some(part) = self.board_part::<T>()? {
                return Ok(*part.downcast().expect("`board_part` went by the type"));
            }
            T::read(&mut self.reader, &mut self.usage)
        });
        value.map_err(|error| self.blame(error))
    }

    /// Reads a board or a click that is not in LeetCode's form but in another that
    /// [`run`](super::run) takes, so that the two can share their cases.
    fn board_part<T: Value>(&mut self) -> Result<Option<Box<dyn Any>>> {
        let is_board = TypeId::of::<T>() == TypeId::of::<Board>();
        let is_click = TypeId::of::<T>() == TypeId::of::<Vec<i32>>() && self.plain_rows.is_some();
        let mut ahead = self.reader;
        if is_board && ahead.peek().is_some_and(|next| next.is_ascii_digit()) {
            let board = self.reader.plain_characters(&ANY_SYMBOL)?;
            self.plain_rows = Some(board.len());
            return Ok(Some(Box::new(board)));
        }
        if is_click && let Some(click) = plain_pair::<i32>(ahead.line()) {
            self.reader = ahead;
            return Ok(Some(Box::new(click.to_vec())));
        }
        if is_board && ahead.eat('[') && ahead.string().is_some_and(|row| row.chars().count() > 1) {
            let rows = Vec::<String>::read(&mut self.reader, &mut self.usage)?;
            let board: Board = rows.iter().map(|row| row.chars().collect()).collect();
            return Ok(Some(Box::new(board)));
        }
        Ok(None)
    }

    /// Skips any `name =`. If an argument changes its name, a case has too few or too many values.
    fn name(&mut self) -> Result<()> {
        let Some(name) = self.reader.name() else {
            return Ok(());
        };
        let index = self.argument - 1;
        match self.names[index] {
            Some(first) if first.eq_ignore_ascii_case(name) => {}
            Some(first) => return Err(BadInput::wrong("the name", name, &quote(first))),
            None if self.names.contains(&Some(name)) => {
                return Err(BadInput::wrong(
                    "the name",
                    name,
                    "that of the next argument",
                ));
            }
            None => self.names[index] = Some(name),
        }
        Ok(())
    }

    /// The next case must start on a new line, or else one argument too many would pass for it.
    pub(super) fn close(&mut self) -> Result<()> {
        let reader = &mut self.reader;
        let _ = reader.is_at_line_end() || reader.eat(',');
        if reader.is_at_line_end() || reader.heading().is_some() {
            // The next case may start with `expected:`, if that names the first argument.
            let is_first_name = self.names[0].is_some() && self.names[0] == reader.ahead().name();
            if !is_first_name || reader.is_at_input_end() {
                reader.close_example(self.plain_rows);
            }
            return Ok(());
        }
        let error = BadInput::wrong("what follows", reader.line(), "the end of the case");
        Err(self.blame(error))
    }

    pub(super) fn answer(&self, result: impl Value, answers: &mut Answers) -> Result<()> {
        let board = (&result as &dyn Any).downcast_ref::<Board>();
        let added = if let Some(flaw) = result.flaw() {
            Err(BadInput(format!(
                "case {}: the result {flaw}, expected a tree",
                self.number
            )))
        } else if let Some(board) = board.filter(|_| self.plain_rows.is_some()) {
            answers.add(|out| out.write_str(&as_rows(board)))
        } else {
            answers.add(|out| result.write(out))
        };
        result.dismantle();
        added
    }

    fn blame(&self, error: BadInput) -> BadInput {
        let (case, argument) = (self.number, self.argument);
        let name = self.names[argument - 1].map(|name| format!(" ({name:.30})"));
        let name = name.unwrap_or_default();
        BadInput(format!("case {case}, argument {argument}{name}: {error}"))
    }
}
