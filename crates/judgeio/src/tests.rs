//! The readers, from bytes to a board or a refusal.

mod comments;
mod examples;
mod faults;
mod hidden;
mod linked;
mod outputs;
mod panels;
mod properties;
mod refusals;
mod samples;
mod signatures;
mod spellings;

use crate::error::Result;
use crate::leetcode::{self, Method, Value};
use crate::text::clean::{as_typed, clean};
use crate::text::plain_board::{Row, read_each};

#[track_caller]
fn assert_refused(outcome: Result<String>, complaint: &str) {
    let message = outcome.expect_err(complaint).to_string();
    assert!(message.starts_with(complaint), "{message}");
    assert!(message.contains(", expected "), "{message}");
}

/// Reads cases as the 130 binary does, and prints them back.
fn boards(input: impl AsRef<[u8]>) -> Result<String> {
    let text = clean(input.as_ref().to_vec())?;
    leetcode::answers(&text, "board", "XO", |board, case| Ok(case.show(&board)))
}

/// Reads cases as the 529 binaries do, and prints them back.
fn games(input: impl AsRef<[u8]>) -> Result<String> {
    let text = clean(input.as_ref().to_vec())?;
    leetcode::answers(&text, "board", "EM", |board, case| {
        let click = case.position("click")?;
        Ok(format!("{} {click:?}", case.show(&board)))
    })
}

/// The first board, as `plain::boards` reads it.
fn plain_rows<'a>(text: &'a str, cells: &str) -> Result<Vec<Row<'a>>> {
    Ok(read_each(text, cells)?.next().unwrap())
}

/// What `leetcode::call` prints.
fn run<P>(input: &str, method: impl Method<P, Output: Value>) -> Result<String> {
    leetcode::call::results(&as_typed(input.into())?, method)
}

fn echo<T: Value>(input: &str) -> Result<String> {
    run(input, |value: T| value)
}
