//! Prints what helps to mend a solution under its failed verdicts.

use super::cases::Case;
use super::compare::Printed;
use super::entrant::{Entrant, Outcome};
use super::report::{detail, excerpt};
use super::verdict::Verdict;
use super::{Options, overflow, rerun};
use crate::site::Site;
use crate::workspace::shown;
use anyhow::Result;
use std::cell::OnceCell;
use std::fs;
use std::path::PathBuf;

/// One bug often fails many cases, and the later ones add nothing.
const EXPLAINED_FAILURES: usize = 3;
/// The longest input that a failure shows.
const SHORT_INPUT_BYTES: u64 = 1000;

/// The failures of one solution.
pub struct Failures<'a> {
    entrant: &'a Entrant<'a>,
    options: &'a Options,
    count: usize,
    /// Built with overflow checks, once a case has failed.
    checked: OnceCell<Option<PathBuf>>,
}

impl<'a> Failures<'a> {
    pub fn new(entrant: &'a Entrant, options: &'a Options) -> Self {
        Self {
            entrant,
            options,
            count: 0,
            checked: OnceCell::new(),
        }
    }

    pub fn explain(&mut self, case: &Case, outcome: &Outcome) -> Result<()> {
        let Outcome {
            verdict,
            question,
            run,
            ..
        } = outcome;
        self.count += usize::from(*verdict != Verdict::Accepted);
        if *verdict == Verdict::Accepted || self.count > EXPLAINED_FAILURES {
            return Ok(());
        }
        detail(&outcome.reason);
        let Printed { results, debugging } = Printed::split(&run.stdout);
        let is_leetcode = self.entrant.solution.settings.site == Site::LeetCode;
        if question.answer.is_none() {
            let (input, name) = (shown(&case.input), &case.name);
            detail(&format!("{input} has no answer: add {name}.out"));
            if is_leetcode {
                detail("or give every example in it an `Output:`");
            }
            excerpt("stdout", results.unwrap_or(&run.stdout));
        }
        if fs::metadata(&question.input)?.len() <= SHORT_INPUT_BYTES {
            excerpt("input", &fs::read(&question.input)?);
        }
        let was_cut_short = !matches!(verdict, Verdict::WrongAnswer | Verdict::Unjudged);
        if is_leetcode && (results.is_some() || was_cut_short) {
            excerpt("printed", &debugging);
        }
        excerpt("stderr", &run.stderr);
        if String::from_utf8_lossy(&run.stderr).contains("has overflowed its stack") {
            detail(
                "the stack overflowed: look for a missing base case or visited mark\n\
                 if the recursion is right and only deep, use a loop, or a thread from \
                 `std::thread::Builder::new().stack_size(..)`, which works on the judge too",
            );
        }

        let may_overflow = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if may_overflow && let Some(overflow) = self.overflow(outcome) {
            detail(&format!("overflow: {overflow}"));
            detail("it may be unrelated: `i - 1` wraps harmlessly if `i >= len` is checked next");
        }
        // A bare run has no limits, and reads the case's file as it is.
        let command = match run.overrun.is_some() || question.input != case.input || cfg!(windows) {
            true => rerun::through_script(self.entrant, self.options, case),
            false => rerun::bare(self.entrant, self.options, case),
        };
        detail(&format!("rerun: {command}"));
        Ok(())
    }

    pub fn finish(self) {
        if self.count > EXPLAINED_FAILURES {
            detail("--only NAME shows any of these failures in full");
        }
        if self.count > 0 {
            detail(self.entrant.warnings.trim_end());
        }
    }

    fn overflow(&self, Outcome { question, .. }: &Outcome) -> Option<String> {
        let build = || overflow::build(self.entrant.workspace, self.entrant.solution).ok();
        let checked = self.checked.get_or_init(build).as_ref()?;
        overflow::find(checked, &question.input, &self.entrant.limits(question))
    }
}
