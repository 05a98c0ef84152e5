//! `test`: runs solutions on their cases and gives each a verdict.

mod agreement;
mod blame;
mod boards;
mod cases;
mod checked;
mod compare;
mod contents;
mod entrant;
mod failure;
mod lines;
mod options;
mod panics;
mod picture;
mod process;
mod question;
mod report;
mod rerun;
mod roles;
mod verdict;

use crate::cargo::Build;
use crate::workspace::{Solution, Workspace};
use anyhow::Result;
use entrant::Entrant;
use failure::Failures;
use itertools::Itertools;
use report::Report;
use std::env::consts::OS;
use std::process::ExitCode;

pub use options::Options;

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    process::stop_on_interrupt()?;
    let _turn = workspace.take_turn()?;
    let mut report = Report::default();
    let (names, mut solutions) = (workspace.chosen(&options.crates), Vec::new());
    if names.is_empty() {
        report.fault("crates/", None, "no solutions");
    }
    for name in names {
        match workspace.solution(name) {
            Ok(solution) => solutions.push(solution),
            Err(error) => report.fault(name, None, error),
        }
    }
    if !options.pasted {
        refuse_shared_binaries(&mut solutions, &mut report);
    }
    let build = match options.pasted || solutions.is_empty() {
        true => None,
        false => Some(Build::run(workspace, &solutions, |cargo| cargo)?),
    };
    for solution in &solutions {
        match Entrant::new(workspace, solution, build.as_ref()) {
            Ok(entrant) => judge_cases(&entrant, options, &mut report),
            Err(error) => report.compile_error(solution.name, &error),
        }
    }
    Ok(report.finish())
}

/// Cargo writes binaries with one name to one path, so a crate could be judged by another's program.
fn refuse_shared_binaries(solutions: &mut Vec<Solution>, report: &mut Report) {
    let file = |solution: &Solution| built_name(solution.binary, OS);
    let crates_by_file = solutions.iter().map(|it| (file(it), it.name));
    let crates_by_file = crates_by_file.into_group_map();
    solutions.retain(|solution @ &Solution { name, binary, .. }| {
        let sharers = crates_by_file[&file(solution)].iter();
        let others = sharers.filter(|&&other| other != name).join(", ");
        if !others.is_empty() {
            let cause = format!("its binary `{binary}` would overwrite that of {others}");
            report.fault(name, None, cause + ": give each binary its crate's name");
        }
        others.is_empty()
    });
}

/// macOS and Windows ignore the case of a file's name, and with MSVC `a-b` is built as `a_b.exe`.
fn built_name(binary: &str, system: &str) -> String {
    match system {
        "windows" => binary.to_lowercase().replace('-', "_"),
        "macos" => binary.to_lowercase(),
        _ => binary.to_string(),
    }
}

fn judge_cases(entrant: &Entrant, options: &Options, report: &mut Report) {
    let (name, problem) = (entrant.solution.name, &entrant.solution.settings.cases);
    let stored = entrant.workspace.root().join("testcases");
    let folder = options.cases.as_ref().unwrap_or(&stored).join(problem);
    let found = match cases::find(&folder, options.only.as_deref(), &entrant.solution.settings) {
        Ok(found) => found,
        Err(error) => return report.fault(name, None, error),
    };
    let mut failures = Failures::new(entrant, options);
    for case in found.cases {
        match case {
            Ok(case) => match entrant.judge(&case) {
                Ok(outcome) => {
                    report.case(name, &case.name, &outcome);
                    failures.explain(&case, outcome);
                }
                Err(error) => report.unjudged_case(name, &case.name, &error),
            },
            Err(fault) => report.fault(name, fault.subject.as_deref(), fault.message),
        }
    }
    failures.finish();
    report.side_files(&folder, &found.side_files);
}

#[cfg(test)]
mod tests;
