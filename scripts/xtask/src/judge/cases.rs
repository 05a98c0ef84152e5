//! Pairs the inputs in a folder, and in its sub-folders, with their answers.

use super::strays;
use crate::workspace::shown;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const CASE_ENDINGS: [&str; 3] = ["in", "out", "ans"];

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// The files that share a case's name.
#[derive(Default)]
struct Files {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// Each case or what is wrong with it, in natural order, or just the one named `only`. Without
/// `only`, the names of side files are added to `side_files`.
pub fn find(
    folder: &Path,
    only: Option<&str>,
    side_files: &mut Vec<PathBuf>,
) -> Result<Vec<Result<Case>>> {
    let no_cases = format!("no cases in {}", shown(folder));
    fs::read_dir(folder).context(no_cases.clone())?;
    let (mut cases, mut faults) = (BTreeMap::<PathBuf, Files>::new(), Vec::new());
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true);
    let entries = walk.sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| !is_hidden(entry.path())) {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            // A link that is broken or loops comes as an error, which the filter never sees.
            Err(error) => match error.path() {
                Some(link) if is_hidden(link) => continue,
                Some(link) if link.is_symlink() => link.into(),
                _ => return Err(error.into()),
            },
        };
        if path.is_dir() {
            continue;
        }
        let file = path.strip_prefix(folder)?;
        let wraps_case = case_name(&file.with_extension(""), &CASE_ENDINGS).is_some();
        match (case_name(file, &["in"]), case_name(file, &["out", "ans"])) {
            (Some(name), _) => cases.entry(name).or_default().inputs.push(path),
            (_, Some(name)) => cases.entry(name).or_default().answers.push(path),
            _ if only.is_some() => {}
            _ => match strays::is_side_file(&path, wraps_case) {
                Ok(is_side_file) => side_files.extend(is_side_file.then(|| file.into())),
                Err(fault) => faults.push(fault),
            },
        }
    }
    ensure!(
        !cases.is_empty() || !faults.is_empty(),
        "{no_cases}: add NAME.in and NAME.out"
    );
    if let Some(word) = only {
        let wanted = meant_by(Path::new(word), folder, &cases);
        let wanted =
            wanted.with_context(|| format!("no case in {} is named `{word}`", shown(folder)))?;
        cases.retain(|name, _| *name == wanted);
    }
    let named = cases
        .into_iter()
        .map(|(name, files)| (name.display().to_string(), files));
    let in_order = named.sorted_by(|(a, _), (b, _)| natord::compare(a, b));
    let paired = in_order.map(|(name, files)| pair(name, files));
    Ok(paired.chain(faults.into_iter().map(Err)).collect())
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}

/// `file` without one of `endings`, and without the `.txt` that Notepad adds after it.
fn case_name(file: &Path, endings: &[&str]) -> Option<PathBuf> {
    let (ending, rest) = (file.extension()?, file.with_extension(""));
    if ending.eq_ignore_ascii_case("txt") {
        return case_name(&rest, endings);
    }
    endings
        .iter()
        .any(|it| ending.eq_ignore_ascii_case(it))
        .then_some(rest)
}

/// `word` is a case's name, or the path of its file: from where the user stands if there is such a
/// file, and otherwise from `folder`.
fn meant_by(word: &Path, folder: &Path, cases: &BTreeMap<PathBuf, Files>) -> Option<PathBuf> {
    if cases.contains_key(word) {
        return Some(word.into());
    }
    let start = if word.exists() { ".".as_ref() } else { folder };
    let wanted = located(&case_name(&start.join(word), &CASE_ENDINGS)?)?;
    let is_wanted = |name: &&PathBuf| located(&folder.join(name)).as_ref() == Some(&wanted);
    cases.keys().find(is_wanted).cloned()
}

/// One spelling for every path to a case. Only its folder is resolved, since two cases may be links
/// to one input.
fn located(case: &Path) -> Option<PathBuf> {
    Some(case.parent()?.canonicalize().ok()?.join(case.file_name()?))
}

fn pair(name: String, Files { inputs, answers }: Files) -> Result<Case> {
    ensure!(
        !inputs.is_empty(),
        "{} has no input: add {name}.in",
        shown(&answers[0])
    );
    for rivals in [&inputs, &answers] {
        ensure!(
            rivals.len() < 2 || rivals.iter().map(|path| fs::read(path).ok()).all_equal(),
            "{} differ: move the wrong one to a folder whose name starts with a dot",
            rivals.iter().map(|path| shown(path)).join(" and ")
        );
    }
    Ok(Case {
        name,
        input: inputs[0].clone(),
        answer: answers.first().cloned(),
    })
}
