//! `paste`: cuts a solution's real source down to the one file that its judge takes.
//!
//! Every step edits the original text by span, so comments survive: [`load`] gathers a crate's
//! files, [`modules`] turns libraries into modules, and [`prune`] cuts what is not used.

mod cfg;
mod docs;
mod driver;
mod load;
mod modules;
mod outline;
mod prune;
mod source;
mod trial;

use crate::cargo::Extern;
use crate::rustc::{self, Rustc};
use crate::site::Site;
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, bail, ensure};
use cfg::Version;
use outline::Kind;
use source::Source;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};
use trial::Trial;

const STAND_IN: &str = include_str!("../templates/proconio.rs");

#[derive(clap::Args)]
pub struct Options {
    /// The solution to paste
    #[arg(value_name = "CRATE")]
    name: String,
    /// Write to FILE in place of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// A text that has compiled as its judge would compile it.
pub struct Paste<'a> {
    pub text: String,
    workspace: &'a Workspace,
    solution: &'a Solution<'a>,
    rustc: &'a Rustc,
    dependencies: Vec<Extern>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let (solution, rustc) = (workspace.solution(&options.name)?, Rustc::new(workspace)?);
    let text = Paste::new(workspace, &solution, &rustc)?.text;
    if let Some(path) = &options.output {
        let sources = workspace.root().join("crates").canonicalize()?;
        let is_source = path
            .canonicalize()
            .is_ok_and(|path| path.starts_with(sources));
        ensure!(
            !is_source,
            "{} is a crate's own file; name another",
            path.display()
        );
        return fs::write(path, text).with_context(|| format!("cannot write {}", path.display()));
    }
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the paste"),
    }
}

impl<'a> Paste<'a> {
    pub fn new(workspace: &'a Workspace, solution: &'a Solution, rustc: &'a Rustc) -> Result<Self> {
        let site = solution.judge.site;
        let dependencies = rustc.dependencies(workspace, solution)?;
        let libraries = workspace.libraries(solution.package);
        let mut carried: Vec<&str> = libraries
            .iter()
            .map(|library| library.name.as_str())
            .collect();
        let outside = |carried: &[&str]| {
            let externs = dependencies
                .iter()
                .filter(|library| !carried.contains(&&*library.name));
            Trial {
                rustc,
                site,
                externs: externs.cloned().collect(),
            }
        };

        let mut source = solution_part(solution)?;
        for library in &libraries {
            source.push(modules::from_library(library)?);
        }
        cfg::refuse_unsettled(&source)?;
        modules::import_everywhere(&mut source, &carried)?;
        prune::prune(&mut source, &outside(&carried), &carried)?;
        if site == Site::Luogu && source.find_tokens(&["proconio"])?.is_some() {
            source.push(format!("\n{}", STAND_IN.replace('\r', "")));
            modules::import_everywhere(&mut source, &["proconio"])?;
            carried.push("proconio");
            prune::prune(&mut source, &outside(&carried), &carried)?;
        }
        let trial = outside(&carried);
        for name in carried {
            modules::flatten(&mut source, name, &trial)?;
        }
        modules::close_up(&mut source)?;
        refuse_outside_files(&source)?;

        let text = rustfmt(source.text())?;
        trial.as_the_judge(&text, &source)?;
        Ok(Self {
            text,
            workspace,
            solution,
            rustc,
            dependencies,
        })
    }

    /// A program that reads a case and has the pasted text answer it.
    pub fn executable(&self) -> Result<PathBuf> {
        let name = format!("{}{}", self.solution.name, env::consts::EXE_SUFFIX);
        let path = self.workspace.scratch("pasted")?.join(name);
        match self.solution.judge.site {
            Site::Luogu => self.rustc.build(&self.text, &[], &path)?,
            Site::LeetCode => {
                let driver = driver::around(&self.text, self.solution)?;
                self.rustc.build(&driver, &self.dependencies, &path)?;
            }
        }
        Ok(path)
    }
}

/// The solution's own crate, less what its judge supplies.
fn solution_part(solution: &Solution) -> Result<Source> {
    let mut source = load::crate_root(solution.main, Version::Pasted)?;
    docs::demote_header(&mut source)?;
    if solution.judge.site == Site::LeetCode {
        let nodes = source.outline()?;
        let has_entry = nodes
            .iter()
            .any(|node| matches!(node.kind, Kind::Impl { .. }) && node.name == "Solution");
        ensure!(
            has_entry,
            "{} has no `impl Solution`, which LeetCode takes",
            solution.name
        );
        let supplied = nodes.iter().filter(|node| {
            node.depth == 0
                && matches!(
                    (&node.kind, &*node.name),
                    (Kind::Function, "main") | (Kind::Type, "Solution")
                )
        });
        let mut cuts: Vec<_> = supplied.map(|node| source.cut(&node.range)).collect();
        // Text may stand before the paste, so it can have no `#![..]`.
        let attributes = source.parse()?.attrs;
        cuts.extend(
            attributes
                .iter()
                .map(|attribute| source.erase(&outline::range(attribute))),
        );
        source.apply(cuts);
        modules::relativise(&mut source, None)?;
    }
    Ok(source)
}

/// These macros might compile here, and never on a judge.
fn refuse_outside_files(source: &Source) -> Result<()> {
    for name in ["include", "include_str", "include_bytes", "env"] {
        if let Some(at) = source.find_tokens(&[name, "!", "("])? {
            bail!(
                "`{name}!` reads from this machine, which a judge cannot{}",
                source.locate(at)
            );
        }
    }
    Ok(())
}

fn rustfmt(text: &str) -> Result<String> {
    let output = rustc::feed(
        Command::new("rustfmt").args([rustc::EDITION, "--config=newline_style=Unix"]),
        text,
    )?;
    ensure!(
        output.status.success(),
        "rustfmt failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
