//! Looks for an arithmetic overflow behind a failure. An optimised build wraps around in silence.

use super::{entrant::Entrant, process, question::Question};
use crate::cargo::{BUILD_DIRECTORY, Build};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::slice;

/// Without these, the optimiser merges the panics of two calls to `sum`, and both lose their line.
const KEEP_PANICS_APART: &str =
    "-Cllvm-args=-enable-tail-merge=false -Cllvm-args=-simplifycfg-merge-compatible-invokes=false";
const LIBRARY_FOLDERS: [&str; 3] = ["/rustc/", "cargo/registry/", "crates/judgeio/"];
const UNKNOWN_LINE: &str = "at an unknown line, inside a call such as `sum` or `pow`";

/// The solution with overflow checks on, in a folder of its own so that no other build is lost.
pub fn build(entrant: &Entrant) -> Result<PathBuf> {
    let (workspace, solution) = (entrant.workspace, entrant.solution);
    let folder = workspace.scratch("overflow")?;
    let build = Build::run(workspace, slice::from_ref(solution), |cargo| {
        cargo
            .env(BUILD_DIRECTORY, &folder)
            .env("CARGO_BUILD_RUSTFLAGS", KEEP_PANICS_APART)
            .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true")
            .env("CARGO_PROFILE_RELEASE_DEBUG", "limited")
    });
    build?.executable(solution)
}

/// The panic's message and place, if `checked` overflows on the question's input.
pub fn find(entrant: &Entrant, checked: &Path, question: &Question) -> Option<String> {
    let (mut command, limits) = (Command::new(checked), entrant.limits(question));
    // A backtrace gives its paths from the current folder.
    command.current_dir(entrant.workspace.root());
    let run = process::run(command.env("RUST_BACKTRACE", "1"), &question.input, &limits).ok()?;
    overflow_in(&String::from_utf8_lossy(&run.stderr), entrant.solution.name)
}

/// A panic is a heading with its place, its message, and then a backtrace. What the program itself
/// printed may look like a part of that, so all three must be there.
fn overflow_in(stderr: &str, solution: &str) -> Option<String> {
    let stderr = stderr.replace('\\', "/");
    let is_overflow = |&(heading, message, below): &(&str, &str, &str)| {
        heading.contains(" panicked at ")
            && message.ends_with(" with overflow")
            && below == "stack backtrace:"
    };
    let mut lines = stderr.lines();
    let (heading, message, _) = lines.by_ref().tuple_windows().find(is_overflow)?;
    // `sum` and `pow` overflow inside the standard library, so the backtrace has to name their caller.
    let place = own_place(heading).or_else(|| own_caller(lines, solution));
    Some(format!(
        "{message} {}",
        place.as_deref().unwrap_or(UNKNOWN_LINE)
    ))
}

/// The innermost frame that is the user's. A frame is a line such as `4: p1::norm`, with
/// `at ./crates/p1/src/main.rs:7:13` below it if its place is known.
fn own_caller<'a>(backtrace: impl Iterator<Item = &'a str>, solution: &str) -> Option<String> {
    let own_module = solution.replace('-', "_") + "::";
    let mut lines = backtrace.map(str::trim).peekable();
    while let Some(frame) = lines.next() {
        let function = frame.split_once(": ").map_or(frame, |(_number, name)| name);
        let found = match lines.next_if(|below| below.starts_with("at ")) {
            Some(place) => own_place(place),
            None if function.contains(&own_module) => {
                Some(format!("{UNKNOWN_LINE}, in `{function}` or its helpers"))
            }
            None => None,
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The place that ends `line`, from the workspace's root, unless it is in a library.
fn own_place(line: &str) -> Option<String> {
    if LIBRARY_FOLDERS.iter().any(|folder| line.contains(folder)) {
        return None;
    }
    let start = line.rfind("crates/").or(line.find(" ./"))?;
    Some(format!("at {}", line[start..].trim_matches([' ', ':'])))
}

#[cfg(test)]
mod tests;
