//! Turns a case into what a program is fed and what it must answer. Both stay in files, since
//! whatever this process holds when it starts a program counts towards that program's memory.

use super::agreement;
use super::cases::Case;
use super::contents::Contents;
use crate::settings::Settings;
use crate::site::Site;
use crate::workspace::shown;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judgeio::runner::{self, Example, Form};
use std::fs;
use std::path::{Path, PathBuf};

/// Where a LeetCode file's examples wait, in case one of them has to be blamed.
const SAVED_EXAMPLES: &str = "examples";
/// It stands between their parts there. UTF-8 never uses this byte.
const SEPARATOR: u8 = 0xff;

pub struct Question {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
    /// How many examples the case's file holds, if they are its answer.
    pub examples: Option<usize>,
}

/// One question, or one for each example copied from Luogu, whose programs read a single input.
/// What differs from the case's own files is saved in `scratch`.
pub fn questions(case: &Case, settings: &Settings, scratch: &Path) -> Result<Vec<Question>> {
    let (site, contents) = (settings.site, Contents::read(&case.input)?);
    if let (Site::Luogu, Some(answer)) = (site, &case.answer) {
        agreement::refuse_samples(&case.input, &contents.text, answer)?;
    }
    let examples = examples(case, &contents, site).with_context(|| shown(&case.input))?;
    if let Some(answer) = &case.answer {
        agreement::check(&case.input, &examples, answer, settings)?;
    }
    if site == Site::Luogu && !examples.is_empty() {
        let questions = (1..).zip(&examples).map(|(number, example)| {
            Ok(Question {
                input: save(scratch, &format!("{number}.in"), &example.input)?,
                answer: Some(save(scratch, &format!("{number}.out"), &example.output)?),
                examples: Some(examples.len()),
            })
        });
        return questions.collect();
    }
    let input = match contents.is_as_saved {
        true => case.input.clone(),
        false => save(scratch, "text.in", contents.bytes())?,
    };
    if examples.is_empty() || case.answer.is_some() {
        let (answer, examples) = (case.answer.clone(), None);
        return Ok(vec![Question {
            input,
            answer,
            examples,
        }]);
    }
    let parts = examples
        .iter()
        .flat_map(|it| [&it.text, &it.input, &it.output]);
    let parts = parts.map(String::as_bytes).collect_vec();
    save(scratch, SAVED_EXAMPLES, parts.join(&SEPARATOR))?;
    Ok(vec![answered_by(&examples, input, scratch)?])
}

/// The examples of the last LeetCode file that [`questions`] split.
pub fn saved_examples(scratch: &Path) -> Result<Vec<Example>> {
    let saved = fs::read(scratch.join(SAVED_EXAMPLES))?;
    let parts = saved.split(|&byte| byte == SEPARATOR);
    let parts = parts.map(|part| String::from_utf8_lossy(part).into_owned());
    Ok(parts
        .tuples()
        .map(|(text, input, output)| Example {
            text,
            input,
            output,
        })
        .collect())
}

/// Some of a LeetCode file's `examples`, without the others.
pub fn apart(examples: &[Example], scratch: &Path) -> Result<Question> {
    let texts = examples.iter().map(|example| &example.text).join("\n");
    answered_by(examples, save(scratch, "part.in", texts)?, scratch)
}

fn examples(case: &Case, contents: &Contents, site: Site) -> Result<Vec<Example>> {
    let examples = match (site, &case.answer) {
        (Site::LeetCode, Some(_)) => runner::examples_beside_answer(&contents.text),
        (Site::Luogu, Some(_)) => Ok(Vec::new()),
        (Site::LeetCode, None) => runner::examples(&contents.text, Form::Values),
        (Site::Luogu, None) => runner::examples(&contents.text, Form::Text),
    };
    let is_run_as_it_is = examples.as_ref().is_ok_and(|examples| {
        examples.is_empty() || examples.iter().any(|example| example.output.is_empty())
    });
    if contents.damaged.is_some() && !is_run_as_it_is {
        let mut lines = contents.text.lines();
        let index = lines.position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        bail!(
            "line {} is not UTF-8\nsave the file as UTF-8",
            index.unwrap_or(0) + 1
        );
    }
    Ok(examples?)
}

fn answered_by(examples: &[Example], input: PathBuf, scratch: &Path) -> Result<Question> {
    let outputs = examples.iter().map(|example| &example.output).join("\n");
    Ok(Question {
        input,
        answer: Some(save(scratch, "outputs.out", outputs)?),
        examples: Some(examples.len()),
    })
}

fn save(scratch: &Path, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
    let path = scratch.join(name);
    fs::write(&path, contents)?;
    Ok(path)
}
