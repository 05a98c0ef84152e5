//! Release builds of the solutions.

use crate::freshness;
use crate::output::announce_if_slow;
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::diagnostic::DiagnosticLevel;
use cargo_metadata::semver::Version;
use cargo_metadata::{Artifact, CompilerMessage, Message, PackageId};
use itertools::Itertools;
use std::env;
use std::path::PathBuf;
use std::process::Command;
use std::time::SystemTime;

/// Set this variable to build elsewhere, since `clean` reads the folder back from it.
pub const BUILD_DIRECTORY: &str = "CARGO_TARGET_DIR";

/// A compiled library.
#[derive(Clone)]
pub struct Extern {
    pub name: String,
    pub version: Version,
    /// What tells rustc where it is, and where the libraries that it needs are.
    pub flags: Vec<String>,
}

#[derive(Default)]
pub struct Build {
    artifacts: Vec<Artifact>,
    messages: Vec<CompilerMessage>,
    log: String,
}

pub fn command(workspace: &Workspace) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(workspace.root());
    command.env(BUILD_DIRECTORY, workspace.build_directory());
    // `freshness` reads Cargo's lists of sources, and has to know where their paths start.
    command.env("CARGO_BUILD_DEP_INFO_BASEDIR", workspace.root());
    command
}

impl Build {
    /// Builds as many of `solutions` as will compile, from what their sources hold now.
    /// `configure` may give Cargo another compiler, folder or profile.
    pub fn run(
        workspace: &Workspace,
        solutions: &[Solution],
        configure: impl Fn(&mut Command) -> &mut Command,
    ) -> Result<Self> {
        let names = solutions.iter().map(|solution| solution.name).join(", ");
        let build_and_check = || {
            let start = SystemTime::now();
            let build = Self::attempt(configure(&mut command(workspace)), solutions)?;
            let stale = freshness::stale_packages(workspace, &build.artifacts, start);
            stale.map(|stale| (build, stale))
        };
        announce_if_slow(&format!("building {names}"), || {
            let (build, stale) = build_and_check()?;
            if stale.is_empty() {
                return Ok(build);
            }
            build.clean(configure(&mut command(workspace)), &stale)?;
            let (build, left) = build_and_check()?;
            // Any other package was edited just now, which the next run will see.
            let is_clean = !left.iter().any(|package| stale.contains(package));
            ensure!(is_clean, "an old build is left; run `cargo clean`");
            Ok(build)
        })
    }

    fn attempt(cargo: &mut Command, solutions: &[Solution]) -> Result<Self> {
        cargo.args(["build", "--release", "--quiet", "--keep-going"]);
        cargo.arg("--message-format=json");
        for solution in solutions {
            cargo.args(["--package", &solution.package.id.repr]);
        }
        let output = cargo.output().context("cannot run cargo")?;
        let mut build = Self::default();
        for message in Message::parse_stream(&output.stdout[..]) {
            match message? {
                Message::CompilerArtifact(artifact) => build.artifacts.push(artifact),
                Message::CompilerMessage(message) => build.messages.push(message),
                _ => {}
            }
        }
        build.log = String::from_utf8_lossy(&output.stderr).into_owned();
        Ok(build)
    }

    fn clean(&self, cargo: &mut Command, packages: &[PackageId]) -> Result<()> {
        cargo.args(["clean", "--release", "--quiet"]);
        // `cargo clean` ignores a configured target. The files then lie in `TARGET/release/`.
        let folder = cargo.get_envs().find(|(name, _)| *name == BUILD_DIRECTORY);
        let folder = PathBuf::from(folder.and_then(|(_, value)| value).unwrap_or_default());
        let files = self.artifacts.iter().flat_map(|it| &it.filenames);
        let tops = files.filter_map(|file| file.strip_prefix(&folder).ok()?.iter().next());
        // Unlike Cargo's own folders, a target has dashes: `x86_64-unknown-linux-gnu`.
        let targets = tops.filter(|top| top.matches('-').count() >= 2);
        cargo.args(targets.unique().flat_map(|target| ["--target", target]));
        cargo.args(packages.iter().flat_map(|id| ["--package", &id.repr]));
        let output = cargo.output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cannot remove an old build: {log}");
        Ok(())
    }

    /// The solution's binary, or the compiler's reasons why there is none.
    pub fn executable(&self, solution: &Solution) -> Result<PathBuf> {
        let id = &solution.package.id;
        let mut own = self.artifacts.iter().filter(|it| it.package_id == *id);
        if let Some(path) = own.find_map(|artifact| artifact.executable.clone()) {
            return Ok(path.into());
        }
        let errors = self.rendered(DiagnosticLevel::Error, |error| {
            error.package_id == *id || !error.target.is_bin()
        });
        let reasons = if errors.is_empty() {
            &self.log
        } else {
            &errors
        };
        bail!("{} does not compile\n{}", solution.name, reasons.trim_end())
    }

    pub fn warnings(&self, solution: &Solution) -> String {
        self.rendered(DiagnosticLevel::Warning, |it| {
            it.package_id == solution.package.id
        })
    }

    fn rendered(
        &self,
        level: DiagnosticLevel,
        wanted: impl Fn(&CompilerMessage) -> bool,
    ) -> String {
        let messages = self.messages.iter();
        let messages = messages.filter(|it| it.message.level == level && wanted(it));
        messages.flat_map(|it| &it.message.rendered).join("")
    }

    /// The libraries that were built. If one was built in two versions, `solution`'s is taken.
    pub fn externs(&self, solution: &Solution) -> Vec<Extern> {
        // Cargo may give each library a folder of its own, and keep its metadata in an `.rmeta`.
        let files = self.artifacts.iter().flat_map(|it| &it.filenames);
        let folders = files.filter_map(|file| file.parent()).unique();
        let search_flags = folders.map(|folder| format!("-Ldependency={folder}"));
        let library = |artifact: &Artifact| {
            let name = artifact.target.name.replace('-', "_");
            let version = artifact.package_id.repr.rsplit(['#', '@']).next()?;
            let files = artifact.filenames.iter();
            let files = files.filter(|file| matches!(file.extension(), Some("rlib" | "rmeta")));
            let own_flags = Vec::from_iter(files.map(|file| format!("--extern={name}={file}")));
            (!own_flags.is_empty()).then_some(Extern {
                name,
                version: version.parse().ok()?,
                flags: own_flags.into_iter().chain(search_flags.clone()).collect(),
            })
        };
        let is_asked_for = |library: &Extern| {
            let mut asked = solution.package.dependencies.iter();
            asked.any(|it| it.name == library.name && it.req.matches(&library.version))
        };
        let libraries = self.artifacts.iter().filter_map(library);
        let libraries = libraries.sorted_by_key(|library| !is_asked_for(library));
        libraries
            .unique_by(|library| library.name.clone())
            .collect()
    }
}
