//! The program behind `scripts/*.sh`. It knows no problem: it reads the manifests.

mod bench;
mod cargo;
mod freshness;
mod judge;
mod new;
mod output;
mod paste;
mod rustc;
mod settings;
mod site;
mod workspace;

use anyhow::Result;
use clap::Parser;
use std::process::ExitCode;
use workspace::Workspace;

#[derive(Parser)]
#[command(about)]
enum Task {
    /// Judge the solutions on their cases
    Test(judge::Options),
    /// Print a solution as one file for its judge
    Paste(paste::Options),
    /// Start a crate for a new problem
    New(new::Options),
    /// Time the pastes beside textbook baselines
    Bench(bench::Options),
}

fn run(task: Task) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    match task {
        Task::Test(options) => return judge::run(&workspace, &options),
        Task::Paste(options) => paste::run(&workspace, &options)?,
        Task::New(options) => new::run(&workspace, &options)?,
        Task::Bench(options) => bench::run(&workspace, &options)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    run(Task::parse()).unwrap_or_else(|error| {
        anstream::eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
