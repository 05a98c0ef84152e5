//! An example of LeetCode's, or its result panel, whatever the signature.

use super::arguments::Arguments;
use super::found::{
    CRASH_PANEL, Example, Fault, IN_PROSE, LIKE_A_CASE, NO_EXAMPLE, NO_EXPECTED, NO_OUTPUT,
    NOT_UNDERSTOOD, STRAY_EXPECTED,
};
use super::prose::{find_answer, find_expected, opens_crash_panel};
use super::shape::Shape;
use crate::runner::json::{Json, skip_arguments};
use crate::text::board::{ANY_SYMBOL, plain_pair};
use crate::text::clean::respell;
use crate::text::heading::Heading::{Expected, Input, Output, Title};
use crate::text::reader::Reader;
use itertools::Itertools;
use std::cell::LazyCell;
use std::collections::HashMap;

/// An example's part of the file.
pub(super) struct Part<'a> {
    input: &'a str,
    prose: Vec<&'a str>,
    pub example: Result<Example, Fault<'a>>,
}

pub(super) fn split(reader: Reader<'_>) -> Result<Vec<Example>, Fault<'_>> {
    let parts = parts(reader);
    search_prose(&parts)?;
    parts.into_iter().map(|part| part.example).collect()
}

pub(super) fn parts(mut reader: Reader<'_>) -> Vec<Part<'_>> {
    let opening = reader.skip_commented_prose(false);
    let lone_prose = opening.first().filter(|_| reader.is_finished());
    let mut parts = vec![part(&mut reader)];
    if let Some(prose) = lone_prose {
        parts[0].example = Err(Fault::new(prose, NO_EXAMPLE));
    }
    parts[0].prose.splice(..0, opening);
    while !reader.is_finished() {
        parts.push(part(&mut reader));
    }
    parts
}

/// Refuses a case or an answer in prose, which would never be judged.
pub(super) fn search_prose<'a>(parts: &[Part<'a>]) -> Result<(), Fault<'a>> {
    let shape = LazyCell::new(|| {
        let Part { input, example, .. } = &parts[0];
        Shape::of(input, example.as_ref().map_or("", |it| &it.output))
    });
    for Part { input, prose, .. } in parts {
        let input = LazyCell::new(|| Arguments::of(input));
        for prose in prose {
            let crash = prose.lines().find(opens_crash_panel);
            let case = crash
                .map(|line| Fault::new(line, CRASH_PANEL))
                .or_else(|| Some(Fault::new(find_answer(prose)?, IN_PROSE)))
                .or_else(|| Some(Fault::new(shape.find(prose, &input)?, LIKE_A_CASE)));
            // Name the upper line, since an `Expected:` below a hidden case belongs to that case.
            let faults = find_expected(prose).into_iter().chain(case);
            if let Some(fault) = faults.min_by_key(|fault| fault.place.as_ptr()) {
                return Err(fault);
            }
        }
    }
    Ok(())
}

fn part<'a>(reader: &mut Reader<'a>) -> Part<'a> {
    let start = *reader;
    while reader.eat_heading(&[Title]) {}
    let is_labelled = reader.heading() == Some(Input);
    reader.open_example();
    let input = input(reader);

    // A board in the plain form is answered with as many rows as it has.
    let rows = plain_rows(input);
    reader.skip_comments_above(Output, rows.is_some());
    let after_input = *reader;
    let ending = reader.close_example(rows);
    let answer = ending.answer.unwrap_or_default().trim().lines();
    let answer = answer.map(str::trim).join("\n");

    let example = if Reader(input).is_finished() && after_input.heading() == Some(Expected) {
        Err(Fault::new(after_input.0, STRAY_EXPECTED))
    } else if Reader(input).is_finished() {
        Err(Fault::new(after_input.0, NOT_UNDERSTOOD))
    } else if rows.is_none()
        && let Some(stray) = stray_text(input, is_labelled, after_input)
    {
        Err(Fault::new(stray, NOT_UNDERSTOOD))
    } else if !ending.has_expected && (ending.is_panel || is_panels(input, after_input)) {
        Err(Fault::new(after_input.0, NO_EXPECTED))
    } else {
        // With the next example left out, the prose would run on over a case that has no `Input:`.
        let text = reader.since(start);
        let text = text.strip_suffix(ending.tail).unwrap_or(text);
        let answer = before_comment(&answer, rows.is_some()).unwrap_or(&answer);
        Example::new(text, input, answer).ok_or(Fault::new(start.0, NO_OUTPUT))
    };
    Part {
        input,
        prose: ending.prose,
        example,
    }
}

/// The value in `answer`, if only a comment follows it.
fn before_comment(answer: &str, is_plain: bool) -> Option<&str> {
    // Below a plain board, `1#1` and `1 # 1` are rows.
    let is_row = || ANY_SYMBOL.spells(answer) || answer.split_whitespace().all(|it| it.len() == 1);
    // Parsing a large answer is slow, so look first for a comment's mark.
    if !answer.contains(['/', '#', '＃']) || is_plain && is_row() {
        return None;
    }
    let mut rest = Reader(answer);
    Json::try_read(&mut rest)?;
    (rest.is_at_comment() && !rest.0.contains('\n')).then_some(rest.since(Reader(answer)).trim())
}

/// The height of the board that starts an example's `input`, if that is in the plain form.
pub fn plain_rows(input: &str) -> Option<usize> {
    let size = String::from_iter(Reader(input).line().chars().filter_map(respell));
    let [rows, _] = plain_pair::<usize>(&size)?;
    // With no rows below it, `1, 2` is two arguments and no size.
    let has_rows = input.trim().contains('\n');
    (has_rows && (1..input.lines().count()).contains(&rows)).then_some(rows)
}

/// Only a result panel puts `nums =` on a line of its own above an `Output` with no colon.
fn is_panels(input: &str, mut below: Reader) -> bool {
    let is_bare_name = |mut line: Reader| line.name().is_some() && line.is_finished();
    let mut heading = Reader(below.line());
    !heading.0.contains([':', '：'])
        && heading.eat_heading(&[Output])
        && input.lines().map(Reader).any(is_bare_name)
}

/// All up to the next heading, which need not start its line.
fn input<'a>(reader: &mut Reader<'a>) -> &'a str {
    let (start, mut strings) = (*reader, Strings::default());
    let is_inside = |at: Reader| at.boundary().is_none() || !at.is_at_input_end();
    while let Some(next) = reader.peek().filter(|_| is_inside(*reader)) {
        if reader.is_at_comment() && !reader.0.starts_with("##") {
            // A comment or a maze's row holds no heading, so it is skipped whole. But the binaries
            // read "n = 1\n## a\nn = 2\nOutput: 4" as two cases, with `## a` as a title. Skipping it
            // would make one broken example, and beside an answer file the `4` would go unjudged.
            reader.line();
        } else if !strings.skip(reader) && reader.word().is_empty() {
            reader.eat(next);
        }
        if reader.is_at_line_end() && reader.is_at_older_answer() {
            break;
        }
    }
    reader.since(start)
}

/// Skips strings whole, since one may hold the word `Output:`.
#[derive(Default)]
struct Strings {
    /// For each kind of quote, how much text was left where its last broken string broke. A string
    /// that started at an escaped quote inside that one would break there too, so it is not tried.
    left_at_break: HashMap<char, usize>,
}

impl Strings {
    /// Skips the next string if it is sound, and says whether it was.
    fn skip(&mut self, reader: &mut Reader) -> bool {
        let is_quote = |&symbol: &char| respell(symbol) == Some('"');
        let Some(quote) = reader.0.chars().next().filter(is_quote) else {
            return false;
        };
        let left_at_break = self.left_at_break.entry(quote).or_insert(usize::MAX);
        if reader.0.len() > *left_at_break {
            return false;
        }
        let mut ahead = *reader;
        let is_sound = ahead.read_string().is_some();
        match is_sound {
            true => *reader = ahead,
            false => *left_at_break = ahead.0.len(),
        }
        is_sound
    }
}

/// The rest of `input` from where it stops being values. If that is on the first line after
/// `Input:`, or after nothing but numbers, the input has a form of its own, which the crate's
/// `main` may know.
fn stray_text<'a>(input: &'a str, is_labelled: bool, below: Reader) -> Option<&'a str> {
    let mut rest = Reader(input);
    let values = skip_arguments(&mut rest).trim_start();
    // A comment that could be a maze's row, such as `#a` or `//`, was read as part of the input.
    if below.heading() == Some(Output) {
        rest.skip_comments_above(Output, false);
    }
    let is_own_form = !values.contains('\n') || !values.contains(['=', '[', '"']);
    let is_sound = rest.is_finished() || is_labelled && is_own_form;
    (!is_sound).then_some(rest.0)
}
