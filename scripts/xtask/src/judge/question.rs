//! Turns a case into what a program is fed and what it must answer. Both stay in files, since
//! whatever this process holds when it starts a program counts towards that program's memory.

use super::cases::{self, Case, Contents};
use crate::site::Site;
use crate::workspace::shown;
use anyhow::{Context, Result};
use itertools::Itertools;
use judgeio::runner::{self, Form};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Question {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// How many examples the case's file holds, if they are its answer.
    pub examples: Option<usize>,
}

/// One question, or one for each example copied from Luogu, whose programs read a single input.
/// What differs from the case's own files is saved in `scratch`.
pub fn questions(case: &Case, site: Site, scratch: &Path) -> Result<Vec<Question>> {
    let save = |name: String, contents: &[u8]| {
        let path = scratch.join(name);
        fs::write(&path, contents).map(|()| path)
    };
    let Contents { text, is_as_saved } = cases::read(&case.input)?;
    let form = match site {
        Site::LeetCode => Form::Values,
        Site::Luogu => Form::Text,
    };
    let examples = match case.answer {
        Some(_) => Vec::new(),
        None => runner::examples(&text, form).with_context(|| shown(&case.input))?,
    };
    if site == Site::Luogu && !examples.is_empty() {
        let questions = (1..).zip(&examples).map(|(number, example)| {
            Ok(Question {
                input: save(format!("{number}.in"), example.input.as_bytes())?,
                answer: Some(save(format!("{number}.out"), example.output.as_bytes())?),
                examples: Some(examples.len()),
            })
        });
        return questions.collect();
    }
    let mut question = Question {
        input: case.input.clone(),
        answer: case.answer.clone(),
        examples: None,
    };
    if !is_as_saved {
        question.input = save("text.in".into(), &text)?;
    }
    if !examples.is_empty() {
        let outputs = examples.iter().map(|example| &example.output).join("\n");
        question.answer = Some(save("outputs.out".into(), outputs.as_bytes())?);
        question.examples = Some(examples.len());
    }
    Ok(vec![question])
}
