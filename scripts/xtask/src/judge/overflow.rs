//! Looks for the overflow behind a failure, which a judge's build lets pass in silence.

use super::process::{self, Limits};
use crate::cargo::{self, Build};
use crate::workspace::{Solution, Workspace};
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The solution with overflow checks on, in a folder of its own so that no other build is lost.
pub fn build(workspace: &Workspace, solution: &Solution) -> Result<PathBuf> {
    let mut cargo = cargo::command(workspace);
    cargo.env("CARGO_TARGET_DIR", workspace.scratch("overflow")?);
    cargo.env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    cargo.env("CARGO_PROFILE_RELEASE_DEBUG", "line-tables-only");
    Build::run(cargo, [solution])?.executable(solution)
}

/// The panic's message and place, if `checked` overflows on `input`.
pub fn find(checked: &Path, input: &Path, limits: &Limits) -> Option<String> {
    let run = process::run(
        Command::new(checked).env("RUST_BACKTRACE", "1"),
        input,
        limits,
    )
    .ok()?;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let (place, message) = stderr.lines().tuple_windows().find_map(|(line, message)| {
        let (_, place) = line.split_once(" panicked at ")?;
        message
            .ends_with(" with overflow")
            .then_some((place, message))
    })?;
    // `sum` and `pow` overflow inside the standard library, so the backtrace names the caller.
    let frames = stderr
        .lines()
        .filter_map(|line| line.trim_start().strip_prefix("at "));
    let own = |place: &'_ str| Some(place[place.rfind("crates")?..].to_string());
    let is_ours = |place: &&str| !place.contains("/rustc/") && !place.contains("registry");
    let own = [place]
        .into_iter()
        .chain(frames)
        .filter(is_ours)
        .find_map(own);
    Some(format!(
        "{message} at {}",
        own.as_deref().unwrap_or(place).trim_end_matches(':')
    ))
}
