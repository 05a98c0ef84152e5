//! `new`: starts a crate and a case folder from the templates.

use crate::cargo;
use crate::output::say;
use crate::site::Site;
use crate::workspace::{Workspace, is_hidden, shown};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};

/// Cargo, Windows or the templates' own imports need these names.
const RESERVED: &str =
    "alloc aux build con core deps examples incremental nul prn proc_macro std test";

#[derive(clap::Args)]
pub struct Options {
    /// The crate's name, such as p1001 or lc200; P1001 makes p1001
    #[arg(value_parser = |name: &str| anyhow::Ok(name.to_ascii_lowercase()))]
    name: String,
    /// Where it will be submitted; `luogu` suits any judge that takes one plain file
    /// [default: `leetcode` for lc and a number, `luogu` for p and a number]
    #[arg(long)]
    judge: Option<Site>,
    /// Share the case folder testcases/FOLDER/ [default: the crate's name]
    #[arg(long, value_name = "FOLDER")]
    cases: Option<PathBuf>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let name = &options.name;
    check_name(workspace, name)?;
    let judge = options.judge.or(site_by_name(name)).with_context(|| {
        format!("`{name}` does not tell its judge: add --judge luogu or --judge leetcode")
    })?;
    let folder = workspace.root().join("crates").join(name);
    ensure!(
        folder.symlink_metadata().is_err(),
        "`{name}` is taken: {} exists",
        shown(&folder)
    );
    let problem = case_folder(workspace, options)?;
    let cases = workspace.root().join("testcases").join(problem);

    let templates = match judge {
        Site::Luogu => [
            include_str!("../templates/luogu.rs"),
            include_str!("../templates/luogu.toml"),
        ],
        Site::LeetCode => [
            include_str!("../templates/leetcode.rs"),
            include_str!("../templates/leetcode.toml"),
        ],
    };
    let (sources, main) = (folder.join("src"), folder.join("src").join("main.rs"));
    let cannot_create = |path: &Path| format!("cannot create {}", shown(path));
    for path in [&cases, &sources] {
        fs::create_dir_all(path).with_context(|| cannot_create(path))?;
    }
    for (path, template) in [&main, &folder.join("Cargo.toml")].iter().zip(templates) {
        let text = template.replace("{name}", name).replace("{cases}", problem);
        fs::write(path, text).with_context(|| cannot_create(path))?;
    }
    // So that `--locked` builds work at once. If this fails, the next build does it.
    let _ = cargo::command(workspace)
        .args(["update", "--workspace", "--offline"])
        .output();

    let mut entries = fs::read_dir(&cases).into_iter().flatten().flatten();
    let has_cases = entries.any(|entry| !is_hidden(&entry.path()));
    let save = match judge {
        _ if has_cases => format!("Its cases are already in {}", shown(&cases)),
        Site::Luogu => format!(
            "Save a sample as sample-1.in and sample-1.out in {}",
            shown(&cases)
        ),
        Site::LeetCode => format!(
            "Copy the statement's examples, with their outputs, to {}",
            shown(&cases.join("examples.in"))
        ),
    };
    let scripts = shown(&workspace.root().join("scripts").join("test.sh"));
    let paste = shown(&workspace.root().join("scripts").join("paste.sh"));
    say(format!(
        "Created {name}. Next:\n  \
         1. Solve it in {}\n  \
         2. {save}\n  \
         3. {scripts} {name}\n  \
         4. {paste} {name}",
        shown(&main),
    ));
    Ok(())
}

fn site_by_name(name: &str) -> Option<Site> {
    match name.split_once(|c: char| c.is_ascii_digit())?.0 {
        "lc" => Some(Site::LeetCode),
        "p" => Some(Site::Luogu),
        _ => None,
    }
}

/// The folder's name under `testcases/`. Another crate's is shared only if `--cases` asks for it.
fn case_folder<'a>(workspace: &Workspace, options: &'a Options) -> Result<&'a str> {
    let Options { name, cases, .. } = options;
    if let Some(path) = cases {
        let folder = path.file_name().and_then(|folder| folder.to_str());
        let folder = folder.filter(|folder| !folder.contains(['"', '\\']));
        return folder.with_context(|| format!("`{}` is not a folder's name", path.display()));
    }
    if let Some(other) = workspace.sharers(name).next() {
        bail!(
            "`{name}` is taken: {other} has its cases in that folder; --cases {name} shares them"
        );
    }
    Ok(name)
}

fn check_name(workspace: &Workspace, name: &str) -> Result<()> {
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(is_plain)
            && name.len() <= 64,
        "`{name}` is not a valid name: start with a letter, and use up to 64 of a-z, 0-9, - and _"
    );
    let as_path = |name: &str| name.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&as_path(name)).is_err();
    ensure!(
        !is_keyword && RESERVED.split(' ').all(|word| word != as_path(name)),
        "`{name}` is not a valid name: it is reserved"
    );
    // Even a dependency's name would make `cargo run -p NAME` ambiguous.
    let lock = fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default();
    let is_taken = workspace.package(name).is_some()
        || as_path(&lock).contains(&format!("name = \"{}\"", as_path(name)));
    ensure!(!is_taken, "`{name}` is taken by another crate");
    Ok(())
}
