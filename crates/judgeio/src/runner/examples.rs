//! Splits a case into its examples, or names the line that stops it.

mod arguments;
mod found;
mod labels;
mod prose;
mod shape;
mod text;
mod values;

use crate::error::BadInput;
use crate::text::clean::{body, with_plain_newlines};
use crate::text::heading::Heading::{Input, Output, Prose, Stdout};
use crate::text::heading::mentions_answer;
use crate::text::reader::Reader;
use found::{ADDED_SAMPLE, CRASH_PANEL, Fault, NO_EXAMPLE, STRAY_EXPECTED};
use prose::{gives_answer, opens_crash_panel};

pub use found::Example;
pub use values::plain_rows;

/// What a judge's inputs and outputs are made of.
#[derive(Clone, Copy)]
pub enum Form {
    /// JSON values, as on LeetCode.
    Values,
    /// Any lines of text, as on Luogu.
    Text,
}

/// The examples in `file`, which are none if it is a plain input. An error names a line, and on a
/// second line says what to do.
pub fn examples(file: &str, form: Form) -> Result<Vec<Example>, BadInput> {
    let text = with_plain_newlines(file.to_string());
    let reader = Reader(body(&text));
    let examples = match form {
        Form::Values => values::split(reader),
        Form::Text => text::split(reader),
    };
    let has_answer = || text.lines().any(gives_answer) || labels::find_output(&text).is_some();
    examples.or_else(|fault| match (form, text.lines().find(opens_crash_panel)) {
        (Form::Values, Some(line)) => Err(Fault::new(line, CRASH_PANEL).describe(&text)),
        _ if [NO_EXAMPLE, STRAY_EXPECTED].contains(&fault.complaint) => Err(fault.describe(&text)),
        _ if has_answer() => Err(fault.describe(&text)),
        _ => Ok(Vec::new()),
    })
}

/// Those examples of a LeetCode `file` that have an output. Its answer file answers the rest, so a
/// case or an answer in prose is the only error.
pub fn examples_beside_answer(file: &str) -> Result<Vec<Example>, BadInput> {
    let text = with_plain_newlines(file.to_string());
    let opens_prose = |line: &str| matches!(Reader(line).heading(), Some(Prose | Stdout));
    let has_prose = text.lines().any(opens_prose);
    // Most such files hold only an input, and a large one is slow to split.
    if !has_prose && !mentions_answer(&text) {
        return Ok(Vec::new());
    }
    let parts = values::parts(Reader(body(&text)));
    if has_prose {
        values::search_prose(&parts).map_err(|fault| fault.describe(&text))?;
    }
    Ok(parts.into_iter().flat_map(|part| part.example).collect())
}

/// Whether a Luogu `file` starts with an input's label, titles and comments aside, and has an
/// output's label on a later line. A judge's own data may hold either word, but hardly starts
/// with one.
pub fn holds_samples(file: &str) -> bool {
    let text = with_plain_newlines(file.to_string());
    let mut reader = Reader(body(&text));
    text::skip_opening(&mut reader);
    let label = |line: &str| Reader(line).boundary();
    label(reader.line()) == Some(Input) && reader.0.lines().any(|line| label(line) == Some(Output))
}

/// Names the first line of a Luogu `file` that is only an output's label, and says what to do.
pub fn stray_output_label(file: &str) -> Option<BadInput> {
    // Search first, since most inputs have no label and a large one is slow to copy.
    let start = labels::find_output(file)?;
    let [above, text] = [&file[..start], file].map(|it| with_plain_newlines(it.to_string()));
    Some(Fault::new(&text[above.len()..], ADDED_SAMPLE).describe(&text))
}
