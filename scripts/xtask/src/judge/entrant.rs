//! Decides one solution's verdict on one case.

use super::boards::SIZE_BYTES;
use super::cases::Case;
use super::compare::{self, Printed};
use super::contents::Contents;
use super::process::{self, Limits, MIB, Run};
use super::question::{Question, questions};
use super::verdict::{Reason, Verdict};
use crate::cargo::Build;
use crate::output::say;
use crate::paste::{self, Paste};
use crate::rustc::Rustc;
use crate::site::Site;
use crate::workspace::{Solution, Workspace, shown};
use anyhow::{Context, Result};
use judgeio::runner::MARK_VARIABLE;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// Room for what a program prints while it is being debugged.
const DEBUGGING_BYTES: u64 = 64 * MIB;
const EXITED: &str = "it exited before the method returned, so there is no result";
const REPEATED: &str = "its first start timed out, so it was run again";
const NOT_UTF_8: &str = "is not UTF-8: if it is text, save it as UTF-8";

/// A solution that is ready to run.
pub struct Entrant<'a> {
    pub workspace: &'a Workspace,
    pub solution: &'a Solution<'a>,
    pub executable: PathBuf,
    pub warnings: String,
    /// The build that it comes from, or nothing if it is a paste.
    build: Option<&'a Build>,
    has_run: Cell<bool>,
}

pub struct Outcome {
    pub verdict: Verdict,
    pub reason: Reason,
    pub question: Question,
    pub run: Run,
}

impl<'a> Entrant<'a> {
    /// Takes the binary from `build`, or without one compiles the paste.
    pub fn new(
        workspace: &'a Workspace,
        solution: &'a Solution,
        build: Option<&'a Build>,
    ) -> Result<Self> {
        let (executable, warnings) = match build {
            Some(build) => (build.executable(solution), build.warnings(solution)),
            None => {
                let rustc = Rustc::new(workspace)?;
                let paste = Paste::new(workspace, solution, &rustc)?;
                (paste.executable(), paste.build.warnings(solution))
            }
        };
        forget_parsed_texts();
        Ok(Self {
            workspace,
            solution,
            executable: executable?,
            warnings,
            build,
            has_run: Cell::new(false),
        })
    }

    /// The outcome of the case's first question that fails. If none does, it is that of the first
    /// question, with the longest time and the highest memory of them all.
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let scratch = self.workspace.scratch("case")?;
        let site = self.solution.settings.site;
        let questions = questions(case, site, &scratch)?;
        let (count, mut passed) = (questions.len(), None);
        for (index, question) in questions.into_iter().enumerate() {
            let mut outcome = self.ask(question)?;
            if site == Site::Luogu && count > 1 {
                outcome.reason.example = Some(index);
            }
            if outcome.verdict != Verdict::Accepted {
                return Ok(outcome);
            }
            // Its output would count towards the next run's memory.
            (outcome.run.stdout, outcome.run.stderr) = Default::default();
            let Run { time, memory, .. } = outcome.run;
            let first = &mut passed.get_or_insert(outcome).run;
            (first.time, first.memory) = (first.time.max(time), first.memory.max(memory));
        }
        passed.context("the case is empty")
    }

    /// Any other reason why a crate cannot be pasted gets no note, since it fails no case.
    pub fn stdin_note(&self) -> Option<String> {
        let complaint = paste::mixed_reading(self.workspace, self.solution, self.build?);
        forget_parsed_texts();
        Some(format!("note: {}", complaint.ok()??))
    }

    pub fn limits(&self, question: &Question) -> Limits {
        let settings = &self.solution.settings;
        let answer = question
            .answer
            .as_ref()
            .and_then(|it| fs::metadata(it).ok());
        let stdout = answer.map_or(DEBUGGING_BYTES, |answer| match settings.site {
            Site::Luogu => 2 * answer.len() + MIB,
            Site::LeetCode => 2 * answer.len() + DEBUGGING_BYTES,
        });
        Limits {
            time: Duration::from_millis(settings.time_limit_ms),
            memory: settings.memory_limit_mib.saturating_mul(MIB),
            stdout,
            stderr: DEBUGGING_BYTES,
        }
    }

    pub fn ask(&self, question: Question) -> Result<Outcome> {
        let (settings, limits) = (&self.solution.settings, self.limits(&question));
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of sight.
        command.env("RUST_BACKTRACE", "0");
        if self.build.is_none() {
            command.envs(settings.site.environment());
        }
        if settings.site == Site::LeetCode {
            command.env(MARK_VARIABLE, "1");
        }
        let run = process::run(&mut command, &question.input, &limits)?;
        // macOS and Windows scan a new program when it first starts, which is not its fault.
        if !self.has_run.replace(true) && run.overrun == Some(Verdict::TimeLimit) {
            drop(run); // Its output would count towards the next run's memory.
            say(format!("note: {}: {REPEATED}", self.solution.name));
            return self.ask(question);
        }

        let (verdict, reason) = match (run.overrun, &question.answer) {
            (Some(overrun), _) => (overrun, limits.describe(overrun).into()),
            _ if !run.status.success() => (Verdict::RuntimeError, run.status.to_string().into()),
            _ if settings.site == Site::LeetCode && Printed::split(&run.stdout).is_unfinished => {
                (Verdict::RuntimeError, EXITED.to_string().into())
            }
            (_, None) => (Verdict::Unjudged, Reason::default()),
            (_, Some(answer)) => {
                let (mut input, expected) = (Vec::new(), Contents::read(answer)?);
                let file = File::open(&question.input)?;
                file.take(SIZE_BYTES as u64).read_to_end(&mut input)?;
                match compare::mistake(settings, &input, &expected, &run.stdout) {
                    Some(mut mistake) => {
                        if expected.damaged.is_some() {
                            mistake.text += &format!("\n{} {NOT_UTF_8}", shown(answer));
                        }
                        (Verdict::WrongAnswer, mistake)
                    }
                    None => (Verdict::Accepted, Reason::default()),
                }
            }
        };
        Ok(Outcome {
            verdict,
            reason,
            question,
            run,
        })
    }
}

/// The parser keeps every text that it saw, which would count towards a case's memory.
fn forget_parsed_texts() {
    proc_macro2::extra::invalidate_current_thread_spans();
}
