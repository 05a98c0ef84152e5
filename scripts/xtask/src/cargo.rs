//! Release builds of the solutions.

use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, bail};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::{Artifact, CompilerMessage, Message};
use itertools::Itertools;
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// A compiled library, for `rustc --extern`.
#[derive(Clone)]
pub struct Extern {
    pub name: String,
    pub path: PathBuf,
}

pub struct Build {
    artifacts: Vec<Artifact>,
    errors: Vec<CompilerMessage>,
    log: String,
}

pub fn command(workspace: &Workspace) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(workspace.root());
    command
}

impl Build {
    /// Builds as many of `solutions` as will compile. `cargo` comes from [`command`].
    pub fn run<'a>(
        mut cargo: Command,
        solutions: impl IntoIterator<Item = &'a Solution<'a>>,
    ) -> Result<Self> {
        cargo.args(["build", "--release", "--quiet", "--keep-going"]);
        cargo.arg("--message-format=json");
        for solution in solutions {
            cargo.args(["--package", &solution.package.id.repr]);
        }
        let output = cargo.output().context("cannot run cargo")?;
        let (mut artifacts, mut errors) = (Vec::new(), Vec::new());
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) => artifacts.push(artifact),
                Message::CompilerMessage(error)
                    if error.message.level == DiagnosticLevel::Error =>
                {
                    errors.push(error)
                }
                _ => {}
            }
        }
        let log = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(Self {
            artifacts,
            errors,
            log,
        })
    }

    /// The solution's binary, or the compiler's reasons why there is none.
    pub fn executable(&self, solution: &Solution) -> Result<PathBuf> {
        let id = &solution.package.id;
        let mut own = self.artifacts.iter().filter(|it| it.package_id == *id);
        if let Some(path) = own.find_map(|artifact| artifact.executable.clone()) {
            return Ok(path.into());
        }
        let is_cause = |error: &&CompilerMessage| error.package_id == *id || !error.target.is_bin();
        let errors = self.errors.iter().filter(is_cause);
        let errors = errors.flat_map(|error| &error.message.rendered).join("");
        let reasons = if errors.is_empty() {
            &self.log
        } else {
            &errors
        };
        bail!("{} does not compile\n{}", solution.name, reasons.trim_end())
    }

    pub fn externs(&self) -> Vec<Extern> {
        let library = |artifact: &Artifact| {
            let path = artifact
                .filenames
                .iter()
                .find(|path| path.extension() == Some("rlib"))?;
            Some(Extern {
                name: artifact.target.name.replace('-', "_"),
                path: path.into(),
            })
        };
        self.artifacts.iter().filter_map(library).collect()
    }
}
