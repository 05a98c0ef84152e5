//! Pairs the inputs in a folder with their answers.

use crate::workspace::shown;
use anyhow::{Context, Result, anyhow, bail};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

/// Each case or what is wrong with it, in natural order. Never empty: no cases is a fault too.
pub fn find(folder: &Path) -> Vec<Result<Case>> {
    let no_cases = || format!("no cases in {}", shown(folder));
    let files = match case_files(folder).with_context(no_cases) {
        Ok(files) if files.is_empty() => {
            return vec![Err(anyhow!("{}: add NAME.in and NAME.out", no_cases()))];
        }
        Ok(files) => files,
        Err(error) => return vec![Err(error)],
    };
    let by_name = files.into_iter().into_group_map_by(|path| stem(path));
    let in_order = by_name
        .into_iter()
        .sorted_by(|(a, _), (b, _)| natord::compare(a, b).then(a.cmp(b)));
    in_order.map(|(name, files)| pair(name, files)).collect()
}

fn case_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)?
        .map_ok(|entry| entry.path())
        .try_collect()?;
    paths.retain(|path| {
        let is_case = ["in", "out", "ans"]
            .iter()
            .any(|ending| has_ending(path, ending));
        is_case && !stem(path).starts_with('.') && !path.is_dir()
    });
    paths.sort();
    Ok(paths)
}

fn pair(name: String, files: Vec<PathBuf>) -> Result<Case> {
    let (inputs, answers): (Vec<PathBuf>, Vec<PathBuf>) =
        files.into_iter().partition(|path| has_ending(path, "in"));
    if inputs.is_empty() {
        bail!("{} has no input: add {name}.in", shown(&answers[0]));
    }
    if answers.is_empty() {
        bail!("{} has no answer: add {name}.out", shown(&inputs[0]));
    }
    for rivals in [&inputs, &answers]
        .into_iter()
        .filter(|files| files.len() > 1)
    {
        if !rivals.iter().map(|path| fs::read(path).ok()).all_equal() {
            bail!(
                "{} differ: keep one",
                rivals.iter().map(|path| shown(path)).join(" and ")
            );
        }
    }
    Ok(Case {
        name,
        input: inputs[0].clone(),
        answer: answers[0].clone(),
    })
}

fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(ending))
}
