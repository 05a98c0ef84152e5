//! `paste`: cuts a solution's real source down to the one file that its judge takes.
//!
//! Every step edits the original text by span, so comments survive: [`load`] gathers a crate's
//! files, [`modules`] turns libraries into modules, [`packages`] stands in for the crates that the
//! judge lacks, and [`prune`] cuts what is not used.

mod cfg;
mod checks;
mod docs;
mod driver;
mod load;
mod modules;
mod outline;
mod packages;
mod prune;
mod reach;
mod source;
mod tokens;
mod trial;

use crate::cargo::Extern;
use crate::rustc::{self, Rustc};
use crate::site::Site;
use crate::workspace::{Solution, Workspace};
use anyhow::{Context, Result, anyhow, ensure};
use cfg::Version;
use itertools::Itertools;
use outline::Kind;
use source::Source;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};
use trial::Trial;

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
    /// The compiler's warnings, and how the paste may differ from its source.
    remarks: Vec<String>,
    workspace: &'a Workspace,
    solution: &'a Solution<'a>,
    rustc: &'a Rustc,
    dependencies: Vec<Extern>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let (solution, rustc) = (workspace.solution(&options.name)?, Rustc::new(workspace)?);
    let Paste { text, remarks, .. } = Paste::new(workspace, &solution, &rustc)?;
    for remark in remarks {
        let _ = writeln!(io::stderr(), "{remark}");
    }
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
        let libraries = workspace.libraries(solution.package, None);
        let mut carried: Vec<&str> = Vec::new();
        let trial = |carried: &[&str]| {
            let mut externs = dependencies.clone();
            externs.retain(|library| !carried.contains(&&*library.name));
            Trial {
                rustc,
                site,
                externs,
            }
        };

        let mut source = solution_part(solution)?;
        let crates = dependencies.iter().map(|it| it.name.as_str()).collect_vec();
        packages::replace_extern_crates(&mut source, &crates)?;
        packages::expand_fastout(&mut source)?;
        for library in &libraries {
            // An unused import may be all that names it, and then it need not even be read.
            while prune::cut_unused(&mut source, &trial(&carried))? {}
            if source.find_tokens(&[&library.name])?.is_some() {
                modules::attach(&mut source, modules::from_library(library)?)?;
                carried.push(&library.name);
                modules::import_everywhere(&mut source, &carried[carried.len() - 1..])?;
            }
        }
        prune::prune(&mut source, &trial(&carried), &carried)?;
        checks::refuse_outside_files(&source)?;
        let notes = checks::notes(&source, rustc)?;

        // The real crates go last, so that only code in use has to suit their stand-ins.
        if site == Site::Luogu {
            let stand_ins = packages::attach_stand_ins(&mut source)?;
            modules::import_everywhere(&mut source, &stand_ins)?;
            carried.extend(&stand_ins);
            prune::prune(&mut source, &trial(&carried), &carried).map_err(|error| {
                let names = stand_ins.join(" or ");
                anyhow!(
                    "{error}\nLuogu has no {names}; scripts/README.md lists what a paste covers"
                )
            })?;
        }
        modules::close_up(&mut source)?;

        let text = rustfmt(&source)?;
        let warnings = trial(&carried).as_the_judge(&text, &source)?;
        let warnings = warnings.iter().map(|warning| format!("warning: {warning}"));
        let notes = notes.iter().map(|note| format!("note: {note}"));
        Ok(Self {
            text,
            remarks: warnings.chain(notes).collect(),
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
        let site = self.solution.judge.site;
        let (text, externs) = match site {
            Site::Luogu => (self.text.clone(), &[][..]),
            Site::LeetCode => (
                driver::around(&self.text, self.solution)?,
                &self.dependencies[..],
            ),
        };
        rustc::build(
            self.rustc.command(externs).envs(site.environment()),
            &text,
            &path,
        )?;
        Ok(path)
    }
}

/// The solution's own crate, less what its judge supplies.
fn solution_part(solution: &Solution) -> Result<Source> {
    let mut source = load::crate_root(solution.main, Version::Pasted)?;
    cfg::refuse_unsettled(&source)?;
    docs::demote_header(&mut source)?;
    if solution.judge.site == Site::LeetCode {
        checks::refuse_out_of_scope(&load::crate_root(solution.main, Version::Local)?)?;
        checks::refuse_out_of_scope(&source)?;
        let nodes = source.outline()?;
        let supplied = outline::children(&nodes, None).filter(|node| {
            matches!(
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

fn rustfmt(source: &Source) -> Result<String> {
    let text = source.text();
    // Its value is the very spacing that rustfmt would change.
    if source.find_tokens(&["stringify", "!"])?.is_some() {
        return Ok(text.to_string());
    }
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
