//! Gives one solution its verdict on one case, and says why it failed.

use super::cases::{self, Case};
use super::process::{self, Limits, MIB};
use super::report::{self, Report};
use super::verdict::Verdict;
use super::{compare, overflow, picture};
use crate::cargo::Build;
use crate::paste::Paste;
use crate::rustc::Rustc;
use crate::workspace::{Solution, Workspace, shown};
use anyhow::Result;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

/// The longest input that a failure shows.
const SHORT_INPUT_BYTES: u64 = 1000;

/// A solution that is ready to run.
pub struct Entrant<'a> {
    workspace: &'a Workspace,
    solution: &'a Solution<'a>,
    executable: PathBuf,
    is_pasted: bool,
    /// Built with overflow checks, once a case has failed.
    checked: OnceCell<Option<PathBuf>>,
}

impl<'a> Entrant<'a> {
    /// Takes the binary from `build`, or without one compiles the paste.
    pub fn new(
        workspace: &'a Workspace,
        solution: &'a Solution,
        build: Option<&Build>,
    ) -> Result<Self> {
        let executable = match build {
            Some(build) => build.executable(solution),
            None => Paste::new(workspace, solution, &Rustc::new(workspace)?)?.executable(),
        };
        // The parser keeps every text that it saw, which would count towards a case's memory.
        proc_macro2::extra::invalidate_current_thread_spans();
        Ok(Self {
            workspace,
            solution,
            executable: executable?,
            is_pasted: build.is_none(),
            checked: OnceCell::new(),
        })
    }

    pub fn judge(&self, case: &Case, report: &mut Report) -> Result<()> {
        let (name, judge) = (self.solution.name, &self.solution.judge);
        let size = |path: &PathBuf| fs::metadata(path).map_or(0, |file| file.len());
        let limits = Limits {
            time: Duration::from_millis(judge.time_limit_ms),
            memory: judge.memory_limit_mib.saturating_mul(MIB),
            stdout: case
                .answer
                .as_ref()
                .map_or(64 * MIB, |it| 2 * size(it) + MIB),
            stderr: 64 * MIB,
        };
        let mut command = Command::new(&self.executable);
        // A backtrace would push the panic's message out of sight.
        command.env("RUST_BACKTRACE", "0");
        command.envs(judge.site.environment().filter(|_| self.is_pasted));
        let run = process::run(&mut command, &case.input, &limits)?;

        let (verdict, reason) = match (run.overrun, &case.answer) {
            (Some(overrun), _) => (overrun, limits.describe(overrun)),
            _ if !run.status.success() => (Verdict::RuntimeError, run.status.to_string()),
            (_, None) => (Verdict::Unjudged, String::new()),
            (_, Some(answer)) => {
                let expected = cases::read_answer(answer)?;
                let Some(line) = compare::first_difference(&expected, &run.stdout) else {
                    report.case(Verdict::Accepted, name, &case.name, &run);
                    return Ok(());
                };
                let input = fs::read(&case.input)?;
                (
                    Verdict::WrongAnswer,
                    picture::explain(&input, &expected, &run.stdout, line),
                )
            }
        };
        report.case(verdict, name, &case.name, &run);
        report::detail(&reason);
        if case.answer.is_none() {
            let input = shown(&case.input);
            report::detail(&format!("{input} has no answer: add {}.out", case.name));
            report::excerpt("stdout", &run.stdout);
        }
        if size(&case.input) <= SHORT_INPUT_BYTES {
            report::excerpt("input", &fs::read(&case.input)?);
        }
        report::excerpt("stderr", &run.stderr);

        let may_overflow = matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let overflow = may_overflow.then(|| self.overflow(case, &limits)).flatten();
        if let Some(overflow) = &overflow {
            report::detail(&format!("overflow: {overflow}"));
        }
        let (rerun, input) = (self.rerun(overflow.is_some())?, shell_word(&case.input));
        report::detail(&format!("rerun: {rerun} < {input}"));
        Ok(())
    }

    fn overflow(&self, case: &Case, limits: &Limits) -> Option<String> {
        let build = || overflow::build(self.workspace, self.solution).ok();
        overflow::find(
            self.checked.get_or_init(build).as_ref()?,
            &case.input,
            limits,
        )
    }

    /// What a user types to run it. Only a debug build shows an overflow.
    fn rerun(&self, overflows: bool) -> Result<String> {
        if self.is_pasted && !overflows {
            let variable = self.solution.judge.site.environment();
            let variable = variable.map(|(name, value)| format!("{name}={value} "));
            return Ok(variable.unwrap_or_default() + &shell_word(&self.executable));
        }
        let profile = if overflows { "" } else { " --release" };
        let mut command = format!("cargo run{profile} -p {}", self.solution.name);
        if !env::current_dir()?.starts_with(self.workspace.root()) {
            let manifest = shell_word(&self.workspace.root().join("Cargo.toml"));
            command += &format!(" --manifest-path {manifest}");
        }
        Ok(command)
    }
}

fn shell_word(path: &Path) -> String {
    let path = shown(path);
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
