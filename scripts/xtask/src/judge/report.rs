//! Prints verdicts as they come, and counts them.

use super::MIB;
use super::process::Run;
use crate::output::say;
use anstyle::{AnsiColor, Style};
use anyhow::Error;
use itertools::Itertools;
use std::process::ExitCode;

const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Default)]
pub struct Report {
    passed: usize,
    failed: usize,
}

impl Report {
    pub fn case(&mut self, verdict: Verdict, solution: &str, case: &str, run: &Run, detail: &str) {
        let (millis, mib) = (run.time.as_secs_f64() * 1e3, run.memory as f64 / MIB as f64);
        let line = format!("{solution:<10} {case:<28} {millis:>7.1} ms {mib:>7.1} MiB");
        let code = match verdict {
            Verdict::Accepted => {
                self.passed += 1;
                return say(format!("{GOOD}AC{GOOD:#}   {line}"));
            }
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
        };
        self.fail(code, &line, detail);
    }

    pub fn compile_error(&mut self, solution: &str, error: &Error) {
        self.fail("CE", solution, &format!("{error:#}"));
    }

    /// Something that could not be judged at all.
    pub fn fault(&mut self, solution: &str, error: &Error) {
        self.fail("FAIL", &format!("{solution:<10} {error:#}"), "");
    }

    pub fn finish(self) -> ExitCode {
        say(format!("{} passed, {} failed", self.passed, self.failed));
        ExitCode::from(u8::from(self.failed > 0))
    }

    fn fail(&mut self, code: &str, line: &str, detail: &str) {
        self.failed += 1;
        say(format!("{BAD}{code:<4}{BAD:#} {line}"));
        for line in detail.lines() {
            say(format!("     {line}"));
        }
    }
}

/// Enough of a program's stderr to read: a panic comes last, so the middle is what goes.
pub fn excerpt(stderr: &[u8]) -> String {
    const KEPT: usize = 15;
    let text = String::from_utf8_lossy(stderr);
    let mut lines: Vec<&str> = text.lines().collect();
    if lines.len() > 2 * KEPT {
        lines.splice(KEPT..lines.len() - KEPT, ["..."]);
    }
    lines.iter().map(|line| format!("{line:.300}")).join("\n")
}
