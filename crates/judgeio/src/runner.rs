//! What `scripts/test.sh` shares with the readers, so that it reads an answer as they read a
//! question. A solution needs none of this.

mod examples;
mod json;

use crate::text::clean::{body, with_plain_newlines};
use crate::text::reader::Reader;

pub use crate::leetcode::answers::{MARK_VARIABLE, RESULTS_MARK};
pub use examples::{
    Example, Form, examples, examples_beside_answer, holds_samples, plain_rows, stray_output_label,
};
pub use json::Json;

/// The answers in `text`, or nothing unless each is one value that ends its line.
pub fn values(text: &str) -> Option<Vec<Json>> {
    let text = with_plain_newlines(text.to_string());
    let (mut reader, mut values) = (Reader(body(&text)), Vec::new());
    while values.is_empty() || !reader.is_finished() {
        // `1E2` alone is a row of a Minesweeper board, not a hundred.
        let word = reader.ahead().plain_word();
        let is_row = word.contains('E') && word.chars().all(|it| matches!(it, '0'..='9' | 'E'));
        let value = Json::try_read(&mut reader);
        values.push(value.filter(|_| !is_row && reader.is_at_line_end())?);
    }
    Some(values)
}
