//! Stands in for the `main` that LeetCode supplies.

use super::cfg::Version;
use super::outline::{Kind, children, range};
use super::source::{Edit, Source};
use super::{load, modules, reach};
use crate::workspace::Solution;
use anyhow::{Result, ensure};

/// The crate as it runs locally, so that it reads any signature's cases, but with the paste in
/// place of every `impl Solution`. However `main` gets there, only the pasted one is left.
pub fn around(paste: &str, solution: &Solution) -> Result<String> {
    let mut driver = load::crate_root(solution.main, Version::Local)?;
    let local = driver.outline()?;
    driver.cut_all(local.iter().filter(|node| node.is_solution_impl()));

    let mut reached = driver.clone();
    reach::cut_unnamed(&mut reached, &[])?;
    ensure!(
        reached.find_tokens(&["Solution"])?.is_some(),
        "`main` never calls `Solution`, so the paste would go untested"
    );

    // LeetCode's `main` shares the paste's module, so it may call a method without `pub`.
    let mut submission = Source::from(format!(
        "mod submission {{\nuse super::Solution;\n{paste}}}"
    ));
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
    modules::attach(&mut driver, submission)?;
    Ok(driver.text().to_string())
}
