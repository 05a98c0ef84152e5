//! How a solution is judged: its manifest's `[package.metadata.judge]`.

use crate::site::Site;
use anyhow::{Result, bail, ensure};
use serde::Deserialize;

/// The most that `any-order` can free: an answer's list, and the lists inside it.
const MAX_ANY_ORDER: u8 = 2;
/// The error that LeetCode allows a float: one in the last of a result's five decimals.
pub const LEETCODE_TOLERANCE: f64 = 1e-5;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Settings {
    pub site: Site,
    /// The problem's folder under `testcases/`.
    pub cases: String,
    pub time_limit_ms: u64,
    pub memory_limit_mib: u64,
    /// How many levels of an answer's lists may come in any order.
    #[serde(default)]
    pub any_order: u8,
    /// How far a number may be from the expected one. On Luogu the error may also be relative.
    pub tolerance: Option<f64>,
}

impl Settings {
    pub fn read(table: &serde_json::Value) -> Result<Self> {
        let mut settings = Self::deserialize(table)?;
        ensure!(
            settings.any_order <= MAX_ANY_ORDER,
            "`any-order` must be 1, for the outer list, or 2, for the lists inside it too"
        );
        ensure!(
            settings.any_order == 0 || settings.site == Site::LeetCode,
            "`any-order` is for LeetCode crates only"
        );
        // Cargo passes `inf` and `nan` on as null, which would read as no tolerance.
        let is_sound = |tolerance: f64| tolerance >= 0.0;
        ensure!(
            table.get("tolerance").is_none() || settings.tolerance.is_some_and(is_sound),
            "`tolerance` must be a number that is not negative, such as 1e-6"
        );
        if let Some(tolerance) = settings.tolerance.filter(|&it| it >= 1.0) {
            // `1e6` has lost its minus, and `6` is a number of decimals.
            let meant = match format!("{tolerance:e}") {
                _ if tolerance < 10.0 => format!("1e-{}", tolerance.round()),
                typed => typed.replace('e', "e-"),
            };
            bail!("a `tolerance` of 1 or more would pass wrong numbers; did you mean {meant}?");
        }
        if settings.site == Site::LeetCode && settings.tolerance.is_some_and(|it| it > 0.0) {
            // Results are rounded to five decimals, so a tighter one would fail right ones.
            settings.tolerance = settings.tolerance.map(|it| it.max(LEETCODE_TOLERANCE));
        }
        Ok(settings)
    }
}
