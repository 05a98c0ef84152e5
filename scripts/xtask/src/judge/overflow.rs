//! Looks for an arithmetic overflow behind a failure. An optimised build wraps around in silence.

use super::{entrant::Entrant, process, question::Question};
use crate::cargo::{BUILD_DIRECTORY, Build};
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
pub fn build(entrant: &Entrant) -> Option<PathBuf> {
    let (workspace, solution) = (entrant.workspace, entrant.solution);
    let folder = workspace.scratch("overflow").ok()?;
    let build = Build::run(workspace, slice::from_ref(solution), |cargo| {
        cargo
            .env(BUILD_DIRECTORY, &folder)
            .env("CARGO_BUILD_RUSTFLAGS", KEEP_PANICS_APART)
            .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true")
            .env("CARGO_PROFILE_RELEASE_DEBUG", "limited")
    });
    build.ok()?.executable(solution).ok()
}

/// The panic's message and place, if `checked` overflows on the question's input.
pub fn find(entrant: &Entrant, checked: &Path, question: &Question) -> Option<String> {
    let (mut command, limits) = (Command::new(checked), entrant.limits(question));
    // A backtrace gives its paths from the current folder.
    command.current_dir(entrant.workspace.root());
    let run = process::run(command.env("RUST_BACKTRACE", "1"), &question.input, &limits).ok()?;
    overflow_in(&String::from_utf8_lossy(&run.stderr), entrant.solution.name)
}

fn overflow_in(stderr: &str, solution: &str) -> Option<String> {
    let stderr = stderr.replace('\\', "/");
    let (_, panic) = stderr.split_once(" panicked at ")?;
    let message = panic.lines().nth(1)?.strip_suffix(" with overflow")?;
    let place = own_place(panic, solution).unwrap_or(UNKNOWN_LINE.into());
    Some(format!("{message} with overflow {place}"))
}

/// `sum` and `pow` overflow inside the standard library, so the backtrace has to name their caller.
/// A frame there is `4: p1::norm`, with `at ./crates/p1/src/main.rs:7:13` below it if known.
fn own_place(panic: &str, solution: &str) -> Option<String> {
    let own_module = solution.replace('-', "_") + "::";
    let mut each_line_with_next = panic.lines().chain([""]).tuple_windows();
    each_line_with_next.find_map(|(line, below)| {
        if line.contains(&own_module) && !below.contains(" at ") {
            let function = line.rsplit(": ").next()?.trim();
            return Some(format!("{UNKNOWN_LINE}, in `{function}` or its helpers"));
        }
        let start = line.rfind("crates/").or(line.find(" ./"))?;
        let is_own = !LIBRARY_FOLDERS.iter().any(|it| line.contains(it));
        is_own.then(|| format!("at {}", line[start..].trim_matches([' ', ':'])))
    })
}

#[cfg(test)]
mod tests;
