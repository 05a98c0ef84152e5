//! Compiles a paste in the setting that its judge gives it.

use super::source::Source;
use crate::cargo::Extern;
use crate::rustc::{FILE_NAME, OPTIMISED, Rustc};
use crate::site::Site;
use anyhow::{Error, Result, anyhow};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel, DiagnosticSpan};
use itertools::Itertools;
use std::iter;
use std::ops::Range;

/// What a judge puts around the pasted text.
struct Setting {
    before: &'static str,
    after: &'static str,
    crate_type: &'static str,
}

const ALONE: Setting = Setting {
    before: "",
    after: "",
    crate_type: "--crate-type=bin",
};

// LeetCode's wrapper is not published, so a paste must suit both of these.
const AT_ROOT: Setting = Setting {
    before: "pub struct Solution;\n",
    after: "\npub fn main() {}\n",
    crate_type: "--crate-type=lib",
};
const IN_MODULE: Setting = Setting {
    before: "pub struct Solution;\nmod submission {\nuse super::Solution;\n",
    after: "\n}\n",
    crate_type: "--crate-type=lib",
};

const FIND_UNUSED: &[&str] = &[
    "--emit=metadata",
    "--cap-lints=allow",
    "--force-warn=dead_code",
    "--force-warn=unused_imports",
    "--force-warn=unused_macros",
    "--force-warn=unused_macro_rules",
];

pub struct Trial<'a> {
    pub rustc: &'a Rustc,
    pub site: Site,
    /// The crates that the solution depends on and the paste does not carry.
    pub externs: Vec<Extern>,
}

/// An error or a warning, about one place in the paste.
pub struct Finding {
    pub is_error: bool,
    /// The lint's name or the error's number.
    pub code: String,
    pub message: String,
    /// The place, then each macro call that led to it.
    pub ranges: Vec<Range<usize>>,
}

pub fn has_error(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.is_error)
}

impl Trial<'_> {
    /// Errors and unused code, with all of `externs` at hand.
    pub fn check(&self, source: &Source) -> Result<Vec<Finding>> {
        let setting = if self.site == Site::Luogu {
            ALONE
        } else {
            IN_MODULE
        };
        self.compile(source.text(), &setting, FIND_UNUSED, &self.externs)
    }

    pub fn compiles(&self, source: &Source) -> Result<bool> {
        Ok(!has_error(&self.check(source)?))
    }

    /// Compiles `text` with only what the judge has. It is `source` formatted, and a failure
    /// is explained from that, which knows the original lines.
    pub fn as_the_judge(&self, text: &str, source: &Source) -> Result<()> {
        let (offered, lacking): (Vec<Extern>, Vec<Extern>) = self
            .externs
            .iter()
            .cloned()
            .partition(|library| self.site.has_crate(&library.name));
        let (settings, flags): (&[Setting], &[&str]) = match self.site {
            Site::Luogu => (&[ALONE], &[OPTIMISED, "-Dwarnings"]),
            Site::LeetCode => (&[AT_ROOT, IN_MODULE], &[OPTIMISED]),
        };
        for setting in settings {
            if !has_error(&self.compile(text, setting, flags, &offered)?) {
                continue;
            }
            let findings = self.compile(source.text(), setting, flags, &offered)?;
            for (finding, Extern { name, .. }) in findings.iter().cartesian_product(&lacking) {
                if finding.is_error && finding.message.contains(&format!("`{name}`")) {
                    return Err(anyhow!(
                        "{} has no `{name}` crate{}",
                        self.site.name(),
                        finding.locate(source)
                    ));
                }
            }
            return Err(self.explain(&findings, source));
        }
        Ok(())
    }

    pub fn explain(&self, findings: &[Finding], source: &Source) -> Error {
        let errors = findings.iter().filter(|finding| finding.is_error);
        let errors = errors.map(|error| format!("{}{}", error.message, error.locate(source)));
        let standard = match self.site {
            Site::Luogu => "without warnings for Luogu",
            Site::LeetCode => "for LeetCode",
        };
        anyhow!(
            "the paste would not compile {standard}\n{}",
            errors.unique().take(5).join("\n")
        )
    }

    fn compile(
        &self,
        text: &str,
        setting: &Setting,
        flags: &[&str],
        externs: &[Extern],
    ) -> Result<Vec<Finding>> {
        let whole = [setting.before, text, setting.after].concat();
        let diagnostics =
            self.rustc
                .check(&whole, &[flags, &[setting.crate_type]].concat(), externs)?;
        let real = diagnostics
            .0
            .iter()
            .filter(|diagnostic| !diagnostic.message.starts_with("aborting due to"));
        Ok(real
            .flat_map(|diagnostic| Finding::each_place(diagnostic, setting.before.len()))
            .collect())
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
                code: diagnostic
                    .code
                    .as_ref()
                    .map(|code| code.code.clone())
                    .unwrap_or_default(),
                message: diagnostic.message.clone(),
                ranges: calls.filter_map(in_paste).collect(),
            }
        };
        let places = diagnostic
            .spans
            .iter()
            .filter(|span| span.is_primary)
            .map(Some);
        places.pad_using(1, |_| None).map(finding).collect()
    }

    fn locate<'a>(&self, source: &'a Source) -> &'a str {
        let mut places = self.ranges.iter().map(|range| source.locate(range.start));
        places.find(|place| !place.is_empty()).unwrap_or_default()
    }
}
