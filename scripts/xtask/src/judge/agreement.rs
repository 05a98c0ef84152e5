//! Two answers to one case must agree, since an answer file may be only the output of a wrong
//! program.

use super::compare;
use super::contents::Contents;
use super::picture::gives_board;
use super::verdict::Reason;
use crate::settings::Settings;
use crate::workspace::shown;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judgeio::runner::{self, Example};
use std::path::{Path, PathBuf};

/// Whether each of a case's answer files would pass as a result, with an earlier one as the answer.
pub fn files_agree(answers: &[PathBuf], settings: &Settings) -> bool {
    answers.iter().tuple_combinations().all(|(earlier, later)| {
        matches!([earlier, later].map(|file| Contents::read(file)), [Ok(answer), Ok(result)]
            if compare::mistake(settings, &[], &answer, result.bytes()).is_none())
    })
}

/// Each of Luogu's samples is a run of its own, so no `answer` file can answer them all.
pub fn refuse_samples(input: &Path, text: &str, answer: &Path) -> Result<()> {
    let [input, answer] = [input, answer].map(shown);
    ensure!(
        !runner::holds_samples(text),
        "{input} holds samples with their outputs, so {answer} cannot be its answer\n\
         park the answer file in a folder whose name starts with a dot\n\
         if the labels are data, also put the input under `输入 #1`, and its answer under `输出 #1`"
    );
    Ok(())
}

/// Judges the answer `file` against the outputs of the `examples` in `input`.
pub fn check(input: &Path, examples: &[Example], file: &Path, settings: &Settings) -> Result<()> {
    if examples.iter().all(|example| example.output.is_empty()) {
        return Ok(());
    }
    let [input, answer] = [input, file].map(shown);
    let Some(mistake) = first_difference(examples, &Contents::read(file)?.text, settings) else {
        return Ok(());
    };
    bail!(
        "{answer} differs from the outputs in {input}\n{mistake}\n\
         \"expected\" is from {input}, and \"actual\" from {answer}\n\
         if the answer file is only a program's output, park it in a folder whose name starts \
         with a dot\nif it is right, correct the `Output:` line, or the panel's `Expected`"
    )
}

/// The first example whose output differs from its place in `saved`, the text of an answer file.
fn first_difference(examples: &[Example], saved: &str, settings: &Settings) -> Option<Reason> {
    let difference = |example: Option<usize>, output: &str, place: &str| {
        let output = Contents {
            text: output.into(),
            ..Contents::default()
        };
        let mistake = compare::mistake(settings, &[], &output, place.as_bytes())?;
        Some(Reason { example, ..mistake })
    };
    // Two answers that agree as a whole need no closer look.
    let outputs = examples.iter().map(|example| &example.output).join("\n");
    difference(None, &outputs, saved)?;

    let gives_every_answer = examples.iter().all(|it| gives_value(it) || gives_board(it));
    let values = runner::values(saved);
    // An example with no answer may be several bare cases, so only equal counts show the places.
    if !gives_every_answer && values.as_ref()?.len() != examples.len() {
        return None;
    }
    // From here on a value takes one line, and a board one line for each row.
    let saved = values.map_or(saved.into(), |values| values.iter().join("\n"));
    let mut lines = saved.lines();
    let has_text = |line: &&str| !line.trim().is_empty();
    let in_examples = examples.iter().enumerate().find_map(|(index, example)| {
        let place = if gives_value(example) {
            lines.find(has_text).unwrap_or_default().to_string()
        } else if gives_every_answer {
            let rows = example.output.lines().count();
            lines.by_ref().take(rows).join("\n")
        } else {
            lines.next();
            return None;
        };
        difference(Some(index), &example.output, &place)
    });
    in_examples.or_else(|| difference(Some(examples.len()), "", lines.find(has_text)?))
}

fn gives_value(example: &Example) -> bool {
    runner::values(&example.output).is_some_and(|values| values.len() == 1)
}
