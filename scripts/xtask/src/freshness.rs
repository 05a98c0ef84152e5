//! Finds the builds that Cargo wrongly takes for up to date. It goes by file times, so it misses an
//! older file moved over a source, and a build that another clone left in a shared build directory.

use crate::workspace::Workspace;
use anyhow::Result;
use cargo_metadata::{Artifact, PackageId};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

/// Gives the packages that Cargo reused although they did not come from today's sources. To know
/// that, it leaves a stamp for whatever the build at `start` made from local sources.
pub fn stale_packages(
    workspace: &Workspace,
    artifacts: &[Artifact],
    start: SystemTime,
) -> Result<Vec<PackageId>> {
    let (stamps, mut stale) = (workspace.scratch("stamps")?, Vec::new());
    for artifact in artifacts
        .iter()
        .filter(|it| it.package_id.repr.starts_with("path+"))
    {
        let output = artifact.executable.as_ref();
        let output = output.unwrap_or(&artifact.filenames[0]).as_std_path();
        // The output's time would not do: with no hard links, Cargo copies a program on every run.
        let stamp = stamps.join(hash_of(&[output.into()]));

        let folder = artifact
            .manifest_path
            .with_file_name("")
            .into_std_path_buf();
        let mut listed = Vec::from_iter(
            listed_sources(output)
                .iter()
                .map(|it| workspace.root().join(it)),
        );
        let is_own_script =
            |it: &Artifact| it.package_id == artifact.package_id && it.target.is_custom_build();
        // A `build.rs` may read any of its crate's files.
        if listed.is_empty() || artifacts.iter().any(is_own_script) {
            listed.push(folder.clone());
        }
        let sources = files_in(&listed, workspace);
        let hash = hash_of(&sources);
        if !artifact.fresh {
            // The compiler may have read what such a source held before.
            let is_unsure = sources.iter().any(|it| was_replaced(it, &folder, start));
            fs::write(stamp, if is_unsure { "" } else { &hash })?;
        } else if fs::read_to_string(stamp).ok() != Some(hash) {
            stale.push(artifact.package_id.clone());
        }
    }
    Ok(stale)
}

/// The files at or below `paths`, without those that a build made.
fn files_in(paths: &[PathBuf], workspace: &Workspace) -> Vec<PathBuf> {
    let walk = |path: &PathBuf| {
        let entries = WalkDir::new(path).follow_links(true).sort_by_file_name();
        entries
            .into_iter()
            .filter_entry(|it| !workspace.is_built(it.path()))
    };
    let files = paths
        .iter()
        .flat_map(walk)
        .flatten()
        .filter(|it| it.file_type().is_file());
    files.map(|it| it.into_path()).collect()
}

fn hash_of(files: &[PathBuf]) -> String {
    let mut hasher = DefaultHasher::new();
    for file in files {
        (file.file_name(), fs::read(file).ok()).hash(&mut hasher);
    }
    format!("{:016x}", hasher.finish())
}

/// Whether `file`, or a folder that holds it within `crate_folder`, has changed since `start`.
fn was_replaced(file: &Path, crate_folder: &Path, start: SystemTime) -> bool {
    let folders = file
        .ancestors()
        .skip(1)
        .take_while(|it| it.starts_with(crate_folder));
    let mut times = folders.chain([file]).map(change_time);
    times.any(|time| time.is_none_or(|time| time > start))
}

/// Unlike a file's date, this time is set by a move too, and no copy can set it back.
#[cfg(unix)]
fn change_time(path: &Path) -> Option<SystemTime> {
    use std::{os::unix::fs::MetadataExt, time::Duration};
    let file = fs::metadata(path).ok()?;
    Some(SystemTime::UNIX_EPOCH + Duration::new(file.ctime() as u64, file.ctime_nsec() as u32))
}

/// A move or a new copy dates the folder anew, if not the file.
#[cfg(not(unix))]
fn change_time(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).ok()?.modified().ok()
}

/// Beside each output stands a Makefile rule that lists its sources: `x.d` for `x` or `libx.rlib`.
fn listed_sources(output: &Path) -> Vec<String> {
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
