//! `test`: runs solutions on their cases and gives each a verdict.

mod cases;
mod compare;
mod picture;
mod process;
mod report;

use crate::cargo::{self, Build};
use crate::paste::Paste;
use crate::rustc::Rustc;
use crate::workspace::{Solution, Workspace, shown};
use anyhow::{Context, Result};
use cases::Case;
use itertools::Itertools;
use process::Limits;
use report::{Report, Verdict};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

const MIB: u64 = 1 << 20;

#[derive(clap::Args)]
pub struct Options {
    /// The solutions to judge [default: all]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
    /// Take the cases from DIR/<problem>/ in place of testcases/<problem>/
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Judge the text that paste.sh prints, compiled by $JUDGE_RUSTC [default: rustc]
    #[arg(long)]
    pasted: bool,
}

/// A solution that is ready to run.
struct Entrant<'a> {
    solution: &'a Solution<'a>,
    executable: PathBuf,
    /// What a user types to run it.
    command: String,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    process::stop_on_interrupt()?;
    let mut report = Report::default();
    let solutions = choose(workspace, &options.crates, &mut report);
    let all_cases = options
        .cases
        .clone()
        .unwrap_or_else(|| workspace.root().join("testcases"));
    let build = match options.pasted || solutions.is_empty() {
        true => None,
        false => Some(Build::run(cargo::command(workspace), &solutions)?),
    };
    for solution in &solutions {
        let entrant = match enter(workspace, solution, build.as_ref()) {
            Ok(entrant) => entrant,
            Err(error) => {
                report.compile_error(solution.name, &error);
                continue;
            }
        };
        for case in cases::find(&all_cases.join(&solution.judge.cases)) {
            if let Err(error) = case.and_then(|case| judge(&entrant, &case, &mut report)) {
                report.fault(solution.name, &error);
            }
        }
    }
    Ok(report.finish())
}

fn choose<'a>(
    workspace: &'a Workspace,
    names: &[String],
    report: &mut Report,
) -> Vec<Solution<'a>> {
    let names: Vec<&str> = match names {
        [] => workspace.solution_names(),
        _ => names.iter().map(String::as_str).unique().collect(),
    };
    if names.is_empty() {
        report.fault("crates/", &anyhow::anyhow!("no solutions"));
    }
    let open = |name: &str| {
        workspace
            .solution(name)
            .inspect_err(|error| report.fault(name, error))
            .ok()
    };
    names.into_iter().filter_map(open).collect()
}

/// Takes the binary from `build`, or without one compiles the paste.
fn enter<'a>(
    workspace: &Workspace,
    solution: &'a Solution,
    build: Option<&Build>,
) -> Result<Entrant<'a>> {
    let (executable, command) = if let Some(build) = build {
        let mut command = format!("cargo run --release -p {}", solution.name);
        if !env::current_dir()?.starts_with(workspace.root()) {
            command += &format!(
                " --manifest-path {}",
                shell_word(&workspace.root().join("Cargo.toml"))
            );
        }
        (build.executable(solution)?, command)
    } else {
        let rustc = Rustc::new(workspace)?;
        let executable = Paste::new(workspace, solution, &rustc).and_then(|it| it.executable());
        // The parser keeps every text that it saw, which would count towards a case's memory.
        proc_macro2::extra::invalidate_current_thread_spans();
        let executable = executable?;
        let command = shell_word(&executable);
        (executable, command)
    };
    Ok(Entrant {
        solution,
        executable,
        command,
    })
}

fn judge(entrant: &Entrant, case: &Case, report: &mut Report) -> Result<()> {
    let cannot_read = |path: &Path| format!("cannot read {}", shown(path));
    let answer_size = fs::metadata(&case.answer)
        .with_context(|| cannot_read(&case.answer))?
        .len();
    let limits = Limits {
        time: Duration::from_millis(entrant.solution.judge.time_limit_ms),
        memory: entrant.solution.judge.memory_limit_mib.saturating_mul(MIB),
        stdout: 2 * answer_size + MIB,
        stderr: 64 * MIB,
    };
    let input = fs::File::open(&case.input).with_context(|| cannot_read(&case.input))?;
    let run = process::run(&entrant.executable, input, &limits)?;

    let (verdict, mut detail) = if let Some(overrun) = run.overrun {
        (overrun, limits.describe(overrun))
    } else if !run.status.success() {
        (
            Verdict::RuntimeError,
            format!("{}\n{}", run.status, report::excerpt(&run.stderr)),
        )
    } else {
        let expected = fs::read(&case.answer).with_context(|| cannot_read(&case.answer))?;
        match compare::first_difference(&expected, &run.stdout) {
            None => (Verdict::Accepted, String::new()),
            Some(line) => (
                Verdict::WrongAnswer,
                picture::explain(&fs::read(&case.input)?, &expected, &run.stdout, line),
            ),
        }
    };
    if verdict != Verdict::Accepted {
        detail = format!(
            "{}\nrerun: {} < {}",
            detail.trim_end(),
            entrant.command,
            shell_word(&case.input)
        );
    }
    report.case(verdict, entrant.solution.name, &case.name, &run, &detail);
    Ok(())
}

fn shell_word(path: &Path) -> String {
    let path = shown(path);
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}
