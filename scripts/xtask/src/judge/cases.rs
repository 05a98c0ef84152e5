//! Pairs the inputs in a folder, and in its sub-folders, with their answers.

use super::agreement;
use super::roles::{self, Role};
use crate::settings::Settings;
use crate::workspace::{is_hidden, shown};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

pub struct Found {
    /// Each case or what is wrong with it, in natural order, and then any other fault.
    pub cases: Vec<Result<Case, Fault>>,
    pub side_files: Vec<PathBuf>,
}

pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

pub struct Fault {
    /// The file or the case that it is about, if there is one.
    pub subject: Option<PathBuf>,
    pub message: String,
}

/// The files that share a case's name.
#[derive(Default)]
struct Files {
    inputs: Vec<PathBuf>,
    answers: Vec<PathBuf>,
}

/// All that `folder` holds, or just the case named `only`.
pub fn find(folder: &Path, only: Option<&str>, settings: &Settings) -> Result<Found> {
    let no_cases = format!("no cases in {}", shown(folder));
    fs::read_dir(folder).context(no_cases.clone())?;
    let mut cases = BTreeMap::<PathBuf, Files>::new();
    let (mut faults, mut side_files) = (Vec::new(), Vec::new());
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
        match roles::of(file) {
            Role::Input(name) => cases.entry(name).or_default().inputs.push(path),
            Role::Answer(name) => cases.entry(name).or_default().answers.push(path),
            _ if only.is_some() => {}
            Role::Litter => {}
            Role::SideFile => side_files.push(file.into()),
            Role::Stray(complaint) => {
                faults.push(fault(Some(file), format!("{} {complaint}", shown(&path))));
            }
        }
    }
    if cases.is_empty() && faults.is_empty() {
        faults.push(fault(None, format!("{no_cases}: add NAME.in and NAME.out")));
    } else if let Some(word) = only {
        let wanted = meant_by(Path::new(word), folder, &cases);
        cases.retain(|name, _| Some(name) == wanted.as_ref());
        if cases.is_empty() {
            let message = format!("no case in {} is named `{word}`", shown(folder));
            faults.push(fault(Some(word.as_ref()), message));
        }
    }
    let named = cases
        .into_iter()
        .map(|(name, files)| (name.display().to_string(), files));
    let in_order = named.sorted_by(|(a, _), (b, _)| natord::compare(a, b));
    let paired = in_order.map(|(name, files)| pair(name, files, folder, settings));
    let cases = paired.chain(faults.into_iter().map(Err)).collect();
    Ok(Found { cases, side_files })
}

fn fault(subject: Option<&Path>, message: String) -> Fault {
    let subject = subject.map(Path::to_path_buf);
    Fault { subject, message }
}

/// `word` is a case's name, or the path of its file: from where the user stands if there is such a
/// file, and otherwise from `folder`.
fn meant_by(word: &Path, folder: &Path, cases: &BTreeMap<PathBuf, Files>) -> Option<PathBuf> {
    if cases.contains_key(word) {
        return Some(word.into());
    }
    let start = if word.exists() { ".".as_ref() } else { folder };
    let wanted = match roles::of(&start.join(word)) {
        Role::Input(name) | Role::Answer(name) => located(&name)?,
        _ => return None,
    };
    let is_wanted = |name: &&PathBuf| located(&folder.join(name)).as_ref() == Some(&wanted);
    cases.keys().find(is_wanted).cloned()
}

/// One spelling for every path to a case. Only its folder is resolved, since two cases may be links
/// to one input.
fn located(case: &Path) -> Option<PathBuf> {
    Some(case.parent()?.canonicalize().ok()?.join(case.file_name()?))
}

fn pair(name: String, files: Files, folder: &Path, settings: &Settings) -> Result<Case, Fault> {
    if files.inputs.is_empty() {
        let message = format!("{} has no input: add {name}.in", shown(&files.answers[0]));
        return Err(fault(files.answers[0].strip_prefix(folder).ok(), message));
    }
    let bytes = |path: &PathBuf| fs::read(path).ok();
    let differ = |paths: &[PathBuf]| paths.len() > 1 && !paths.iter().map(bytes).all_equal();
    let rivals = if differ(&files.inputs) {
        files.inputs
    } else if differ(&files.answers) && !agreement::files_agree(&files.answers, settings) {
        files.answers
    } else {
        return Ok(Case {
            name,
            input: files.inputs[0].clone(),
            answer: files.answers.first().cloned(),
        });
    };
    let rivals = rivals.iter().map(|path| shown(path)).join(" and ");
    let message =
        format!("{rivals} differ: move the wrong one to a folder whose name starts with a dot");
    Err(fault(Some(name.as_ref()), message))
}
