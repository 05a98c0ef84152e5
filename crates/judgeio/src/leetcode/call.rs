//! Runs a method of any plain signature on the cases in stdin.

use crate::cli;
use crate::error::{BadInput, Result, quote};
use crate::leetcode::value::Value;
use crate::streams::answers::Answers;
use crate::text::clean;
use crate::text::reader::Reader;

const HELP: &str = "Usage: cargo run -p CRATE < FILE

Reads one JSON value per argument, case after case, and prints a line for each case.

As in LeetCode's test-case box:    As in its statements:
    [2,7,11,15]                        Input: nums = [2,7,11,15], target = 9
    9";

/// The whole of a local `main`: calls `method` on each case in stdin, and prints its results as
/// LeetCode does. If any case is bad, it prints none and exits.
///
/// ```no_run
/// # struct Solution;
/// # impl Solution {
/// #     fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> { nums }
/// #     fn rotate(nums: &mut Vec<i32>, k: i32) {}
/// # }
/// judgeio::leetcode::call(Solution::two_sum);
///
/// // A method that answers in place goes through a closure that returns the argument.
/// judgeio::leetcode::call(|mut nums, k| {
///     Solution::rotate(&mut nums, k);
///     nums
/// });
/// ```
pub fn call<Parameters>(method: impl Method<Parameters, Output: Value>) {
    cli::arguments(HELP, &[]);
    cli::print(clean::as_typed(cli::read_bytes()).and_then(|text| results(&text, method)));
}

pub(crate) fn results<Parameters>(
    text: &str,
    mut method: impl Method<Parameters, Output: Value>,
) -> Result<String> {
    let mut answers = Answers::default();
    let mut cases = Cases {
        reader: Reader(text),
        ..Cases::default()
    };
    loop {
        cases.open();
        let result = method.apply(&mut cases)?;
        answers.add(|out| result.write(out))?;
        if cases.reader.is_finished() {
            return Ok(answers.0);
        }
    }
}

/// A function of one to six [`Value`]s.
#[diagnostic::on_unimplemented(
    message = "`call` takes a function of one to six integers, `bool`s, `f64`s, `char`s, \
               `String`s or `Vec`s of these",
    note = "call a method that answers in place through a closure that returns the argument"
)]
pub trait Method<Parameters> {
    /// What it returns.
    type Output;

    #[doc(hidden)]
    fn apply(&mut self, cases: &mut Cases) -> Result<Self::Output>;
}

macro_rules! methods {
    ($(($($parameter:ident)+))*) => {$(
        impl<Function, Output, $($parameter: Value),+> Method<($($parameter,)+)> for Function
        where
            Function: FnMut($($parameter),+) -> Output,
        {
            type Output = Output;

            #[allow(non_snake_case)]
            fn apply(&mut self, cases: &mut Cases) -> Result<Output> {
                $(let $parameter = cases.argument()?;)+
                cases.close()?;
                Ok(self($($parameter),+))
            }
        }
    )*};
}
methods!((A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

#[derive(Default)]
pub struct Cases<'a> {
    reader: Reader<'a>,
    /// Which case and which of its arguments are being read, counted from 1.
    case: usize,
    argument: usize,
    /// The bytes that this case's lists take.
    held: usize,
    /// The name that each argument was first given.
    names: [Option<&'a str>; 6],
}

impl<'a> Cases<'a> {
    fn open(&mut self) {
        (self.case, self.argument, self.held) = (self.case + 1, 0, 0);
        self.reader.open_example();
    }

    fn argument<T: Value>(&mut self) -> Result<T> {
        self.argument += 1;
        if self.argument > 1 {
            self.reader.eat(',');
        }
        if self.reader.is_at_heading() {
            // The example's input has ended, so this argument is missing.
            self.reader = Reader("");
        }
        let value = self
            .name()
            .and_then(|()| T::read(&mut self.reader, &mut self.held));
        value.map_err(|error| self.blame(error))
    }

    /// Skips any `name =`. A name that moves means that a case has too few or too many values.
    fn name(&mut self) -> Result<()> {
        let mut ahead = self.reader;
        let name = ahead.word();
        if !name.starts_with(char::is_alphabetic) || !(ahead.eat('=') || ahead.eat(':')) {
            return Ok(());
        }
        self.reader = ahead;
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

    /// A case ends its line, or else one argument too many would pass for the next case.
    fn close(&mut self) -> Result<()> {
        let reader = &mut self.reader;
        let _ = reader.is_at_line_end() || reader.eat(',');
        if reader.is_at_line_end() || reader.is_at_heading() {
            reader.close_example(1);
            return Ok(());
        }
        let error = BadInput::wrong("what follows", reader.line(), "the end of the case");
        Err(self.blame(error))
    }

    fn blame(&self, error: BadInput) -> BadInput {
        let Self { case, argument, .. } = self;
        let name = self.names[argument - 1].map(|name| format!(" ({name:.30})"));
        let name = name.unwrap_or_default();
        BadInput(format!("case {case}, argument {argument}{name}: {error}"))
    }
}
