//! `bench`: compiles each paste with its problem's driver from `scripts/bench/`, and runs it.

use crate::cargo::Build;
use crate::output::say;
use crate::paste::Paste;
use crate::rustc::{self, OPTIMISED, Rustc};
use crate::site::Site;
use crate::workspace::{Workspace, shown};
use anyhow::{Result, ensure};
use std::process::Command;
use std::{env, fs, slice};

#[derive(clap::Args)]
pub struct Options {
    /// The solutions to time [default: all that have a driver]
    #[arg(value_name = "CRATE")]
    crates: Vec<String>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let _turn = workspace.take_turn()?;
    let (rustc, scratch) = (Rustc::new(workspace)?, workspace.scratch("bench")?);
    let folder = workspace.root().join("scripts").join("bench");

    // The baselines get the same compiler and flags as the pastes.
    let baselines = scratch.join("libbench.rlib");
    let mut build = rustc.command(&[]);
    build.args([OPTIMISED, "--crate-type=rlib", "--crate-name=bench", "-o"]);
    build.args([&baselines, &folder.join("src").join("lib.rs")]);
    ensure!(build.status()?.success(), "the baselines do not compile");
    say(format!("{}, opt-level 2", rustc.version));

    for name in workspace.chosen(&options.crates) {
        let solution = workspace.solution(name)?;
        let driver = folder.join(format!("drivers/{}.rs", solution.settings.cases));
        if !driver.exists() {
            let is_optional = options.crates.is_empty();
            ensure!(
                is_optional,
                "{name} has no benchmark: add {}",
                shown(&driver)
            );
            continue;
        }
        let paste = Paste::new(workspace, &solution, &rustc)?;
        let mut text = fs::read_to_string(driver)?;
        let executable = scratch.join(format!("{name}{}", env::consts::EXE_SUFFIX));
        let mut command = Command::new(&executable);
        if solution.settings.site == Site::LeetCode {
            text.insert_str(0, &paste.text);
        } else {
            let local = Build::run(workspace, slice::from_ref(&solution), |cargo| cargo)?;
            command.args([paste.executable()?, local.executable(&solution)?]);
        }
        let library = format!("--extern=bench={}", baselines.display());
        rustc::build(rustc.command(&[]).arg(library), &text, &executable)?;
        say(format!("\n{name}"));
        ensure!(
            command.current_dir(&scratch).status()?.success(),
            "the benchmark of {name} failed"
        );
    }
    Ok(())
}
