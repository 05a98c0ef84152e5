//! Compares an output with its answer as the solution's judge would.

mod numbers;
mod values;

use super::contents::Contents;
use super::verdict::Reason;
use super::{lines, picture};
use crate::settings::Settings;
use crate::site::Site;
use itertools::Itertools;
use judgeio::runner::{self, Json, RESULTS_MARK};

/// A LeetCode crate's stdout, with its results told apart from what its method printed.
pub struct Printed<'a> {
    /// Nothing if `judgeio` printed none: the crate has a `main` of its own, or it stopped early.
    pub results: Option<&'a [u8]>,
    /// Whether `judgeio` called the method, and never came to print the results.
    pub is_unfinished: bool,
    /// The pieces around the results, which only a failure's report needs to join.
    pub debugging: Vec<&'a [u8]>,
}

impl<'a> Printed<'a> {
    pub fn split(stdout: &'a [u8]) -> Self {
        let mut parts = stdout.split(|&it| it == RESULTS_MARK).collect_vec();
        let is_unfinished = parts.len() == 2;
        let results = (parts.len() == 4).then(|| parts.remove(2));
        Self {
            results,
            is_unfinished,
            debugging: parts,
        }
    }
}

/// The part of `stdout` that is judged: the marked results, or else all of it.
fn results(stdout: &[u8]) -> &[u8] {
    Printed::split(stdout).results.unwrap_or(stdout)
}

/// The [`results`], if they are all values.
pub fn result_values(stdout: &[u8]) -> Option<Vec<Json>> {
    runner::values(str::from_utf8(results(stdout)).ok()?)
}

/// What is wrong with `stdout`, if anything. The start of the `input` helps to draw a grid.
pub fn mistake(
    settings: &Settings,
    input: &[u8],
    answer: &Contents,
    stdout: &[u8],
) -> Option<Reason> {
    let expected = answer.bytes();
    let as_text = |actual: &[u8]| match settings.tolerance {
        Some(tolerance) => numbers::mistake(expected, actual, tolerance, settings.site),
        None => lines::first_difference(expected, actual)
            .map(|line| picture::explain(input, expected, actual, line)),
    };
    if settings.site == Site::Luogu {
        return as_text(stdout).map(Reason::from);
    }
    // Most right results are spelled as the answer is, and parsing a large one is slow.
    let results = results(stdout);
    if settings.tolerance.is_none() && lines::first_difference(expected, results).is_none() {
        return None;
    }
    match runner::values(&answer.text).zip(result_values(stdout)) {
        Some((expected, actual)) => values::mistake(&expected, &actual, settings),
        None => as_text(results).map(Reason::from),
    }
}

#[cfg(test)]
mod tests;
