//! Pairs the inputs in a folder with their answers.

use crate::workspace::shown;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const ENDINGS: [&str; 3] = ["in", "out", "ans"];

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// Each case or what is wrong with it, in natural order, or just the one named `only`.
pub fn find(folder: &Path, only: Option<&str>) -> Result<Vec<Result<Case>>> {
    let no_cases = format!("no cases in {}", shown(folder));
    let entries = fs::read_dir(folder).context(no_cases.clone())?;
    let mut files: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    files.retain(|path| has_ending(path, &ENDINGS) && !is_hidden(path) && !path.is_dir());
    ensure!(!files.is_empty(), "{no_cases}: add NAME.in and NAME.out");
    if let Some(name) = only {
        // A shell completes a case to its file, as in `testcases/p2670/sample-1.in`.
        let is_file =
            has_ending(Path::new(name), &ENDINGS) && files.iter().all(|it| stem(it) != name);
        let wanted = if is_file {
            stem(Path::new(name))
        } else {
            name.as_ref()
        };
        files.retain(|path| stem(path) == wanted);
        ensure!(
            !files.is_empty(),
            "no case in {} is named `{name}`",
            shown(folder)
        );
    }
    let by_name = files.iter().sorted().into_group_map_by(|path| stem(path));
    let in_order = by_name.into_iter().sorted_by(|(a, _), (b, _)| {
        natord::compare(&a.to_string_lossy(), &b.to_string_lossy()).then(a.cmp(b))
    });
    Ok(in_order.map(|(name, files)| pair(name, files)).collect())
}

/// The files that look like cases and are not run: in a sub-folder, or named like `a.in.txt`.
pub fn skipped(folder: &Path) -> Vec<String> {
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    let entries = walk
        .into_iter()
        .filter_entry(|it| !is_hidden(it.path()))
        .flatten();
    let is_skipped = |entry: &walkdir::DirEntry| match has_ending(entry.path(), &ENDINGS) {
        true => entry.depth() > 1,
        false => has_ending(Path::new(stem(entry.path())), &ENDINGS),
    };
    let files = entries.filter(|entry| entry.file_type().is_file() && is_skipped(entry));
    files.map(|entry| shown(entry.path())).collect()
}

fn pair(name: &OsStr, files: Vec<&PathBuf>) -> Result<Case> {
    let name = name.to_string_lossy().into_owned();
    let (inputs, answers): (Vec<&PathBuf>, Vec<&PathBuf>) = files
        .into_iter()
        .partition(|path| has_ending(path, &["in"]));
    ensure!(
        !inputs.is_empty(),
        "{} has no input: add {name}.in",
        shown(answers[0])
    );
    for rivals in [&inputs, &answers] {
        ensure!(
            rivals.len() < 2 || rivals.iter().map(|path| fs::read(path).ok()).all_equal(),
            "{} differ: keep one",
            rivals.iter().map(|path| shown(path)).join(" and ")
        );
    }
    Ok(Case {
        name,
        input: inputs[0].clone(),
        answer: answers.first().map(PathBuf::from),
    })
}

fn stem(path: &Path) -> &OsStr {
    path.file_stem().unwrap_or_default()
}

fn is_hidden(path: &Path) -> bool {
    stem(path).as_encoded_bytes().starts_with(b".")
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    endings
        .iter()
        .any(|ending| extension.eq_ignore_ascii_case(ending))
}
