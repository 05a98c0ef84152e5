//! Compiles a paste in the setting that its judge gives it.

use super::source::Source;
use super::supplied;
use crate::cargo::Extern;
use crate::rustc::{self, FILE_NAME, OPTIMISED, Rustc};
use crate::site::Site;
use anyhow::{Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use std::ops::Range;
use std::process::Command;
use std::{iter, thread};

/// Where [`Trial::as_the_judge`] leaves what it built, in the compiler's folder.
pub const PROGRAM: &str = "program";

/// What a judge puts around the pasted text.
struct Setting {
    before: String,
    after: &'static str,
    flags: &'static [&'static str],
}

/// LeetCode's wrapper is not published, so a paste must suit both a module and a crate's root.
fn settings(site: Site, source: &Source) -> Result<Vec<Setting>> {
    if site == Site::Luogu {
        return Ok(vec![Setting {
            before: String::new(),
            after: "",
            flags: &["--crate-type=bin"],
        }]);
    }
    let (mut root, names) = (
        "pub struct Solution;\n".to_string(),
        supplied::needed_by(source)?,
    );
    if !names.is_empty() {
        let definitions = supplied::DEFINITIONS;
        root += &format!("mod __supplied {{\n{definitions}}}\npub use __supplied::{{{names}}};\n");
    }
    Ok(vec![
        Setting {
            before: format!("{root}mod submission {{\npub use super::{{Solution, {names}}};\n"),
            after: "\n}\n",
            flags: &["--crate-type=lib"],
        },
        Setting {
            before: root,
            after: "\npub fn main() {}\n",
            // Only names and visibility differ here, so the same code need not be generated again.
            flags: &["--crate-type=lib", "--emit=metadata"],
        },
    ])
}

pub struct Trial<'a> {
    pub rustc: &'a Rustc,
    pub site: Site,
    /// The crates that the solution depends on and the paste does not carry.
    pub externs: Vec<Extern>,
    /// The crates that it carries, as modules.
    pub carried: Vec<String>,
}

/// An error or a warning, about one place in the paste.
pub struct Finding {
    is_error: bool,
    /// The lint's name or the error's number.
    pub code: String,
    pub message: String,
    /// The place, then each macro call that led to it.
    pub ranges: Vec<Range<usize>>,
}

fn has_error(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.is_error)
}

impl<'a> Trial<'a> {
    pub fn new(rustc: &'a Rustc, site: Site, externs: Vec<Extern>) -> Self {
        Self {
            rustc,
            site,
            externs,
            carried: Vec::new(),
        }
    }

    /// The lints of a text that must compile, with all of `externs` at hand.
    pub fn check(&self, source: &Source, flags: &[&str]) -> Result<Vec<Finding>> {
        self.check_with(self.rustc.command(&self.externs).args(flags), source)
    }

    /// As [`Self::check`], by another `compiler`.
    pub fn check_with(&self, compiler: &mut Command, source: &Source) -> Result<Vec<Finding>> {
        let findings = settings(self.site, source)?[0].compile(compiler, source.text(), "trial")?;
        ensure!(!has_error(&findings), self.explain(&findings, source));
        Ok(findings)
    }

    /// Compiles `text` with only what the judge has, and gives the warnings. `text` is `source`
    /// after rustfmt. Messages come from compiling `source`, which knows its original lines.
    pub fn as_the_judge(&self, text: &str, source: &Source) -> Result<Vec<String>> {
        let mut offered = self.externs.clone();
        offered.retain(|library| self.why_missing(library).is_none());
        let flags: &[&str] = match self.site {
            Site::Luogu => &[OPTIMISED],
            // Nothing here calls the methods, as the judge does.
            Site::LeetCode => &[OPTIMISED, "-Adead_code"],
        };
        let compile = |setting: &Setting, text: &str, output: &str| {
            setting.compile(self.rustc.command(&offered).args(flags), text, output)
        };
        let settings = settings(self.site, source)?;
        let verdicts = thread::scope(|scope| {
            let running = iter::zip(&settings, [PROGRAM, "second"])
                .map(|(setting, output)| scope.spawn(move || compile(setting, text, output)));
            let running = running.collect_vec().into_iter();
            running
                .map(|it| it.join().expect("compiling does not panic"))
                .collect_vec()
        });
        let mut warnings = Vec::new();
        for (setting, verdict) in settings.iter().zip(verdicts) {
            let verdict = verdict?;
            if !verdict.is_empty() {
                let mut findings = compile(setting, source.text(), "trial")?;
                ensure!(!has_error(&verdict), self.explain(&findings, source));
                findings.retain(|warning| !warning.locate(source).is_empty());
                warnings.extend(findings.iter().map(|warning| warning.show(source)));
            }
        }
        let warnings = warnings.iter().unique();
        Ok(warnings.map(|it| format!("warning: {it}")).collect())
    }

    /// Why the judge cannot offer `library`, if it cannot.
    fn why_missing(&self, Extern { name, version, .. }: &Extern) -> Option<String> {
        let site = self.site.name();
        let Some(offered) = self.site.version_of(name) else {
            return Some(format!("{site} has no `{name}` crate"));
        };
        let is_offered = version.to_string().starts_with(&format!("{offered}."));
        (!is_offered).then(|| {
            format!("{site} has {name} {offered}, not {version}: use `cargo add {name}@{offered}`")
        })
    }

    fn explain(&self, findings: &[Finding], source: &Source) -> String {
        let errors = findings.iter().filter(|finding| finding.is_error);
        let site = self.site.name();
        for (error, library) in errors.clone().cartesian_product(&self.externs) {
            if error.message.contains(&format!("`{}`", library.name))
                && let Some(cause) = self.why_missing(library)
            {
                return cause + error.locate(source);
            }
        }
        let errors = errors.map(|it| it.show(source)).unique().take(5).join("\n");
        format!("the paste would not compile for {site}\n{errors}")
    }
}

impl Setting {
    fn compile(&self, compiler: &mut Command, text: &str, output: &str) -> Result<Vec<Finding>> {
        let whole = [&self.before, text, self.after].concat();
        let diagnostics = rustc::check(compiler.args(["-o", output]).args(self.flags), &whole)?;
        let findings = diagnostics
            .iter()
            .flat_map(|it| Finding::each_place(it, self.before.len()));
        Ok(findings.collect())
    }
}

impl Finding {
    /// `start` is where the paste begins in the text that was compiled.
    fn each_place(diagnostic: &Diagnostic, start: usize) -> Vec<Self> {
        let in_paste = |span: &DiagnosticSpan| {
            let range =
                (span.byte_start as usize).checked_sub(start)?..span.byte_end as usize - start;
            (span.file_name == FILE_NAME).then_some(range)
        };
        let finding = |place: Option<&DiagnosticSpan>| {
            let calls =
                iter::successors(place, |span| span.expansion.as_ref().map(|call| &call.span));
            Self {
                is_error: diagnostic.level == DiagnosticLevel::Error,
                code: diagnostic.code.iter().map(|it| &it.code).join(""),
                message: diagnostic.message.clone(),
                ranges: calls.filter_map(in_paste).collect(),
            }
        };
        let places = diagnostic.spans.iter().filter(|span| span.is_primary);
        let places = places.map(Some).pad_using(1, |_| None);
        places.map(finding).collect()
    }

    fn show(&self, source: &Source) -> String {
        format!("{}{}", self.message, self.locate(source))
    }

    pub fn locate<'a>(&self, source: &'a Source) -> &'a str {
        let mut places = self.ranges.iter().map(|range| source.locate(range.start));
        places.find(|place| !place.is_empty()).unwrap_or_default()
    }
}
