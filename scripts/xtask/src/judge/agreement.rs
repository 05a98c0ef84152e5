//! Two answers to one LeetCode case must agree, since an answer file may be only the output of a
//! wrong program.

use super::compare::{self, values};
use super::contents::Contents;
use crate::settings::Settings;
use crate::workspace::shown;
use anyhow::{Result, bail};
use itertools::Itertools;
use judgeio::runner::{self, Example, Json};
use std::path::Path;

/// Judges the `answer` file against the `examples` in `input`, if each of those gives a value.
pub fn check(input: &Path, examples: &[Example], answer: &Path, settings: &Settings) -> Result<()> {
    let outputs = Contents {
        text: examples.iter().map(|example| &example.output).join("\n"),
        ..Contents::default()
    };
    if let Some(expected) = runner::values(&outputs.text)
        && expected.len() == examples.len()
        && let saved = Contents::read(answer)?.text
        && let Some(mistake) = compare::mistake(settings, &[], &outputs, saved.as_bytes())
    {
        // A file that is not all values was compared as text, which names no example.
        let actual = runner::values(&saved).unwrap_or_else(|| line_by_line(&saved));
        let mistake = values::mistake(&expected, &actual, settings).unwrap_or(mistake);
        let [input, answer] = [input, answer].map(shown);
        bail!(
            "{answer} differs from the outputs in {input}\n{mistake}\n\
             if the answer file is only a program's output, park it in a folder whose name starts \
             with a dot\nif it is right, correct the `Output:` line, or the panel's `Expected`"
        );
    }
    Ok(())
}

/// The value on each line of `text`, or the line itself if it is no value.
fn line_by_line(text: &str) -> Vec<Json> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let read = |line: &str| runner::values(line).unwrap_or_else(|| vec![Json::Word(line.into())]);
    lines.flat_map(read).collect()
}
