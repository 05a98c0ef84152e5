//! A sample of Luogu's, whose input and output are any lines of text. Under a numbered label, such
//! as `输入 #1`, they may even look like titles: `# S .`, `// a`, `example`.

use super::found::{Example, Fault, LIKE_A_CASE, NO_OUTPUT, NOT_UNDERSTOOD};
use super::labels;
use super::prose::check_prose;
use crate::text::clean::is_blank;
use crate::text::heading::Heading::{self, Input, Output, Prose, Title};
use crate::text::reader::Reader;
use std::iter;

pub(super) fn split(mut reader: Reader<'_>) -> Result<Vec<Example>, Fault<'_>> {
    if reader.skip_comments_above(Prose, true) {
        skip_hints(&mut reader, true)?;
    }
    iter::from_fn(|| (!reader.is_finished()).then(|| example(&mut reader))).collect()
}

fn example<'a>(reader: &mut Reader<'a>) -> Result<Example, Fault<'a>> {
    let (start, mut no_output) = (*reader, None);
    while let Some(opening @ (Title | Input)) = heading(*reader) {
        no_output = (opening == Input).then(|| Fault::new(reader.0, NO_OUTPUT));
        if reader.is_at_numbered(Input) {
            break;
        }
        reader.eat_heading(&[Title, Input]);
    }
    let no_output = no_output.unwrap_or(Fault::new(reader.0, NOT_UNDERSTOOD));
    let input = trim(input(reader));

    let is_numbered = reader.is_at_numbered(Output);
    let output = match reader.eat_heading(&[Output]) {
        true if is_numbered => trim(numbered_output(reader)),
        true => trim(reader.lines_until(|at| heading(at).is_some())),
        false => "",
    };
    let example = Example::new(reader.since(start), input, output).ok_or(no_output)?;
    if input.starts_with("```") && output.starts_with("```") {
        return Err(Fault::new(input, NOT_UNDERSTOOD));
    }
    skip_hints(reader, is_numbered).map(|()| example)
}

/// Skips any prose that is next, unless it holds a sample.
fn skip_hints<'a>(reader: &mut Reader<'a>, is_numbered: bool) -> Result<(), Fault<'a>> {
    let prose = reader.skip_prose(|at| match is_numbered {
        true => at.is_at_titled_example(),
        false => heading(at).is_some(),
    });
    check_prose(prose)?;
    labels::find(prose).map_or(Ok(()), |label| Err(Fault::new(label, LIKE_A_CASE)))
}

/// Luogu has no result panel, so a line such as `expected` is data.
fn heading(at: Reader) -> Option<Heading> {
    let heading = at.boundary();
    heading.filter(|it| matches!(it, Title | Input | Output | Prose))
}

fn input<'a>(reader: &mut Reader<'a>) -> &'a str {
    if reader.is_at_numbered(Input) && reader.eat_heading(&[Input]) {
        let mut ahead = *reader;
        let input = ahead.lines_until(|at| at.is_at_numbered(Output) || at.is_at_numbered(Input));
        if ahead.is_at_numbered(Output) {
            *reader = ahead;
            return input;
        }
    }
    reader.lines_until(|at| heading(at).is_some())
}

/// The first line is always data. So is a later title, unless it stands above the next example.
fn numbered_output<'a>(reader: &mut Reader<'a>) -> &'a str {
    let start = *reader;
    if !reader.is_at_numbered(Input) {
        reader.line();
    }
    let mut data = reader.since(start);
    while !reader.is_finished() {
        match heading(*reader) {
            Some(Input) => return data,
            Some(Title) if reader.is_at_titled_example() => return data,
            Some(Title) if is_at_commented_input(*reader) => {
                reader.lines_until(|at| !at.0.starts_with(['/', '#']));
                return data;
            }
            Some(Title) => _ = reader.line(),
            Some(_) => break,
            None => {
                reader.line();
                data = reader.since(start);
            }
        }
    }
    reader.since(start)
}

/// Whether `// 输入 #2` or the like is next.
fn is_at_commented_input(mut at: Reader) -> bool {
    Reader(at.line().trim_start_matches(['/', '#'])).heading() == Some(Input)
}

/// Only blank lines are dropped from the start, since indentation may be part of an answer.
fn trim(section: &str) -> &str {
    let text = section.trim_end_matches(is_blank);
    let blanks = Reader(text).take_while(is_blank);
    &text[blanks.rfind('\n').map_or(blanks.len(), |end| end + 1)..]
}
