//! Finds the files that look like cases, and whose names keep them from being judged.

use crate::workspace::shown;
use anyhow::{Result, bail};
use judgeio::runner;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const INPUT_WORDS: [&str; 3] = ["in", "input", "输入"];
const ANSWER_WORDS: [&str; 7] = ["out", "output", "ans", "answer", "expected", "输出", "答案"];
/// A generator or a brute force may be named `input.py`. An editor's backup ends in `~`.
const OTHER_ENDINGS: [&str; 7] = [".py", ".rs", ".c", ".cpp", ".sh", ".zip", "~"];
/// A file's start tells enough, and the rest may be large.
const START_BYTES: u64 = 1 << 16;

/// `file` lies in the problem's `folder`, and is not named as a case is.
pub fn check(folder: &Path, file: &Path) -> Result<()> {
    let path = folder.join(file);
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    if name.starts_with("readme")
        || OTHER_ENDINGS.iter().any(|it| name.ends_with(it))
        || !path.is_file()
    {
        return Ok(());
    }
    let wanted = match name_by_role(file) {
        Some(wanted) => wanted,
        None if holds_case(&path)? => file.with_extension("in").display().to_string(),
        None => return Ok(()),
    };
    bail!(
        "{} looks like a case: name it {wanted}, or move it to a folder whose name starts with a dot",
        shown(&path)
    )
}

/// `2.in` for `in2.txt`, `input/2.txt` or `2.in.bak`, and `2.out` for `out2.txt`.
fn name_by_role(file: &Path) -> Option<String> {
    let name = file.to_string_lossy().to_lowercase();
    let name = name.trim_end_matches(".txt").trim_end_matches(".bak");
    let mut words = name
        .split(|it: char| !it.is_alphabetic())
        .filter(|it| !it.is_empty());
    let mut outer_words = [words.next_back(), words.next()].into_iter().flatten();
    let role =
        outer_words.find(|word| INPUT_WORDS.contains(word) || ANSWER_WORDS.contains(word))?;
    let ending = if INPUT_WORDS.contains(&role) {
        "in"
    } else {
        "out"
    };
    let start = role.as_ptr().addr() - name.as_ptr().addr();
    let parts = [&name[..start], &name[start + role.len()..]];
    let rest = parts
        .map(|part| part.trim_matches(|it: char| !it.is_alphanumeric()))
        .concat();
    Some(format!(
        "{}.{ending}",
        if rest.is_empty() { "mine" } else { &rest }
    ))
}

fn holds_case(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path)?
        .take(START_BYTES)
        .read_to_end(&mut start)?;
    Ok(runner::looks_like_case(
        &encoding_rs::UTF_8.decode(&start).0,
    ))
}
