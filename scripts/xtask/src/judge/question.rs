//! Turns a case into what a program is fed and what it must answer. Both stay in files, since
//! whatever this process holds when it starts a program counts towards that program's memory.

use super::agreement;
use super::boards::{gives_board, is_plain};
use super::cases::Case;
use super::contents::Contents;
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
    /// How many of the input's examples are judged, if their outputs are the answer.
    pub examples: Option<usize>,
    /// Whether it is asked only once the outputs in the case's input have passed.
    pub is_second_answer: bool,
}

/// One question, or one for each example copied from Luogu, whose programs read a single input.
/// A LeetCode case that has both outputs and an answer file is asked twice, once against each.
/// What differs from the case's own files is saved in `scratch`.
pub fn questions(case: &Case, site: Site, scratch: &Path) -> Result<Vec<Question>> {
    let contents = Contents::read(&case.input)?;
    if let (Site::Luogu, Some(answer)) = (site, &case.answer) {
        agreement::refuse_samples(&case.input, &contents.text, answer)?;
    }
    let examples = examples(case, &contents, site).with_context(|| shown(&case.input))?;
    if site == Site::Luogu && !examples.is_empty() {
        let questions = (1..).zip(&examples).map(|(number, example)| {
            Ok(Question {
                input: save(scratch, &format!("{number}.in"), &example.input)?,
                answer: Some(save(scratch, &format!("{number}.out"), &example.output)?),
                examples: Some(examples.len()),
                is_second_answer: false,
            })
        });
        return questions.collect();
    }
    let input = match contents.is_as_saved {
        true => case.input.clone(),
        false => save(scratch, "text.in", contents.bytes())?,
    };
    let whole_file = Question {
        input,
        answer: case.answer.clone(),
        examples: None,
        is_second_answer: !examples.is_empty(),
    };
    if examples.is_empty() {
        return Ok(vec![whole_file]);
    }
    let parts = examples
        .iter()
        .flat_map(|it| [&it.text, &it.input, &it.output]);
    let parts = parts.map(String::as_bytes).collect_vec();
    save(scratch, SAVED_EXAMPLES, parts.join(&SEPARATOR))?;
    Ok(match case.answer {
        None => vec![answered_by(&examples, whole_file.input, scratch)?],
        Some(_) => vec![apart(&examples, "answered.in", scratch)?, whole_file],
    })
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

/// Some of a LeetCode file's `examples`, without the others, saved as `name`.
pub fn apart(examples: &[Example], name: &str, scratch: &Path) -> Result<Question> {
    let texts = examples.iter().map(|example| &example.text).join("\n");
    answered_by(examples, save(scratch, name, texts)?, scratch)
}

/// The examples that are judged against their own outputs.
fn examples(case: &Case, contents: &Contents, site: Site) -> Result<Vec<Example>> {
    let examples = match (site, &case.answer) {
        (Site::LeetCode, Some(_)) => runner::examples_beside_answer(&contents.text)
            .map(|all| all.into_iter().filter(gives_value_or_board).collect()),
        (Site::Luogu, Some(_)) => Ok(Vec::new()),
        (Site::LeetCode, None) => runner::examples(&contents.text, Form::Values),
        (Site::Luogu, None) => runner::examples(&contents.text, Form::Text),
    };
    if contents.damaged.is_some() && !examples.as_ref().is_ok_and(Vec::is_empty) {
        let mut lines = contents.text.lines();
        let index = lines.position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        bail!(
            "line {} is not UTF-8\nsave the file as UTF-8",
            index.unwrap_or(0) + 1
        );
    }
    Ok(examples?)
}

fn gives_value_or_board(example: &Example) -> bool {
    runner::values(&example.output).is_some_and(|values| values.len() == 1) || gives_board(example)
}

fn answered_by(examples: &[Example], input: PathBuf, scratch: &Path) -> Result<Question> {
    // Beside a plain board's rows, a value is compared as text, so it is spelled as a result is.
    let is_mixed = examples.iter().any(is_plain);
    let spelled = |example: &Example| {
        let values = (is_mixed && !is_plain(example)).then(|| runner::values(&example.output));
        values
            .flatten()
            .map_or(example.output.clone(), |values| values.iter().join("\n"))
    };
    let outputs = examples.iter().map(spelled).join("\n");
    Ok(Question {
        input,
        answer: Some(save(scratch, "outputs.out", outputs)?),
        examples: Some(examples.len()),
        is_second_answer: false,
    })
}

fn save(scratch: &Path, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
    let path = scratch.join(name);
    fs::write(&path, contents)?;
    Ok(path)
}
