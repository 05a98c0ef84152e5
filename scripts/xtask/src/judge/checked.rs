//! Runs a failed case again with overflow checks and a backtrace. An optimised build wraps around
//! in silence, and its panics do not name their callers.

use super::{entrant::Entrant, process, question::Question};
use crate::cargo::{BUILD_DIRECTORY, Build};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::slice;

/// Without these, the optimiser merges the panics of two calls to `sum`, and both lose their line.
const KEEP_PANICS_APART: &str =
    "-Cllvm-args=-enable-tail-merge=false -Cllvm-args=-simplifycfg-merge-compatible-invokes=false";
/// Printing a backtrace loads the debug information, which takes over 40 MiB.
const BACKTRACE_BYTES: u64 = 64 * process::MIB;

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
            .env("CARGO_PROFILE_RELEASE_STRIP", "none")
    });
    build?.executable(solution)
}

/// What `checked` prints to stderr on the question's input.
pub fn stderr(entrant: &Entrant, checked: &Path, question: &Question) -> Option<String> {
    let (mut command, mut limits) = (Command::new(checked), entrant.limits(question));
    limits.memory = limits.memory.saturating_add(BACKTRACE_BYTES);
    // A backtrace gives its paths from the current folder.
    command.current_dir(entrant.workspace.root());
    let run = process::run(command.env("RUST_BACKTRACE", "1"), &question.input, &limits).ok()?;
    Some(String::from_utf8_lossy(&run.stderr).into_owned())
}
