//! `test`: runs solutions on their cases and gives each a verdict.

mod cases;
mod compare;
mod entrant;
mod overflow;
mod picture;
mod process;
mod report;
mod verdict;

use crate::cargo::{self, Build};
use crate::output::say;
use crate::workspace::Workspace;
use anyhow::{Result, anyhow};
use entrant::Entrant;
use report::Report;
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    /// The solutions to judge [default: all]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
    /// Take the cases from DIR/<problem>/ in place of testcases/<problem>/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Run only the case NAME.in
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Judge the text that paste.sh prints, compiled by $JUDGE_RUSTC [default: rustc]
    #[arg(long)]
    pasted: bool,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    process::stop_on_interrupt()?;
    let mut report = Report::default();
    let (names, mut solutions) = (workspace.chosen(&options.crates), Vec::new());
    if names.is_empty() {
        report.fault("crates/", &anyhow!("no solutions"));
    }
    for name in names {
        match workspace.solution(name) {
            Ok(solution) => solutions.push(solution),
            Err(error) => report.fault(name, &error),
        }
    }
    let stored = workspace.root().join("testcases");
    let all_cases = options.cases.as_ref().unwrap_or(&stored);
    let build = match options.pasted || solutions.is_empty() {
        true => None,
        false => Some(Build::run(cargo::command(workspace), &solutions)?),
    };
    for solution in &solutions {
        let entrant = match Entrant::new(workspace, solution, build.as_ref()) {
            Ok(entrant) => entrant,
            Err(error) => {
                report.compile_error(solution.name, &error);
                continue;
            }
        };
        let folder = all_cases.join(&solution.judge.cases);
        let found = cases::find(&folder, options.only.as_deref());
        for case in found.unwrap_or_else(|error| vec![Err(error)]) {
            if let Err(error) = case.and_then(|case| entrant.judge(&case, &mut report)) {
                report.fault(solution.name, &error);
            }
        }
        let skipped = cases::skipped(&folder).join(", ");
        if !skipped.is_empty() {
            let rule = "a case is NAME.in, directly in its problem's folder";
            say(format!("SKIP {:<10} {skipped}: {rule}", solution.name));
        }
    }
    Ok(report.finish())
}
