//! Splits a case that has no answer file into its examples, or names the line that stops it.

mod text;
mod values;

use crate::error::{BadInput, quote};
use crate::text::clean::{body, is_blank, with_plain_newlines};
use crate::text::heading::Heading::{Button, Expected, Output};
use crate::text::reader::Reader;

/// One of a statement's examples, without its headings.
#[derive(Debug)]
pub struct Example {
    /// What stands after `Input:`, with a final newline.
    pub input: String,
    /// What stands after `Output:`, or in a result panel after `Expected`.
    pub output: String,
}

/// What a judge's inputs and outputs are made of.
#[derive(Clone, Copy)]
pub enum Form {
    /// JSON values, as on LeetCode.
    Values,
    /// Any lines of text, as on Luogu.
    Text,
}

/// Why a file cannot be split.
struct Fault<'a> {
    /// The part of the file that starts with the line to blame.
    place: &'a str,
    complaint: &'static str,
}

const NOT_UNDERSTOOD: &str = "is not understood\n\
    keep only the examples, as plain text, with their headings spelled as in the statement";
const NO_OUTPUT: &str = "starts a case that has no output\n\
    put its answer under it after `Output:`, or delete it if it is no case";
const NO_EXPECTED: &str = "is part of a result panel that has no `Expected`\n\
    copy the panel down to its `Expected`, or add that heading and the right answer";
const IN_PROSE: &str = "is inside prose, so its case would be skipped\n\
    put `Input:` above the case, or delete this line if it belongs to the prose";
const CRASH_PANEL: &str = "starts a panel that has no answer\n\
    keep only its arguments, in a file of their own";
const NOT_UTF8: &str = "is not UTF-8\nsave the file as UTF-8";

/// The examples in `file`, which are none if it is a plain input. An error names a line, and on a
/// second line says what to do.
pub fn examples(file: &[u8], form: Form) -> Result<Vec<Example>, BadInput> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(file);
    let text = with_plain_newlines(text.into_owned());
    let damage = text.find(char::REPLACEMENT_CHARACTER);
    let examples = match damage.filter(|_| is_damaged) {
        Some(at) => Err(Fault::new(&text[at..], NOT_UTF8)),
        None => split(Reader(body(&text)), form),
    };
    // Luogu's Markdown may have `样例输出` or `输出样例`, "sample output", for its label.
    let is_sign = |line: &str| gives_answer(&line.replace("样例", ""));
    examples.or_else(|fault| match (form, text.lines().find(opens_crash_panel)) {
        (Form::Values, Some(line)) => Err(Fault::new(line, CRASH_PANEL).describe(&text)),
        _ if text.lines().any(is_sign) => Err(fault.describe(&text)),
        _ => Ok(Vec::new()),
    })
}

/// The [`examples`] in a file copied from LeetCode, or nothing unless each has its answer.
pub fn examples_of_values(file: &[u8]) -> Option<Vec<Example>> {
    let examples = examples(file, Form::Values).ok();
    examples.filter(|all| !all.is_empty())
}

/// As [`examples_of_values`], for a judge whose inputs and outputs are lines of text.
pub fn examples_of_text(file: &[u8]) -> Option<Vec<Example>> {
    let examples = examples(file, Form::Text).ok();
    examples.filter(|all| !all.is_empty())
}

/// The text of each of the [`examples`] in a file copied from LeetCode, with its headings and its
/// prose, so that it can be run without the others. There are none if the file cannot be split.
pub fn example_texts(file: &str) -> Vec<String> {
    let text = with_plain_newlines(file.to_string());
    let (mut reader, mut texts) = (Reader(body(&text)), Vec::new());
    while !reader.is_finished() {
        let start = reader;
        if values::example(&mut reader).is_err() {
            return Vec::new();
        }
        texts.push(reader.since(start).to_string());
    }
    texts
}

fn split(mut reader: Reader<'_>, form: Form) -> Result<Vec<Example>, Fault<'_>> {
    let mut examples = Vec::new();
    while !reader.is_finished() {
        examples.push(match form {
            Form::Values => values::example(&mut reader)?,
            Form::Text => text::example(&mut reader)?,
        });
    }
    Ok(examples)
}

/// Refuses skipped `prose` that holds a case. Its first line is its own heading.
fn check_prose(prose: &str) -> Result<(), Fault<'_>> {
    let mut lines = prose.trim_start_matches(is_blank).lines().skip(1);
    match lines.find(|line| gives_answer(line)) {
        Some(line) => Err(Fault::new(line, IN_PROSE)),
        None => Ok(()),
    }
}

/// Whether `line` has an `Output` heading, even in Markdown or after a case's input, or is one of
/// a result panel's. `expected: [1,2]` is neither, since explanations have such lines.
fn gives_answer(line: &str) -> bool {
    let line = line.replace("<strong>", "").replace(['*', '_', '`'], "");
    let mut reader = Reader(line.trim_start_matches(['#', '>', '-', ' ']));
    if matches!(reader.heading(), Some(Button | Expected)) {
        return !line.contains([':', '：']);
    }
    if !reader.open_example() && reader.heading().is_none() {
        // `Input:` may be mistyped.
        reader.name();
    }
    // In prose, `1.` starts an item of a list.
    let is_item = values::skip_arguments(&mut reader).trim().ends_with('.');
    !is_item && reader.heading() == Some(Output)
}

/// Whether `line` starts the panel that LeetCode shows after a crash or past a limit. Only the
/// panel's button and arguments may follow its title: anything else makes the line a sentence.
fn opens_crash_panel(line: &&str) -> bool {
    let buttons = ["open testcase", "查看测试用例"];
    let without_bold = line.replace('*', "");
    let mut rest = Reader(without_bold.trim_matches(' '));
    if !rest.eat_keyword("last executed input") && !rest.eat_keyword("最后执行的输入") {
        return false;
    }
    rest.eat(':');
    let _ = rest.eat_heading(&[Button]) || buttons.iter().any(|it| rest.eat_keyword(it));
    !values::skip_arguments(&mut rest).ends_with(['.', '。']) && rest.is_finished()
}

impl Example {
    fn new(input: &str, output: &str) -> Option<Self> {
        output.contains(|symbol| !is_blank(symbol)).then(|| Self {
            input: format!("{input}\n"),
            output: output.to_string(),
        })
    }
}

impl<'a> Fault<'a> {
    fn new(place: &'a str, complaint: &'static str) -> Self {
        let place = place.trim_start_matches(is_blank);
        Self { place, complaint }
    }

    fn describe(self, text: &str) -> BadInput {
        let before = &text[..self.place.as_ptr().addr() - text.as_ptr().addr()];
        let index = before.matches('\n').count();
        let line = quote(text.lines().nth(index).unwrap_or_default().trim());
        BadInput(format!("line {}, {line}, {}", index + 1, self.complaint))
    }
}
