//! The solutions, as their manifests describe them.

use crate::site::Site;
use anyhow::{Context, Result, bail};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use serde::Deserialize;
use std::env;
use std::path::{Path, PathBuf};

pub struct Workspace(Metadata);

/// A manifest's `[package.metadata.judge]`.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Judge {
    pub site: Site,
    /// The problem's folder under `testcases/`.
    pub cases: String,
    pub time_limit_ms: u64,
    pub memory_limit_mib: u64,
}

pub struct Solution<'a> {
    pub name: &'a str,
    pub package: &'a Package,
    pub main: &'a Path,
    pub judge: Judge,
}

/// A library of this workspace, which a paste has to carry.
pub struct Library<'a> {
    /// As paths in the source spell it.
    pub name: String,
    pub root: &'a Path,
}

impl Workspace {
    /// The workspace that `cargo run` started this program from, wherever the user stands.
    pub fn find() -> Result<Self> {
        let start = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into());
        Ok(Self(
            MetadataCommand::new().current_dir(start).no_deps().exec()?,
        ))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    /// A folder in the build directory for this program's own files.
    pub fn scratch(&self, name: &str) -> Result<PathBuf> {
        let folder = PathBuf::from(&self.0.target_directory)
            .join("xtask")
            .join(name);
        let created = std::fs::create_dir_all(&folder);
        created.with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    pub fn package(&self, name: &str) -> Option<&Package> {
        self.0
            .packages
            .iter()
            .find(|package| package.name.as_str() == name)
    }

    /// A binary under `crates/` counts even without metadata, so that it cannot go unjudged.
    pub fn solution_names(&self) -> Vec<&str> {
        let crates = self.0.workspace_root.join("crates");
        let is_solution = |package: &&Package| {
            package.metadata.get("judge").is_some()
                || package.manifest_path.starts_with(&crates)
                    && package.targets.iter().any(Target::is_bin)
        };
        let solutions = self.0.packages.iter().filter(is_solution);
        solutions
            .map(|package| package.name.as_str())
            .sorted()
            .collect()
    }

    /// Each of `names` once, or with none every solution.
    pub fn chosen<'a>(&'a self, names: &'a [String]) -> Vec<&'a str> {
        match names {
            [] => self.solution_names(),
            _ => names.iter().map(String::as_str).unique().collect(),
        }
    }

    pub fn solution(&self, name: &str) -> Result<Solution<'_>> {
        let names = self.solution_names();
        let Some(package) = self.package(name).filter(|_| names.contains(&name)) else {
            let names = names.join(", ");
            bail!("no solution is named `{name}`; there are {names}");
        };
        let manifest = shown(package.manifest_path.as_std_path());
        let Some(judge) = package.metadata.get("judge") else {
            bail!("{manifest} has no [package.metadata.judge]");
        };
        let judge = Judge::deserialize(judge)
            .with_context(|| format!("{manifest}: [package.metadata.judge]"))?;
        let binaries = package.targets.iter().filter(|target| target.is_bin());
        let Ok(binary) = binaries.exactly_one() else {
            bail!("{manifest} must have exactly one binary");
        };
        Ok(Solution {
            name: &package.name,
            package,
            main: binary.src_path.as_std_path(),
            judge,
        })
    }

    /// The libraries here that `package` can reach, its own included, each before those it uses.
    pub fn libraries<'a>(&'a self, package: &'a Package, rename: Option<&str>) -> Vec<Library<'a>> {
        let own = package.targets.iter().find(|target| target.is_lib());
        let mut libraries = Vec::from_iter(own.map(|target| Library {
            name: rename.unwrap_or(&target.name).replace('-', "_"),
            root: target.src_path.as_std_path(),
        }));
        for dependency in &package.dependencies {
            if dependency.kind == DependencyKind::Normal
                && dependency.path.is_some()
                && let Some(package) = self.package(&dependency.name)
            {
                for library in self.libraries(package, dependency.rename.as_deref()) {
                    libraries.retain(|known| known.name != library.name);
                    libraries.push(library);
                }
            }
        }
        libraries
    }
}

/// A path as the user would type it from where they stand.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here)
        .unwrap_or(path)
        .display()
        .to_string()
}
