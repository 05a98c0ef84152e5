//! Two answers to one LeetCode case must agree, since an answer file may be only the output of a
//! wrong program.

use super::compare::{self, values};
use super::contents::Contents;
use super::lines::lines;
use super::picture::gives_board;
use crate::settings::Settings;
use crate::workspace::shown;
use anyhow::{Result, bail};
use itertools::Itertools;
use judgeio::runner::{self, Example, Json};
use std::path::Path;

/// Judges the `answer` file against the `examples` in `input`, if those all give values or boards.
pub fn check(input: &Path, examples: &[Example], answer: &Path, settings: &Settings) -> Result<()> {
    let outputs = Contents {
        text: examples.iter().map(|example| &example.output).join("\n"),
        ..Contents::default()
    };
    let expected = runner::values(&outputs.text).filter(|values| values.len() == examples.len());
    let gives_boards = || !examples.is_empty() && examples.iter().all(gives_board);
    if expected.is_none() && !gives_boards() {
        return Ok(());
    }
    let saved = Contents::read(answer)?.text;
    let Some(mut mistake) = compare::mistake(settings, &[], &outputs, saved.as_bytes()) else {
        return Ok(());
    };
    // A file that is not all values was compared as text, which names no example.
    if let Some(expected) = expected {
        let actual = runner::values(&saved).unwrap_or_else(|| line_by_line(&saved));
        mistake = values::mistake(&expected, &actual, settings).unwrap_or(mistake);
    } else {
        mistake.example = first_board_that_differs(examples, &saved);
    }
    let [input, answer] = [input, answer].map(shown);
    bail!(
        "{answer} differs from the outputs in {input}\n{mistake}\n\
         if the answer file is only a program's output, park it in a folder whose name starts \
         with a dot\nif it is right, correct the `Output:` line, or the panel's `Expected`"
    )
}

/// `saved` should hold the examples' boards, one directly below another.
fn first_board_that_differs(examples: &[Example], saved: &str) -> Option<usize> {
    let mut rows = lines(saved.as_bytes());
    examples
        .iter()
        .position(|example| lines(example.output.as_bytes()).any(|row| Some(row) != rows.next()))
}

/// The value on each line of `text`, or the line itself if it is no value.
fn line_by_line(text: &str) -> Vec<Json> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let read = |line: &str| runner::values(line).unwrap_or_else(|| vec![Json::Word(line.into())]);
    lines.flat_map(read).collect()
}
