//! What `scripts/test.sh` shares with the readers, so that it reads an answer as they read a
//! question. A solution needs none of this.

// The judge has no `encoding_rs`, and no use for these.
#[cfg(not(pasted))]
mod examples;

use crate::leetcode::Value;
use crate::text::clean;
use crate::text::reader::Reader;

pub use crate::leetcode::json::Json;
pub use crate::streams::marks::{MARK_VARIABLE, RESULTS_MARK};
#[cfg(not(pasted))]
pub use examples::{Example, Form, example_texts, examples, examples_of_text, examples_of_values};

/// The answers in `file`, or nothing unless each is one value that ends its line.
pub fn values(file: &[u8]) -> Option<Vec<Json>> {
    let text = clean::as_typed(file.to_vec()).ok()?;
    let (mut reader, mut values) = (Reader(&text), Vec::new());
    while values.is_empty() || !reader.is_finished() {
        // `1E2` alone is a row of a Minesweeper board, not a hundred.
        let word = { reader }.plain_word();
        let is_row = word.contains('E') && word.chars().all(|it| matches!(it, '0'..='9' | 'E'));
        let value = Json::read(&mut reader, &mut Default::default()).ok();
        values.push(value.filter(|_| !is_row && reader.is_at_line_end())?);
    }
    Some(values)
}
