//! Finds code that compiles here, and that either judge would reject or run differently.

use super::source::Source;
use super::trial::Trial;
use crate::rustc::{JUDGE_VERSION, OPTIMISED};
use crate::site::Site;
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

pub const LOCAL_LIBRARY: &str = "judgeio";
const NEWER_LIBRARY_LINT: &str = "clippy::incompatible_msrv";

pub fn refuse_outside_files(source: &Source) -> Result<()> {
    for name in [
        "include",
        "include_str",
        "include_bytes",
        "env",
        "option_env",
    ] {
        if let Some(at) = source.find_tokens(&[name, "!", "("])? {
            let place = source.locate(at);
            bail!("`{name}!` reads from this machine, which a judge cannot{place}");
        }
    }
    Ok(())
}

pub fn refuse_local_library(source: &Source, site: Site) -> Result<()> {
    let remedy = match site {
        Site::Luogu => "read with proconio, or put the call under `#[cfg(not(pasted))]`",
        Site::LeetCode => "call it only from `main`, and spell a board `Vec<Vec<char>>`",
    };
    if let Some(at) = source.find_tokens(&[LOCAL_LIBRARY])? {
        let place = source.locate(at);
        bail!("`{LOCAL_LIBRARY}` is for local runs, and cannot be pasted: {remedy}{place}");
    }
    Ok(())
}

/// Refuses the parts of the standard library that the judge lacks. Gives a note if it cannot tell.
pub fn refuse_newer_library(source: &Source, trial: &Trial) -> Result<Option<String>> {
    if trial.rustc.is_the_judges() {
        return Ok(None);
    }
    let Some(mut clippy) = trial.rustc.clippy(&trial.externs)? else {
        return Ok(Some(format!(
            "note: this compiler may know functions that the judge's Rust {JUDGE_VERSION} lacks; \
             to have them found, add clippy with `rustup component add clippy`"
        )));
    };
    clippy.args([OPTIMISED, "--emit=metadata", "--cap-lints=allow"]);
    let findings = trial.check_with(clippy.args(["--force-warn", NEWER_LIBRARY_LINT]), source)?;
    let too_new = findings.iter().filter(|it| it.code == NEWER_LIBRARY_LINT);
    let places = too_new.map(|it| it.locate(source)).unique().collect_vec();
    ensure!(
        places.is_empty(),
        "{} has Rust {JUDGE_VERSION}, whose standard library lacks what is used here{}",
        trial.site.name(),
        places.concat()
    );
    Ok(None)
}

pub fn debugging_note(source: &Source) -> Result<Option<String>> {
    let place = |at: usize| source.locate(at).lines().take(2).join("");
    let call = source.find_tokens(&["dbg", "!", "("])?;
    Ok(call.map(|at| format!("note: `dbg!` is still in it{}", place(at))))
}

/// The complaint, if `source` has two readers. The real proconio reads ahead and its stand-in does
/// not, so `stdin()` gets other lines from each. Unused imports must have been cut.
pub fn mixed_reading(source: &Source) -> Result<Option<String>> {
    let has = |tokens: &[&str]| source.find_tokens(tokens).map(|at| at.is_some());
    let mut calls_macro = false;
    for name in ["input", "read_value"] {
        // The program's own macro hides the one from `use proconio::*`. That import is still
        // here under Rust 1.88, which does not report it as unused.
        let is_hidden = has(&["macro_rules", "!", name])?
            && has(&["proconio", ":", ":", "*"])?
            && !has(&["proconio", ":", ":", name])?;
        calls_macro |= !is_hidden && has(&[name, "!", "("])? || has(&[name, "as"])?;
    }
    if !calls_macro || !has(&["proconio"])? || has(&["mod", "proconio"])? {
        return Ok(None);
    }
    Ok(use_of_stdin(source)?.map(|at| {
        format!(
            "it reads with both `input!` and `stdin()`, which would share the input out \
             differently on the judge; use one of them{}",
            source.locate(at)
        )
    }))
}

fn use_of_stdin(source: &Source) -> Result<Option<usize>> {
    let has_own_function = source.find_tokens(&["fn", "stdin"])?.is_some();
    let spellings: [&[&str]; 4] = [
        &["stdin", "(", ")"],
        &["io", ":", ":", "stdin"],
        &["stdin", "as"],
        &["\"/dev/stdin\""],
    ];
    // If the program defines `stdin` itself, a bare call says nothing.
    let spellings = &spellings[usize::from(has_own_function)..];
    let places = spellings.iter().map(|tokens| source.find_tokens(tokens));
    places.flatten_ok().next().transpose()
}
