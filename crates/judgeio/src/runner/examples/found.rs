//! What a split finds: an example, or a line that stops it.

use crate::error::{BadInput, quote};
use crate::text::clean::is_blank;

/// One of a statement's examples.
#[derive(Debug)]
pub struct Example {
    /// The example with its headings but not its prose, which can be run without the others.
    pub text: String,
    /// What stands after `Input:`, with a final newline.
    pub input: String,
    /// What stands after `Output:`, or in a result panel after `Expected`.
    pub output: String,
}

/// Why a file cannot be split.
pub struct Fault<'a> {
    /// The part of the file that starts with the line to blame.
    pub place: &'a str,
    pub complaint: &'static str,
}

pub const NOT_UNDERSTOOD: &str = "is not understood\n\
    keep only the examples, as plain text, with their headings spelled as in the statement; \
    a note starts with `//`";
pub const NO_EXAMPLE: &str = "starts prose that has no example above or below it\n\
    restore an example that is commented out, or add one";
pub const NO_OUTPUT: &str = "starts a case that has no output\n\
    put its answer under it after `Output:`, in place of any other label, \
    or delete it if it is no case; a comment ends an input, and belongs above the case";
pub const NO_EXPECTED: &str = "is part of a result panel that has no `Expected` in its place\n\
    `Expected` must come directly below the result: \
    move it there, copy the panel down to it, or add it with the right answer";
pub const IN_PROSE: &str = "is inside prose, so its case would be skipped\n\
    put `Input:` above the case, or delete this line if it belongs to the prose";
pub const STRAY_EXPECTED: &str = "stands apart from its example, so it would be skipped\n\
    move it directly below its `Output`, or delete it if it is no answer";
pub const LIKE_A_CASE: &str = "looks like a case\n\
    put `Input:` above it and `Output:` before its answer, or delete it if it is no case";
pub const CRASH_PANEL: &str = "starts a panel that has no answer\n\
    keep only its arguments, in a file of their own";

// A Luogu sample may hold any text, so a label that stayed beside a new one would be read as data.
pub const NOT_A_SAMPLE: &str = "is not understood\n\
    keep only the samples, as plain text, and write `输入 #1` and `输出 #1` \
    in place of any other labels; a note starts with `//`";
pub const HALF_A_SAMPLE: &str = "starts a case that has no output\n\
    put `输入 #1` above its input and `输出 #1` above its answer, in place of any other labels, \
    or delete it if it is no case; every line between the two is input";
pub const SAMPLE_IN_PROSE: &str = "is inside prose, so its case would be skipped\n\
    put `输入 #1` above the case and `输出 #1` above its answer, in place of any other labels, \
    or delete this line if it belongs to the prose";
pub const LIKE_A_SAMPLE: &str = "looks like a case\n\
    put `输入 #1` above its input and `输出 #1` above its answer, in place of any other labels, \
    or delete it if it is no case";
pub const ADDED_SAMPLE: &str = "was taken for an output's label\n\
    move each added sample to a file of its own, and write `输入 #1` and `输出 #1` \
    in place of any other labels\n\
    if that line is data, see testcases/README.md#two-answers-to-one-case";

impl Example {
    /// Nothing if it has no output.
    pub(super) fn new(text: &str, input: &str, output: &str) -> Option<Self> {
        output.contains(|symbol| !is_blank(symbol)).then(|| Self {
            text: text.to_string(),
            input: format!("{input}\n"),
            output: output.to_string(),
        })
    }
}

impl<'a> Fault<'a> {
    pub fn new(place: &'a str, complaint: &'static str) -> Self {
        let place = place.trim_start_matches(is_blank);
        Self { place, complaint }
    }

    pub fn describe(self, text: &str) -> BadInput {
        let before = &text[..self.place.as_ptr().addr() - text.as_ptr().addr()];
        let index = before.matches('\n').count();
        let line = quote(text.lines().nth(index).unwrap_or_default().trim());
        BadInput(format!("line {}, {line}, {}", index + 1, self.complaint))
    }
}
