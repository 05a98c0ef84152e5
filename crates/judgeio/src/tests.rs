//! The readers, from bytes to a board or a refusal.

mod properties;
mod refusals;
mod spellings;

use crate::clean::clean;
use crate::error::Result;
use crate::leetcode;

/// Reads cases as the 130 binary does, and prints them back.
fn boards(input: impl AsRef<[u8]>) -> Result<String> {
    let text = clean(input.as_ref().to_vec())?;
    leetcode::answers(&text, "board", "XO", |board, case| Ok(case.show(&board)))
}

/// Reads cases as the 529 binaries do, and prints them back.
fn games(input: impl AsRef<[u8]>) -> Result<String> {
    let text = clean(input.as_ref().to_vec())?;
    leetcode::answers(&text, "board", "EM", |board, case| {
        let click = case.position("click")?;
        Ok(format!("{} {click:?}", case.show(&board)))
    })
}
