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
mod method;
mod modules;
mod outline;
mod packages;
mod prune;
mod reach;
mod source;
mod supplied;
mod syntax;
mod tokens;
mod trial;

use crate::cargo::Build;
use crate::rustc::{self, Rustc};
use crate::site::Site;
use crate::workspace::{Library, Solution, Workspace, shown};
use anyhow::{Context, Result, bail, ensure};
use cfg::Version;
use outline::Node;
use source::Source;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};
use trial::Trial;

#[derive(clap::Args)]
pub struct Options {
    /// The solution to paste, by name or by path
    #[arg(value_name = "CRATE")]
    name: String,
    /// Write to FILE in place of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// A text that has compiled as its judge would compile it.
pub struct Paste<'a> {
    pub text: String,
    /// The solution's own crate, built by the same compiler.
    pub build: Build,
    /// The compiler's warnings, and other notes.
    remarks: Vec<String>,
    workspace: &'a Workspace,
    solution: &'a Solution<'a>,
    rustc: &'a Rustc,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<()> {
    let names = workspace.meant_by(&options.name);
    let [name] = names[..] else {
        bail!("{} share these cases; name one", names.join(" and "));
    };
    let (solution, rustc) = (workspace.solution(name)?, Rustc::new(workspace)?);
    let turn = workspace.take_turn()?;
    let Paste { text, remarks, .. } = Paste::new(workspace, &solution, &rustc)?;
    drop(turn);
    for remark in remarks {
        let _ = writeln!(io::stderr(), "{remark}");
    }
    if let Some(path) = &options.output {
        let sources = workspace.root().join("crates").canonicalize()?;
        let (file, name) = (path.canonicalize(), path.display());
        let is_source = file.is_ok_and(|file| file.starts_with(sources));
        ensure!(!is_source, "{name} is a crate's own file; name another");
        return fs::write(path, text).with_context(|| format!("cannot write {name}"));
    }
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the paste"),
    }
}

impl<'a> Paste<'a> {
    pub fn new(workspace: &'a Workspace, solution: &'a Solution, rustc: &'a Rustc) -> Result<Self> {
        let site = solution.settings.site;
        let build = rustc.build_crate(workspace, solution)?;
        let mut trial = Trial::new(rustc, site, build.externs(solution));
        let mut source = used_code(workspace, solution, &mut trial)?;
        checks::refuse_outside_files(&source)?;
        checks::refuse_local_library(&source, site)?;
        // The stand-ins come last, so that unused code may call what they lack.
        if site == Site::Luogu {
            if let Some(complaint) = checks::mixed_reading(&source)? {
                bail!(complaint);
            }
            packages::carry_stand_ins(&mut source, &mut trial)?;
        }
        syntax::refuse_newer(&source, site)?;
        modules::close_up(&mut source)?;

        let text = rustfmt(&source)?;
        let mut remarks = trial.as_the_judge(&text, &source)?;
        remarks.extend(checks::refuse_newer_library(&source, &trial)?);
        remarks.extend(checks::debugging_note(&source)?);
        Ok(Self {
            remarks,
            text,
            workspace,
            solution,
            rustc,
            build,
        })
    }

    /// A program that reads a case and has the pasted text answer it. The text is left beside it.
    pub fn executable(&self) -> Result<PathBuf> {
        let name = format!("{}{}", self.solution.name, env::consts::EXE_SUFFIX);
        let path = self.workspace.scratch("pasted")?.join(name);
        let saved = path.with_extension("rs");
        fs::write(&saved, &self.text)?;
        match self.solution.settings.site {
            Site::Luogu => _ = fs::copy(self.rustc.folder.path().join(trial::PROGRAM), &path)?,
            Site::LeetCode => {
                let mut rustc = self.rustc.command(&self.build.externs(self.solution));
                let copy = self.rustc.folder.path().join("submission.rs");
                let driver = driver::around(&self.text, self.solution, &copy)?;
                // The copy has the paste's lines, so a panic in it can name the paste.
                let renaming = format!("{}={}", copy.display(), shown(&saved));
                rustc.args(["--remap-path-prefix", &renaming]);
                rustc::build(&mut rustc, &driver, &path)?;
            }
        }
        Ok(path)
    }
}

/// Why its paste would be refused, if that is for reading with both `input!` and `stdin()`.
pub fn mixed_reading(
    workspace: &Workspace,
    solution: &Solution,
    build: &Build,
) -> Result<Option<String>> {
    // Only Cargo's own compiler can link the libraries of a local `build`.
    let rustc = Rustc::named_by("RUSTC", workspace)?;
    let mut trial = Trial::new(&rustc, solution.settings.site, build.externs(solution));
    checks::mixed_reading(&used_code(workspace, solution, &mut trial)?)
}

/// The solution with the workspace's libraries, cut down to what it uses.
fn used_code(workspace: &Workspace, solution: &Solution, trial: &mut Trial) -> Result<Source> {
    let mut libraries = workspace.libraries(solution.package, None);
    libraries.retain(|library| library.name != checks::LOCAL_LIBRARY);
    let mut source = solution_part(solution, &libraries, trial)?;
    packages::replace_extern_crates(&mut source, &trial.externs)?;
    packages::expand_fastout(&mut source)?;
    carry_libraries(&mut source, &libraries, trial)?;
    prune::prune(&mut source, trial)?;
    Ok(source)
}

/// The solution's own crate, without what its judge supplies.
fn solution_part(solution: &Solution, libraries: &[Library], trial: &Trial) -> Result<Source> {
    let mut source = load::crate_root(solution.main, Version::Pasted)?;
    cfg::refuse_unsettled(&source)?;
    docs::demote_header(&mut source)?;
    if solution.settings.site == Site::LeetCode {
        let local = load::crate_root(solution.main, Version::Local)?;
        method::check(&local, &source, libraries, trial)?;
        supplied::redirect(&mut source)?;
        method::cut_surroundings(&mut source)?;
        // Text may stand before the paste, so it can have no `#![..]`.
        source.erase_all(source.parse()?.attrs.iter().map(outline::range));
        modules::relativise(&mut source, None)?;
    } else {
        name_imported_main(&mut source)?;
    }
    Ok(source)
}

/// A `main` that comes to the top through `use inner::*;` is named nowhere, and would be cut.
fn name_imported_main(source: &mut Source) -> Result<()> {
    let nodes = source.outline()?;
    let is_main = |node: &Node| node.name == "main";
    if nodes.iter().any(is_main) && !outline::children(&nodes, None).any(is_main) {
        source.push("const _: () = _ = main;\n");
    }
    Ok(())
}

/// Adds each of `libraries` that `source` really uses, as a module.
fn carry_libraries(source: &mut Source, libraries: &[Library], trial: &mut Trial) -> Result<()> {
    for (index, library) in libraries.iter().enumerate() {
        // Cutting by name first saves compiles. It has to wait for any library with macros, since
        // one of those may call a function that the solution itself never names.
        let may_export_macros = |library: &Library| library.mentions("macro_export");
        if !libraries[index..].iter().any(may_export_macros) {
            reach::cut_by_name(source, &trial.carried)?;
        }
        let is_named =
            |source: &Source| source.find_tokens(&[&library.name]).map(|at| at.is_some());
        // If only an unused import names the library, it need not even be read.
        while is_named(source)? && prune::cut_by_compiler(source, trial)? {}
        if is_named(source)? {
            let mut module = modules::from_library(library)?;
            if trial.site == Site::LeetCode {
                supplied::redirect(&mut module)?;
            }
            modules::carry(source, &library.name, module, trial)?;
        }
    }
    Ok(())
}

fn rustfmt(source: &Source) -> Result<String> {
    let text = source.text();
    // `stringify!` turns spacing into output, so formatting could change the answer.
    if source.find_tokens(&["stringify", "!"])?.is_some() {
        return Ok(text.to_string());
    }
    let flags = [rustc::EDITION, "--config=newline_style=Unix"];
    let output = rustc::feed(Command::new("rustfmt").args(flags), text)?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "rustfmt failed: {log}");
    Ok(String::from_utf8(output.stdout)?)
}
