//! A sample of Luogu's, whose input and output are any lines of text. Under a numbered label, such
//! as `输入 #1`, they may even look like titles: `# S .`, `// a`, `example`.

use super::found::{Example, Fault, HALF_A_SAMPLE, LIKE_A_SAMPLE, NOT_A_SAMPLE, SAMPLE_IN_PROSE};
use super::labels;
use super::prose::find_answer;
use crate::text::clean::is_blank;
use crate::text::heading::Heading::{self, Input, Output, Prose, Title};
use crate::text::reader::Reader;
use std::iter;

pub(super) fn split(mut reader: Reader<'_>) -> Result<Vec<Example>, Fault<'_>> {
    check_hints(skip_opening(&mut reader))?;
    iter::from_fn(|| (!reader.is_finished()).then(|| example(&mut reader))).collect()
}

/// Skips what may stand above a file's first label: comments, the prose below them, and titles.
/// Gives that prose.
pub(super) fn skip_opening<'a>(reader: &mut Reader<'a>) -> &'a str {
    let (mut ahead, mut hints) = (*reader, "");
    // A file of nothing but `#` lines may be samples in Markdown, which have to be refused.
    if ahead.skip_comments_above(Prose, false) && !ahead.is_finished() {
        hints = skip_hints(&mut ahead, true);
        *reader = ahead;
    }
    skip_to_input_label(reader);
    hints
}

/// Skips titles and `//` lines, if an input's label is below them. There even `// *??` is a
/// comment, though elsewhere a line with no letter or digit may be a maze's row.
fn skip_to_input_label(reader: &mut Reader) {
    let mut below = *reader;
    while heading(below) == Some(Title) || below.ahead().eat_keyword("//") {
        below.eat_heading(&[Title]);
    }
    if heading(below) == Some(Input) {
        *reader = below;
    }
}

fn example<'a>(reader: &mut Reader<'a>) -> Result<Example, Fault<'a>> {
    let (start, mut no_output) = (*reader, None);
    skip_to_input_label(reader);
    while let Some(opening @ (Title | Input)) = heading(*reader) {
        no_output = (opening == Input).then(|| Fault::new(reader.0, HALF_A_SAMPLE));
        if reader.is_at_numbered(Input) {
            break;
        }
        reader.eat_heading(&[Title, Input]);
    }
    let no_output = no_output.unwrap_or(Fault::new(reader.0, NOT_A_SAMPLE));
    let input = trim(input(reader));

    let is_numbered = reader.is_at_numbered(Output);
    let output = match reader.eat_heading(&[Output]) {
        true if is_numbered => trim(numbered_output(reader)),
        true => trim(reader.lines_until(|at| heading(at).is_some())),
        false => "",
    };
    let example = Example::new(reader.since(start), input, output).ok_or(no_output)?;
    if input.starts_with("```") && output.starts_with("```") {
        return Err(Fault::new(input, NOT_A_SAMPLE));
    }
    check_hints(skip_hints(reader, is_numbered)).map(|()| example)
}

/// Skips any prose that is next, and gives it.
fn skip_hints<'a>(reader: &mut Reader<'a>, is_numbered: bool) -> &'a str {
    reader.skip_prose(|at| match is_numbered {
        true => at.is_at_titled_example(),
        false => heading(at).is_some(),
    })
}

/// Refuses skipped `prose` that holds a sample.
fn check_hints(prose: &str) -> Result<(), Fault<'_>> {
    if let Some(line) = find_answer(prose) {
        return Err(Fault::new(line, SAMPLE_IN_PROSE));
    }
    labels::find(prose).map_or(Ok(()), |label| Err(Fault::new(label, LIKE_A_SAMPLE)))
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

/// The first line is always data. So is a later title with any `//` lines below it, unless they
/// stand above the next example.
fn numbered_output<'a>(reader: &mut Reader<'a>) -> &'a str {
    let start = *reader;
    if !reader.is_at_numbered(Input) {
        reader.line();
    }
    let (mut data, mut is_below_title) = (reader.since(start), false);
    while !reader.is_finished() {
        match heading(*reader) {
            Some(Input) => return data,
            Some(Title) if reader.is_at_titled_example() => return data,
            Some(Title) if is_at_commented_input(*reader) => {
                reader.lines_until(|at| !at.0.starts_with(['/', '#']));
                return data;
            }
            Some(Title) => {
                reader.line();
                is_below_title = true;
            }
            Some(_) => break,
            None if is_below_title && reader.0.starts_with("//") => _ = reader.line(),
            None => {
                reader.line();
                (data, is_below_title) = (reader.since(start), false);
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
