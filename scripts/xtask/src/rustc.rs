//! The judge's compiler, run on one file of text.

use crate::cargo::{self, Build, Extern};
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use std::io::{Seek, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};
use tempfile::TempDir;

// As on both judges.
pub const EDITION: &str = "--edition=2024";
pub const OPTIMISED: &str = "-Copt-level=2";

/// The file name that diagnostics give for the text.
pub const FILE_NAME: &str = "<anon>";

pub struct Rustc {
    program: PathBuf,
    folder: TempDir,
}

pub struct Diagnostics(pub Vec<Diagnostic>);

impl Rustc {
    /// `JUDGE_RUSTC`, or else `rustc`.
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let program = match env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty()) {
            Some(path) if Path::new(&path).components().count() > 1 => path::absolute(path)?,
            name => name.unwrap_or_else(|| "rustc".into()).into(),
        };
        let folder = TempDir::new_in(workspace.scratch("tmp")?)?;
        let rustc = Self { program, folder };
        rustc.version()?;
        Ok(rustc)
    }

    pub fn version(&self) -> Result<String> {
        let output = Command::new(&self.program).arg("--version").output();
        let output = output.with_context(|| {
            format!(
                "cannot run {}; JUDGE_RUSTC names the compiler",
                self.program.display()
            )
        })?;
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_string())
    }

    /// Builds the solution as it stands, for the libraries it uses: only the compiler that
    /// made them can link them.
    pub fn dependencies(&self, workspace: &Workspace, solution: &Solution) -> Result<Vec<Extern>> {
        let mut cargo = cargo::command(workspace);
        if self.program != Path::new("rustc") {
            cargo.env("CARGO_TARGET_DIR", workspace.scratch("judge-rustc")?);
        }
        cargo.env("RUSTC", &self.program);
        let build = Build::run(cargo, [solution])?;
        build.executable(solution)?;
        Ok(build.externs())
    }

    pub fn check(&self, text: &str, flags: &[&str], externs: &[Extern]) -> Result<Diagnostics> {
        let mut rustc = Command::new(&self.program);
        rustc.current_dir(&self.folder).args(flags);
        rustc.args(["-", EDITION, "--error-format=json", "-o", "output"]);
        for Extern { name, path } in externs {
            rustc.arg(format!("--extern={name}={}", path.display()));
            rustc.arg(format!(
                "-Ldependency={}",
                path.with_file_name("").display()
            ));
        }
        let output = feed(&mut rustc, text)?;
        let log = String::from_utf8_lossy(&output.stderr);
        let diagnostics = Diagnostics(log.lines().flat_map(serde_json::from_str).collect());
        ensure!(
            output.status.success() || diagnostics.failed(),
            "rustc failed: {log}"
        );
        Ok(diagnostics)
    }

    /// Compiles `text` with the judges' optimisation into the file `path`.
    pub fn build(&self, text: &str, externs: &[Extern], path: &Path) -> Result<()> {
        let diagnostics = self.check(text, &[OPTIMISED], externs)?;
        let errors = diagnostics
            .errors()
            .flat_map(|error| &error.rendered)
            .join("");
        ensure!(!diagnostics.failed(), "{}", errors.trim_end());
        Ok(fs::rename(self.folder.path().join("output"), path)?)
    }

    /// Compiles the crate whose root file is `root`, which may depend on nothing.
    pub fn build_library(&self, root: &Path, library: &Extern) -> Result<()> {
        let mut rustc = Command::new(&self.program);
        rustc.args([
            EDITION,
            OPTIMISED,
            "--crate-type=rlib",
            "--crate-name",
            &library.name,
        ]);
        let status = rustc.arg(root).arg("-o").arg(&library.path).status()?;
        ensure!(status.success(), "{} does not compile", root.display());
        Ok(())
    }
}

impl Diagnostics {
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.0
            .iter()
            .filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error)
    }

    pub fn failed(&self) -> bool {
        self.errors().next().is_some()
    }
}

/// Runs `command` with `text` as its input. A file, unlike a pipe, cannot fill up and stall.
pub fn feed(command: &mut Command, text: &str) -> Result<Output> {
    let mut input = tempfile::tempfile()?;
    input.write_all(text.as_bytes())?;
    input.rewind()?;
    let output = command.stdin(input).output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}
