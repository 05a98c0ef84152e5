//! Prints verdicts as they come, and counts them.

use super::entrant::Outcome;
use super::lines::{counted, shortened};
use super::process::MIB;
use super::verdict::Verdict;
use crate::output::{BAD, GOOD, say};
use crate::workspace::shown;
use anyhow::Error;
use itertools::Itertools;
use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

#[derive(Default)]
pub struct Report {
    passed: usize,
    failures: Vec<Failure>,
    noted_folders: HashSet<PathBuf>,
}

struct Failure {
    solution: String,
    /// The case or the file that failed, or the verdict if the whole crate did.
    subject: String,
}

impl Report {
    pub fn case(&mut self, solution: &str, case: &str, outcome: &Outcome) {
        let Outcome { verdict, run, .. } = outcome;
        let (millis, mib) = (run.time.as_secs_f64() * 1e3, run.memory as f64 / MIB as f64);
        let mut line = format!("{solution:<10} {case:<28} {millis:>7.1} ms {mib:>7.1} MiB");
        if let Some(count) = outcome.question.examples {
            line += &format!("  {}", counted(count, "example"));
        }
        if *verdict != Verdict::Accepted {
            return self.fail(verdict.code(), &line, solution, case);
        }
        self.passed += 1;
        say(format!("{GOOD}{:<4}{GOOD:#} {line}", verdict.code()));
    }

    pub fn compile_error(&mut self, solution: &str, error: &Error) {
        self.fail("CE", solution, solution, "(CE)");
        detail(&format!("{error:#}"));
    }

    /// A case that was not run. The first line of `error` is the cause, and the rest the remedy.
    pub fn unjudged_case(&mut self, solution: &str, case: &str, error: &Error) {
        let error = format!("{error:#}");
        let (cause, remedy) = error.split_once('\n').unwrap_or((&error, ""));
        let line = format!("{solution:<10} {case:<28} {cause}");
        self.fail("FAIL", &line, solution, case);
        detail(remedy);
    }

    /// Something that could not be judged at all. `subject` is the file or the case at fault.
    pub fn fault(&mut self, solution: &str, subject: Option<&Path>, cause: impl Display) {
        let subject = subject.map_or("(FAIL)".into(), Path::to_string_lossy);
        let line = format!("{solution:<10} {cause:#}");
        self.fail("FAIL", &line, solution, &subject);
    }

    /// Names the side files of `folder`, once however many crates share it.
    pub fn side_files(&mut self, folder: &Path, files: &[PathBuf]) {
        const NAMED: usize = 4;
        let mut names = files.iter().take(NAMED).map(|it| it.display()).join(", ");
        if files.len() > NAMED {
            names += &format!(" and {} more", files.len() - NAMED);
        }
        if !files.is_empty() && self.noted_folders.insert(folder.into()) {
            say(format!("note: not judged in {}: {names}", shown(folder)));
        }
    }

    /// Lists the failures again, since those of a long run have scrolled away.
    pub fn finish(self) -> ExitCode {
        for failures in self.failures.chunk_by(|a, b| a.solution == b.solution) {
            let subjects = failures.iter().map(|it| &it.subject).join(", ");
            say(format!(
                "{BAD}failed{BAD:#} {}: {subjects}",
                failures[0].solution
            ));
        }
        say(format!(
            "{} passed, {} failed",
            self.passed,
            self.failures.len()
        ));
        ExitCode::from(u8::from(!self.failures.is_empty()))
    }

    fn fail(&mut self, code: &str, line: &str, solution: &str, subject: &str) {
        let [solution, subject] = [solution, subject].map(String::from);
        self.failures.push(Failure { solution, subject });
        say(format!("{BAD}{code:<4}{BAD:#} {line}"));
    }
}

/// Lines under a verdict.
pub fn detail(text: &str) {
    text.lines().for_each(|line| say(format!("     {line}")));
}

/// `lines` under the heading `name`, or nothing if there are none.
pub fn block(name: &str, lines: impl Iterator<Item = impl Display>) -> String {
    let body = String::from_iter(lines.map(|line| format!("  {line}\n")));
    if body.is_empty() {
        body
    } else {
        format!("{name}:\n{body}")
    }
}

/// A stream as a [`block`]. A long one loses its middle, since a panic comes last.
pub fn excerpt(name: &str, stream: &[u8]) -> String {
    const KEPT: usize = 15;
    let text = String::from_utf8_lossy(stream);
    let mut lines = text.trim_end().lines();
    let head = lines.by_ref().take(KEPT).collect_vec();
    let tail = lines.by_ref().rev().take(KEPT).collect_vec();
    let shown = head.into_iter().chain(lines.next().and(Some("...")));
    let shown = shown.chain(tail.into_iter().rev());
    block(name, shown.map(|line| shortened(line, 300)))
}
