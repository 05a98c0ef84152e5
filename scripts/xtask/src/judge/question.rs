//! Turns a case into what a program is fed and what it must answer. Both stay in files, since
//! whatever this process holds when it starts a program counts towards that program's memory.

use super::cases::{self, Case, Contents};
use crate::site::Site;
use anyhow::Result;
use itertools::Itertools;
use judgeio::runner::{examples_of_text, examples_of_values};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Question {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// One question, or one for each example copied from Luogu, whose programs read a single input.
/// What differs from the case's own files is saved in `scratch`.
pub fn questions(case: &Case, site: Site, scratch: &Path) -> Result<Vec<Question>> {
    let save = |name: String, contents: &[u8]| {
        let path = scratch.join(name);
        fs::write(&path, contents).map(|()| path)
    };
    let Contents { text, is_as_saved } = cases::read(&case.input)?;
    let (mut input, mut answer) = (case.input.clone(), case.answer.clone());
    if !is_as_saved {
        input = save("text.in".into(), &text)?;
    }
    if answer.is_none()
        && site == Site::LeetCode
        && let Some(examples) = examples_of_values(&text)
    {
        let outputs = examples.iter().map(|example| &example.output).join("\n");
        answer = Some(save("outputs.out".into(), outputs.as_bytes())?);
    }
    if answer.is_none()
        && site == Site::Luogu
        && let Some(examples) = examples_of_text(&text)
    {
        let questions = examples.iter().enumerate().map(|(index, example)| {
            Ok(Question {
                input: save(format!("{index}.in"), example.input.as_bytes())?,
                answer: Some(save(format!("{index}.out"), example.output.as_bytes())?),
            })
        });
        return questions.collect();
    }
    Ok(vec![Question { input, answer }])
}
