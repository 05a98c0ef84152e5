//! Decides one solution's verdict on one case.

use super::cases::{self, Case};
use super::compare;
use super::picture::SIZE_BYTES;
use super::process::{self, Limits, MIB, Run};
use super::question::{Question, questions};
use super::verdict::Verdict;
use crate::cargo::Build;
use crate::paste::Paste;
use crate::rustc::Rustc;
use crate::site::Site;
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result};
use judgeio::runner::MARK_VARIABLE;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// Room for what a program prints while it is being debugged.
const DEBUGGING_BYTES: u64 = 64 * MIB;

/// A solution that is ready to run.
pub struct Entrant<'a> {
    pub workspace: &'a Workspace,
    pub solution: &'a Solution<'a>,
    pub executable: PathBuf,
    pub warnings: String,
    is_pasted: bool,
}

pub struct Outcome {
    pub verdict: Verdict,
    /// Why it failed, if it did.
    pub reason: String,
    pub question: Question,
    pub run: Run,
}

impl<'a> Entrant<'a> {
    /// Takes the binary from `build`, or without one compiles the paste.
    pub fn new(
        workspace: &'a Workspace,
        solution: &'a Solution,
        build: Option<&Build>,
    ) -> Result<Self> {
        let (executable, warnings) = match build {
            Some(build) => (build.executable(solution), build.warnings(solution)),
            None => {
                let rustc = Rustc::new(workspace)?;
                let paste = Paste::new(workspace, solution, &rustc)?;
                (paste.executable(), paste.build.warnings(solution))
            }
        };
        // The parser keeps every text that it saw, which would count towards a case's memory.
        proc_macro2::extra::invalidate_current_thread_spans();
        Ok(Self {
            workspace,
            solution,
            executable: executable?,
            warnings,
            is_pasted: build.is_none(),
        })
    }

    /// The outcome of the case's first question that fails, or else of its last.
    pub fn judge(&self, case: &Case) -> Result<Outcome> {
        let scratch = self.workspace.scratch("case")?;
        let questions = questions(case, self.solution.settings.site, &scratch)?;
        let (has_several, mut last) = (questions.len() > 1, None);
        for (number, question) in (1..).zip(questions) {
            let outcome = last.insert(self.ask(question)?);
            if outcome.verdict != Verdict::Accepted && has_several {
                outcome.reason.insert_str(0, &format!("example {number}: "));
                break;
            }
        }
        last.context("the case is empty")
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

    fn ask(&self, question: Question) -> Result<Outcome> {
        let (settings, limits) = (&self.solution.settings, self.limits(&question));
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of sight.
        command.env("RUST_BACKTRACE", "0");
        command.envs(settings.site.environment().filter(|_| self.is_pasted));
        if settings.site == Site::LeetCode {
            command.env(MARK_VARIABLE, "1");
        }
        let run = process::run(&mut command, &question.input, &limits)?;

        let (verdict, reason) = match (run.overrun, &question.answer) {
            (Some(overrun), _) => (overrun, limits.describe(overrun)),
            _ if !run.status.success() => (Verdict::RuntimeError, run.status.to_string()),
            (_, None) => (Verdict::Unjudged, String::new()),
            (_, Some(answer)) => {
                let (mut input, expected) = (Vec::new(), cases::read(answer)?.text);
                let file = File::open(&question.input)?;
                file.take(SIZE_BYTES as u64).read_to_end(&mut input)?;
                match compare::mistake(settings, &input, &expected, &run.stdout) {
                    Some(mistake) => (Verdict::WrongAnswer, mistake),
                    None => (Verdict::Accepted, String::new()),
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
