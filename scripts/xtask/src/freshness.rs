//! Finds the builds that Cargo wrongly takes for up to date. It goes by file times, so it misses an
//! older file moved over a source, and a build that another clone left in a shared build directory.

use crate::workspace::Workspace;
use anyhow::Result;
use cargo_metadata::{Artifact, PackageId};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// Leaves a stamp for each artifact that was just built from local sources, and gives the packages
/// of those that Cargo reused although no stamp says that they came from today's sources.
pub fn stale_packages(workspace: &Workspace, artifacts: &[Artifact]) -> Result<Vec<PackageId>> {
    let (stamps, mut stale) = (workspace.scratch("stamps")?, Vec::new());
    for artifact in artifacts {
        if !artifact.package_id.repr.starts_with("path+") {
            continue;
        }
        let stamp = stamps.join(stamp_name(workspace, artifact)?);
        if !artifact.fresh {
            fs::write(stamp, "")?;
        } else if !stamp.exists() {
            stale.push(artifact.package_id.clone());
        }
    }
    Ok(stale)
}

/// A hash of what was built, and of what its sources hold now. The output's time would not do:
/// where there are no hard links, Cargo copies a program anew on every run.
fn stamp_name(workspace: &Workspace, artifact: &Artifact) -> Result<String> {
    let output = artifact.executable.as_ref();
    let output = output.unwrap_or(&artifact.filenames[0]).as_std_path();
    let mut hasher = DefaultHasher::new();
    fs::read(output)?.hash(&mut hasher);
    // A `build.rs` has no list of sources beside its output.
    fs::read(&artifact.target.src_path).ok().hash(&mut hasher);
    for source in sources(output) {
        fs::read(workspace.root().join(source))
            .ok()
            .hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Beside each output stands a Makefile rule that lists its sources: `x.d` for `x` or `libx.rlib`.
fn sources(output: &Path) -> Vec<String> {
    let name = output.file_stem().unwrap_or_default().to_string_lossy();
    let names = [&name, name.strip_prefix("lib").unwrap_or(&name)];
    let read = |name: &str| fs::read_to_string(output.with_file_name(format!("{name}.d"))).ok();
    let rules = names.into_iter().find_map(read).unwrap_or_default();
    // A space inside a path has a backslash before it.
    let rule = rules
        .lines()
        .next()
        .unwrap_or_default()
        .replace("\\ ", "\0");
    let paths = rule.split(' ').skip(1);
    paths.map(|path| path.replace('\0', " ")).collect()
}
