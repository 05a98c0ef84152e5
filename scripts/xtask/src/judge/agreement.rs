//! Answer files that cannot be trusted, since one may be only the output of a wrong program.

use super::compare;
use super::contents::Contents;
use crate::settings::Settings;
use crate::workspace::shown;
use anyhow::{Result, bail};
use itertools::Itertools;
use judgeio::runner;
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
    let remedy = if runner::holds_samples(text) {
        "park the answer file in a folder whose name starts with a dot\n\
         if the labels are data, also put the input under `输入 #1`, and its answer under `输出 #1`"
    } else if let Some(label) = runner::stray_output_label(text) {
        &label.to_string()
    } else {
        return Ok(());
    };
    let [input, answer] = [input, answer].map(shown);
    bail!("{input} holds samples with their outputs, so {answer} cannot be its answer\n{remedy}")
}
