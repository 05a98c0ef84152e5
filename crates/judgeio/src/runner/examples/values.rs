//! An example of LeetCode's, or its result panel, whatever the signature.

use super::found::{CRASH_PANEL, Example, Fault, NO_EXPECTED, NO_OUTPUT, NOT_UNDERSTOOD};
use super::prose::{check_prose, opens_crash_panel};
use crate::runner::json::skip_arguments;
use crate::text::board::plain_pair;
use crate::text::clean::respell;
use crate::text::heading::Heading::{Input, Title};
use crate::text::reader::Reader;
use itertools::Itertools;
use std::collections::HashMap;

pub(super) fn example<'a>(reader: &mut Reader<'a>) -> Result<Example, Fault<'a>> {
    let start = *reader;
    while reader.eat_heading(&[Title]) {}
    let is_labelled = reader.heading() == Some(Input);
    reader.open_example();
    let input = input(reader);
    if Reader(input).is_finished() {
        return Err(Fault::new(reader.0, NOT_UNDERSTOOD));
    }

    // A board in the plain form is answered with as many rows as it has.
    let size = plain_pair::<usize>(Reader(input).line());
    let rows = size.map(|[rows, _]| rows);
    let rows = rows.filter(|rows| (1..input.lines().count()).contains(rows));
    if rows.is_none()
        && let Some(stray) = stray_text(input, is_labelled)
    {
        return Err(Fault::new(stray, NOT_UNDERSTOOD));
    }

    let after_input = *reader;
    let ending = reader.close_example(rows.unwrap_or(1));
    if let Some(line) = ending.prose.lines().find(opens_crash_panel) {
        return Err(Fault::new(line, CRASH_PANEL));
    }
    let answer = ending.answer.unwrap_or_default().trim().lines();
    match Example::new(
        reader.since(start),
        input,
        &answer.map(str::trim).join("\n"),
    ) {
        Some(example) => check_prose(ending.prose).map(|()| example),
        None if ending.is_panel => Err(Fault::new(after_input.0, NO_EXPECTED)),
        None => Err(Fault::new(start.0, NO_OUTPUT)),
    }
}

/// All up to the next heading, which need not start its line.
fn input<'a>(reader: &mut Reader<'a>) -> &'a str {
    let (start, mut strings) = (*reader, Strings::default());
    let is_inside = |at: Reader| at.boundary().is_none() || !at.is_at_input_end();
    while let Some(next) = reader.peek().filter(|_| is_inside(*reader)) {
        if reader.0.starts_with("# ") || reader.0.starts_with("//") {
            // It would be a title if its line had a letter, so no heading is left on this line.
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
fn stray_text(input: &str, is_labelled: bool) -> Option<&str> {
    let mut rest = Reader(input);
    let values = skip_arguments(&mut rest).trim_start();
    let is_own_form = !values.contains('\n') || !values.contains(['=', '[', '"']);
    let is_sound = rest.is_finished() || is_labelled && is_own_form;
    (!is_sound).then_some(rest.0)
}
