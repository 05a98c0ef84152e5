//! Looks for an arithmetic overflow behind a failure. A judge's build wraps around in silence.

use super::process::{self, Limits};
use crate::cargo::{BUILD_DIRECTORY, Build};
use crate::workspace::{Solution, Workspace};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::slice;

/// The solution with overflow checks on, in a folder of its own so that no other build is lost.
pub fn build(workspace: &Workspace, solution: &Solution) -> Result<PathBuf> {
    let folder = workspace.scratch("overflow")?;
    let build = Build::run(workspace, slice::from_ref(solution), |cargo| {
        cargo
            .env(BUILD_DIRECTORY, &folder)
            .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true")
            .env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only")
    });
    build?.executable(solution)
}

/// The panic's message and place, if `checked` overflows on `input`.
pub fn find(checked: &Path, input: &Path, limits: &Limits) -> Option<String> {
    let mut command = Command::new(checked);
    let run = process::run(command.env("RUST_BACKTRACE", "1"), input, limits).ok()?;
    overflow_in(&String::from_utf8_lossy(&run.stderr))
}

fn overflow_in(stderr: &str) -> Option<String> {
    let stderr = stderr.replace('\\', "/");
    let (_, panic) = stderr.split_once(" panicked at ")?;
    let (place, message) = panic.lines().next_tuple()?;
    // `sum` and `pow` overflow inside the standard library, so the backtrace names the caller.
    let mut places = panic.lines().filter(|line| !line.contains("/rustc/"));
    let own = places.find_map(|line| line.get(line.rfind("crates/")?..));
    let found = format!(
        "{message} at {}",
        own.unwrap_or(place).trim_end_matches(':')
    );
    message.ends_with(" with overflow").then_some(found)
}

#[cfg(test)]
mod tests;
