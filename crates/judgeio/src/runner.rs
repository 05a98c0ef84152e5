//! What `scripts/test.sh` shares with the readers, so that it reads an answer as they read a
//! question. A solution needs none of this.

use crate::leetcode::Value;
use crate::text::clean::{self, is_blank};
use crate::text::reader::Reader;

pub use crate::leetcode::json::Json;

/// When this variable is set, [`RESULTS_MARK`] is printed before and after a LeetCode crate's
/// results. That tells them from whatever its method printed.
pub const MARK_VARIABLE: &str = "JUDGEIO_MARK_RESULTS";

/// A byte that UTF-8 never uses, so that no `println!` can print it.
pub const RESULTS_MARK: u8 = 0xff;

/// One of a statement's examples, without its headings.
#[derive(Debug)]
pub struct Example {
    /// What stands after `Input:`, with a final newline.
    pub input: String,
    /// What stands after `Output:`.
    pub output: String,
}

impl Example {
    pub(crate) fn new(input: &str, output: &str) -> Option<Self> {
        output.contains(|symbol| !is_blank(symbol)).then(|| Self {
            input: format!("{input}\n"),
            output: output.to_string(),
        })
    }
}

/// The examples in a file copied from LeetCode, or nothing unless each has its `Output:`.
pub fn examples_of_values(file: &[u8]) -> Option<Vec<Example>> {
    read_all(file, |reader| reader.example_of_values())
}

/// As [`examples_of_values`], for a judge whose inputs and outputs are lines of text.
pub fn examples_of_text(file: &[u8]) -> Option<Vec<Example>> {
    read_all(file, |reader| reader.example_of_text())
}

/// The answers in `file`, or nothing unless each is one value that ends its line.
pub fn values(file: &[u8]) -> Option<Vec<Json>> {
    read_all(file, |reader| {
        let value = Json::read(reader, &mut Default::default()).ok();
        value.filter(|_| reader.is_at_line_end())
    })
}

fn read_all<T>(file: &[u8], read: fn(&mut Reader) -> Option<T>) -> Option<Vec<T>> {
    let text = clean::as_typed(file.to_vec()).ok()?;
    let mut reader = Reader(&text);
    let mut all = vec![read(&mut reader)?];
    while !reader.is_finished() {
        all.push(read(&mut reader)?);
    }
    Some(all)
}
