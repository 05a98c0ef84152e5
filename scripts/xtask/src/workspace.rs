//! The solutions, as their manifests describe them.

use crate::output::announce_if_slow;
use crate::settings::Settings;
use anyhow::{Context, Result, bail};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::env;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use walkdir::WalkDir;

pub struct Workspace(Metadata);

pub struct Solution<'a> {
    pub name: &'a str,
    pub package: &'a Package,
    pub binary: &'a str,
    pub main: &'a Path,
    pub settings: Settings,
}

/// A library of this workspace, which a paste has to carry.
pub struct Library<'a> {
    /// As paths in the source spell it.
    pub name: String,
    pub root: &'a Path,
}

impl Library<'_> {
    pub fn mentions(&self, word: &str) -> bool {
        let files = WalkDir::new(self.root.with_file_name("")).follow_links(true);
        let mut texts = files
            .into_iter()
            .flatten()
            .flat_map(|it| fs::read_to_string(it.path()));
        texts.any(|text| text.contains(word))
    }
}

impl Workspace {
    /// The workspace that `cargo run` started this program from, wherever the user stands.
    pub fn find() -> Result<Self> {
        let start = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| ".".into());
        let mut command = MetadataCommand::new();
        // A relative build directory starts where the user stands, not where Cargo is run.
        for variable in ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"] {
            if let Some(folder) = env::var_os(variable) {
                command.env(variable, path::absolute(folder)?);
            }
        }
        Ok(Self(command.current_dir(start).no_deps().exec()?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    pub fn build_directory(&self) -> &Path {
        self.0.target_directory.as_std_path()
    }

    /// Whether Cargo made `path`. It may keep its intermediate files in a second folder.
    pub fn is_built(&self, path: &Path) -> bool {
        let mut folders = self
            .0
            .build_directory
            .iter()
            .chain([&self.0.target_directory]);
        folders.any(|folder| path.starts_with(folder))
    }

    /// A folder in the build directory for this program's own files.
    pub fn scratch(&self, name: &str) -> Result<PathBuf> {
        let folder = self.build_directory().join("xtask").join(name);
        let created = fs::create_dir_all(&folder);
        created.with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    /// Waits until no other script is using the build directory, and keeps it until the file is
    /// dropped. Two runs at once would replace each other's programs, and spoil each other's times.
    pub fn take_turn(&self) -> Result<File> {
        let file = File::create(self.scratch("")?.join("lock"))?;
        announce_if_slow("waiting for another script", || fs4::FileExt::lock(&file))?;
        Ok(file)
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

    /// Each solution that `words` stand for, once, or with no words every solution.
    pub fn chosen<'a>(&'a self, words: &'a [String]) -> Vec<&'a str> {
        match words {
            [] => self.solution_names(),
            _ => words
                .iter()
                .flat_map(|word| self.meant_by(word))
                .unique()
                .collect(),
        }
    }

    /// `word` is a solution's name, a path in its crate, or a case folder that solutions share.
    /// As for `new`, `P1605` stands for `p1605`. Any other word is given back, for
    /// [`Self::solution`] to refuse.
    pub fn meant_by<'a>(&'a self, word: &'a str) -> Vec<&'a str> {
        let (names, path) = (self.solution_names(), Path::new(word));
        for spelling in [word, &word.to_ascii_lowercase()] {
            if let Some(name) = names.iter().find(|&&name| name == spelling) {
                return vec![name];
            }
        }
        let mut packages = names.iter().flat_map(|name| self.package(name));
        let holds_path = |package: &&Package| {
            let folder = package.manifest_path.with_file_name("");
            matches!([path, folder.as_std_path()].map(Path::canonicalize),
                [Ok(path), Ok(folder)] if path.starts_with(&folder))
        };
        if let Some(package) = packages.find(holds_path) {
            return vec![&package.name];
        }
        let folder = path.file_name().and_then(|it| it.to_str()).unwrap_or(word);
        let lowered = folder.to_ascii_lowercase();
        let sharers = self.sharers(folder).chain(self.sharers(&lowered));
        sharers.unique().pad_using(1, |_| folder).collect()
    }

    /// The solutions whose cases are in `folder`, even those whose metadata has a mistake.
    pub fn sharers(&self, folder: &str) -> impl Iterator<Item = &str> {
        let shares = move |package: &Package| package.metadata["judge"]["cases"] == folder;
        let names = self.solution_names().into_iter();
        names.filter(move |name| self.package(name).is_some_and(shares))
    }

    pub fn solution(&self, name: &str) -> Result<Solution<'_>> {
        let names = self.solution_names();
        let Some(package) = self.package(name).filter(|_| names.contains(&name)) else {
            let names = names.join(", ");
            bail!("no solution is named `{name}`; there are {names}");
        };
        let manifest = shown(package.manifest_path.as_std_path());
        let Some(table) = package.metadata.get("judge") else {
            bail!("{manifest} has no [package.metadata.judge]");
        };
        let settings = Settings::read(table)
            .with_context(|| format!("{manifest}: [package.metadata.judge]"))?;
        let binaries = package.targets.iter().filter(|target| target.is_bin());
        let Ok(binary) = binaries.exactly_one() else {
            bail!("{manifest} must have exactly one binary");
        };
        Ok(Solution {
            name: &package.name,
            package,
            binary: &binary.name,
            main: binary.src_path.as_std_path(),
            settings,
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

pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}
