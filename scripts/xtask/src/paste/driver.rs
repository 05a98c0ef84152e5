//! Stands in for the `main` that LeetCode supplies.

use super::cfg::Version;
use super::outline::{Kind, children, range};
use super::source::{Edit, Source};
use super::{load, supplied};
use crate::workspace::Solution;
use anyhow::Result;
use std::{fs, path::Path};

/// The crate as it runs locally, whose `main` can read the cases, with the paste in place of its
/// own `impl Solution`. Whichever way `main` calls a method, it then reaches the pasted one.
/// The paste is written to the file `copy`, as a module, so that its lines keep their numbers.
pub fn around(paste: &str, solution: &Solution, copy: &Path) -> Result<String> {
    let mut driver = load::crate_root(solution.main, Version::Local)?;
    let local = driver.outline()?;
    driver.cut_all(local.iter().filter(|node| node.is_solution_impl()));

    // LeetCode's `main` shares the paste's module, so it may call a method without `pub`.
    let mut imports = "use super::Solution;".to_string();
    let supplied = supplied::needed_by(&paste.into())?;
    if !supplied.is_empty() {
        imports += &format!("pub use judgeio::leetcode::{{{supplied}}};");
    }
    let mut submission = Source::from(format!("{paste}\n{imports}"));
    let (nodes, tokens, mut edits) = (submission.outline()?, submission.tokens()?, Vec::new());
    for (block, node) in nodes.iter().enumerate() {
        if !node.is_solution_impl() || matches!(node.kind, Kind::Impl { of_trait: true, .. }) {
            continue;
        }
        for item in children(&nodes, Some(block)).filter(|item| item.kind != Kind::Other) {
            let start = item
                .attributes
                .last()
                .map_or(item.range.start, |last| range(last).end);
            let first = tokens.iter().find(|token| token.range.start >= start);
            let private = first.filter(|token| token.text != "pub");
            edits.extend(private.map(|token| Edit::insert(token.range.start, "pub ")));
        }
    }
    submission.apply(edits);
    fs::write(copy, submission.text())?;
    // The module comes first, so that no macro of the driver's can shadow one that the paste calls.
    let top = range(&driver.parse()?.items[0]).start;
    let declaration = format!("#[path = {copy:?}] mod submission;\n");
    driver.apply([Edit::insert(top, declaration)]);
    Ok(driver.text().to_string())
}
