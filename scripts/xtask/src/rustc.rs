//! The judge's compiler, run on one file of text.

use crate::cargo::{BUILD_DIRECTORY, Build, Extern};
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use itertools::Itertools;
use serde::Deserialize;
use std::io::{Seek, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs, slice};
use tempfile::TempDir;

// As on both judges.
pub const JUDGE_VERSION: &str = "1.88";
pub const EDITION: &str = "--edition=2024";
pub const OPTIMISED: &str = "-Copt-level=2";

/// The file name that diagnostics give for the text.
pub const FILE_NAME: &str = "<anon>";

pub struct Rustc {
    /// As `--version` prints it.
    pub version: String,
    /// Where it runs, and leaves its output.
    pub folder: TempDir,
    program: PathBuf,
}

impl Rustc {
    /// `JUDGE_RUSTC`, or else `rustc`.
    pub fn new(workspace: &Workspace) -> Result<Self> {
        Self::named_by("JUDGE_RUSTC", workspace)
    }

    /// The compiler that the environment's `variable` names, or else `rustc`.
    pub fn named_by(variable: &str, workspace: &Workspace) -> Result<Self> {
        let program = match env::var_os(variable).filter(|name| !name.is_empty()) {
            Some(path) if Path::new(&path).components().count() > 1 => path::absolute(path)?,
            name => name.unwrap_or_else(|| "rustc".into()).into(),
        };
        let output = Command::new(&program).arg("--version").output();
        let output = output.with_context(|| {
            let program = program.display();
            format!("cannot run {program}; {variable} names the compiler")
        })?;
        Ok(Self {
            version: String::from_utf8_lossy(&output.stdout).trim().to_string(),
            program,
            folder: TempDir::new_in(workspace.scratch("tmp")?)?,
        })
    }

    /// Builds the solution as it stands, for the libraries it uses: only the compiler that
    /// made them can link them.
    pub fn build_crate(&self, workspace: &Workspace, solution: &Solution) -> Result<Build> {
        let folder = workspace.scratch("judge-rustc")?;
        let build = Build::run(workspace, slice::from_ref(solution), |cargo| {
            match self.program == Path::new("rustc") {
                // This is Cargo's default. Naming it would make Cargo probe it anew on every run.
                true => cargo.env_remove("RUSTC"),
                false => cargo
                    .env("RUSTC", &self.program)
                    .env(BUILD_DIRECTORY, &folder),
            }
        })?;
        build.executable(solution)?;
        Ok(build)
    }

    pub fn is_the_judges(&self) -> bool {
        self.version.starts_with(&format!("rustc {JUDGE_VERSION}."))
    }

    /// The compiler, set to build one file against `externs`.
    pub fn command(&self, externs: &[Extern]) -> Command {
        self.command_of(&self.program, externs)
    }

    /// As [`Self::command`], with clippy's lints. Only this compiler's own clippy can read
    /// `externs`, and it may not be installed.
    pub fn clippy(&self, externs: &[Extern]) -> Result<Option<Command>> {
        let program = self.program.with_file_name("clippy-driver");
        let output = Command::new(&program).args(["--rustc", "-V"]).output();
        if !output.is_ok_and(|it| it.stdout.trim_ascii() == self.version.as_bytes()) {
            return Ok(None);
        }
        // Unlike an environment variable, this also overrules a `clippy.toml` of the user's.
        let configuration = format!("msrv = \"{JUDGE_VERSION}\"");
        fs::write(self.folder.path().join("clippy.toml"), configuration)?;
        let mut clippy = self.command_of(&program, externs);
        clippy.env("CLIPPY_CONF_DIR", self.folder.path());
        Ok(Some(clippy))
    }

    fn command_of(&self, program: &Path, externs: &[Extern]) -> Command {
        let mut rustc = Command::new(program);
        rustc.current_dir(&self.folder).arg(EDITION);
        // Linking is quicker without the standard library's debug information.
        rustc.arg("-Cstrip=debuginfo");
        rustc.args(externs.iter().flat_map(|it| &it.flags).unique());
        rustc
    }
}

/// What `rustc`, a [`Rustc::command`], has to say about `text`. If it failed, an error is among that.
pub fn check(rustc: &mut Command, text: &str) -> Result<Vec<Diagnostic>> {
    let output = feed(rustc.args(["-", "--error-format=json"]), text)?;
    let log = String::from_utf8_lossy(&output.stderr);
    let mut diagnostics = Vec::new();
    for line in log.lines().filter(|line| line.starts_with('{')) {
        // Each macro call that leads to an error nests the message deeper.
        let mut json = serde_json::Deserializer::from_str(line);
        json.disable_recursion_limit();
        diagnostics
            .push(Diagnostic::deserialize(&mut json).context("cannot read rustc's message")?);
    }
    diagnostics.retain(|it| !it.message.starts_with("aborting due to"));
    let is_explained = diagnostics
        .iter()
        .any(|it| it.level == DiagnosticLevel::Error);
    ensure!(
        output.status.success() || is_explained,
        "rustc failed: {log}"
    );
    Ok(diagnostics)
}

/// Compiles `text` with the judges' optimisation into the file `path`. The text is left beside it,
/// as `NAME.main.rs`, so that a panic names a line that can be looked up.
pub fn build(rustc: &mut Command, text: &str, path: &Path) -> Result<()> {
    let source = path.with_extension("main.rs");
    fs::write(&source, text)?;
    rustc.args([OPTIMISED, "-Awarnings", "--crate-name=program", "-o"]);
    let output = rustc.args([path, &source]).output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", log.trim_end());
    Ok(())
}

/// Runs `command` with `text` as its input. A file, unlike a pipe, cannot fill up and stall.
pub fn feed(command: &mut Command, text: &str) -> Result<Output> {
    let mut input = tempfile::tempfile()?;
    input.write_all(text.as_bytes())?;
    input.rewind()?;
    let output = command.stdin(input).output();
    output.with_context(|| format!("cannot run {}", command.get_program().display()))
}
