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
use crate::text::heading::Heading::{Input, Output, Prose, Stdout, Title};
use crate::text::heading::mentions_answer;
use crate::text::reader::Reader;
use found::{CRASH_PANEL, Fault, NO_EXAMPLE, STRAY_EXPECTED};
use prose::{gives_answer, opens_crash_panel, without_markdown};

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
    let is_sign = |line: &str| gives_answer(&plain_label(line));
    examples.or_else(|fault| match (form, text.lines().find(opens_crash_panel)) {
        (Form::Values, Some(line)) => Err(Fault::new(line, CRASH_PANEL).describe(&text)),
        _ if [NO_EXAMPLE, STRAY_EXPECTED].contains(&fault.complaint) => Err(fault.describe(&text)),
        _ if text.lines().any(is_sign) => Err(fault.describe(&text)),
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

/// Whether a Luogu `file` starts with an input's label, titles aside, and has an output's label on
/// a later line. A judge's own data may hold either word, but hardly starts with one.
pub fn holds_samples(file: &str) -> bool {
    let text = with_plain_newlines(file.to_string());
    let mut reader = Reader(body(&text));
    reader.skip_commented_prose(true);
    while reader.boundary() == Some(Title) {
        reader.eat_heading(&[Title]);
    }
    let label = |line: &str| Reader(line).boundary();
    label(reader.line()) == Some(Input) && reader.0.lines().any(|line| label(line) == Some(Output))
}

/// Whether any line of a Luogu `file` is a numbered label such as `输出 #2`, which is never data.
pub fn holds_numbered_output(file: &str) -> bool {
    // Reading each line's heading is slow, so look first for a `#` and a part of `output` or `输出`.
    let has_any = |text: &str, symbols: &str| symbols.chars().any(|symbol| text.contains(symbol));
    let is_likely = |text: &&str| has_any(text, "#＃") && has_any(text, "uU出");
    let mut lines = file.lines().filter(is_likely).flat_map(|it| it.split('\r'));
    is_likely(&file) && lines.any(|line| mentions_answer(line) && is_numbered_output(line))
}

fn is_numbered_output(line: &str) -> bool {
    let label = plain_label(line);
    let mut rest = Reader(label.split(['#', '＃']).nth(1).unwrap_or_default().trim());
    let has_number = !rest.take_while(char::is_numeric).is_empty();
    // `#00ff00` is no number, but a button's `Copy` may follow one.
    let is_word = rest.0.starts_with(|it: char| it.is_ascii_alphabetic()) && rest.0 != "Copy";
    has_number && !is_word && Reader(&label).is_at_numbered(Output)
}

/// Luogu's Markdown may have `### 样例输出` or `**输出样例**`, "sample output", for `输出`.
fn plain_label(line: &str) -> String {
    without_markdown(&line.replace("样例", ""))
}
