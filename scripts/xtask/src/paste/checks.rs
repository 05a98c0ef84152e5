//! Finds code that compiles here but may go wrong on the judge. What surely would is refused, and
//! the rest gets a note.

use super::outline::Kind;
use super::source::Source;
use super::supplied;
use crate::rustc::{JUDGE_MINOR, Rustc};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;

const OUT_OF_SCOPE: &str = "design problems are not supported";

/// `source` is a LeetCode crate, as it runs locally or as it is pasted.
pub fn refuse_out_of_scope(source: &Source) -> Result<()> {
    for name in supplied::NAMES {
        if let Some(at) = source.find_tokens(&["struct", name])? {
            let place = source.locate(at);
            bail!("LeetCode supplies `{name}` itself: `use judgeio::leetcode::{name};`{place}");
        }
    }
    let nodes = source.outline()?;
    let mut parents = nodes.iter().filter_map(|node| Some(&nodes[node.parent?]));
    ensure!(
        parents.clone().any(|parent| parent.is_solution_impl()),
        "there is no `impl Solution` with a method, which LeetCode takes; {OUT_OF_SCOPE}"
    );
    if let Some(stateful) = parents.find(|it| it.kind == Kind::Type && it.name == "Solution") {
        let place = source.locate(stateful.range.start);
        bail!("`Solution` has fields, as in a design problem; {OUT_OF_SCOPE}{place}");
    }
    Ok(())
}

pub fn refuse_outside_files(source: &Source) -> Result<()> {
    for name in ["include", "include_str", "include_bytes", "env"] {
        if let Some(at) = source.find_tokens(&[name, "!", "("])? {
            let place = source.locate(at);
            bail!("`{name}!` reads from this machine, which a judge cannot{place}");
        }
    }
    Ok(())
}

/// A line for each way, beside the [`stdin_note`]'s, in which the paste may not behave as `source`
/// does here.
pub fn notes(source: &Source, rustc: &Rustc) -> Result<Vec<String>> {
    let mut notes = Vec::new();
    if let Some(at) = source.find_tokens(&["dbg", "!", "("])? {
        notes.push(format!("note: `dbg!` is still in it{}", place(source, at)));
    }
    let minor = rustc.version.split('.').nth(1).unwrap_or_default();
    if minor.parse().is_ok_and(|minor: u32| minor > JUDGE_MINOR) {
        notes.push(format!(
            "note: checked with Rust 1.{minor}, newer than the judge's 1.{JUDGE_MINOR}; \
             JUDGE_RUSTC can name the judge's compiler"
        ));
    }
    Ok(notes)
}

/// The real proconio reads ahead and its stand-in does not, so `stdin()` gets other lines from each.
pub fn stdin_note(source: &Source) -> Result<Option<String>> {
    let has_proconio = source.find_tokens(&["proconio"])?.is_some();
    let stdin = source.find_tokens(&["stdin", "(", ")"])?;
    Ok(stdin.filter(|_| has_proconio).map(|at| {
        format!(
            "note: it reads with both `input!` and `stdin()`, which may share the input out \
             differently in the paste; use one of them{}",
            place(source, at)
        )
    }))
}

/// The file and the line of `at`, short enough to end a note.
fn place(source: &Source, at: usize) -> String {
    source.locate(at).lines().take(2).join("")
}
