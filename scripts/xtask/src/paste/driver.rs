//! Stands in for the `main` that LeetCode supplies.

use super::cfg::Version;
use super::load;
use super::outline::Kind;
use super::source::{Edit, Source};
use crate::workspace::Solution;
use anyhow::{Result, ensure};

/// The crate as it runs locally, except that the functions which the paste leaves behind,
/// `main` above all, call the pasted `Solution`. So it reads any signature's cases.
pub fn around(paste: &str, solution: &Solution) -> Result<String> {
    let pasted = Source::from(paste).outline()?;
    let mut driver = load::crate_root(solution.main, Version::Local)?;
    let mut callers = driver.outline()?;
    callers.retain(|node| {
        let is_pasted = pasted.iter().any(|kept| {
            (&kept.kind, &kept.name, kept.depth) == (&node.kind, &node.name, node.depth)
        });
        node.kind == Kind::Function && !is_pasted
    });
    let mut calls = driver.tokens()?;
    calls.retain(|token| {
        token.text == "Solution" && callers.iter().any(|caller| caller.covers(&token.range))
    });
    ensure!(
        !calls.is_empty(),
        "`main` never calls `Solution`, so the paste would go untested"
    );
    driver.apply(
        calls
            .into_iter()
            .map(|call| Edit::replace(call.range, "crate::submission::Solution")),
    );
    Ok(format!(
        "{}\nmod submission {{\npub struct Solution;\n{paste}}}\n",
        driver.text()
    ))
}
