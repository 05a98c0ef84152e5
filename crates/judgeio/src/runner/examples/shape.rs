//! Finds a LeetCode case in prose by its shape, since its labels may be spelt in any way.
//!
//! Explanations show values too. Several arguments, or one with its name, are distinct enough to
//! tell a case by. A lone value with no name is not, so it counts only with little around it.

use crate::leetcode::Value;
use crate::runner::json::Json;
use crate::text::board::ANY_SYMBOL;
use crate::text::clean::is_blank;
use crate::text::heading::Heading::{Prose, Stdout};
use crate::text::reader::Reader;
use std::iter;

/// The longest label around distinct arguments, such as `The right answer should be:`.
const LABEL_BYTES: usize = 40;
/// The longest label around a lone value, such as `Expected Answer:`.
const SHORT_LABEL_BYTES: usize = 20;

/// What one of the file's own examples looks like.
pub struct Shape<'a> {
    arguments: Vec<Argument<'a>>,
    answer: Option<Json>,
}

struct Argument<'a> {
    name: Option<&'a str>,
    value: Json,
}

impl<'a> Shape<'a> {
    pub fn of(input: &'a str, answer: &str) -> Self {
        let mut reader = Reader(input);
        Self {
            arguments: iter::from_fn(|| argument(&mut reader)).collect(),
            answer: value(&mut Reader(answer)),
        }
    }

    /// The first line of `prose` that starts a case.
    pub fn find<'p>(&self, prose: &'p str) -> Option<&'p str> {
        let mut reader = Reader(prose);
        if !reader.eat_heading(&[Prose]) && reader.eat_heading(&[Stdout]) {
            self.skip_list(&mut reader, 1);
        }
        while !{ reader }.is_finished() {
            let indent = reader.take_while(is_blank);
            let start = reader;
            let line = reader.line();
            let mut places = after_labels(start).take_while(|&(mut at)| !at.is_at_line_end());
            if places.any(|at| self.is_at_case(at, indent, at.since(start)))
                || is_at_plain_board(start)
            {
                return Some(line);
            }
            if line.len() > SHORT_LABEL_BYTES && line.ends_with([':', '：']) {
                self.skip_list(&mut reader, 3);
            }
        }
        None
    }

    /// Skips `fewest` or more lines in a row that start like the only argument. They are what a
    /// method printed, or a list that a sentence leads up to, such as all subarrays.
    fn skip_list(&self, reader: &mut Reader, fewest: usize) {
        let [only] = &self.arguments[..] else { return };
        let is_item =
            |line: &&str| value(&mut Reader(line)).is_some_and(|it| is_like(&only.value, &it));
        let lines = reader.0.trim_start().lines();
        let count = lines.take_while(is_item).count();
        if count >= fewest {
            (0..count).for_each(|_| _ = reader.line());
        }
    }

    /// `indent` and `label` stand before `start` on its line.
    fn is_at_case(&self, start: Reader, indent: &str, label: &str) -> bool {
        let name = { start }.name();
        let is_named = self.named(name).is_some();
        // As in `Case: [1]` or `nums[0]`.
        let is_still_label = name.is_some() && !is_named
            || start.0.starts_with('[') && label.ends_with(char::is_alphanumeric);
        let is_sentence = label.len() > SHORT_LABEL_BYTES && !label.trim().ends_with([':', '：']);
        let mut after = start;
        if is_still_label || is_sentence || !self.skip_arguments(&mut after) {
            return false;
        }
        let ends_prose = !after.0.contains(char::is_alphanumeric);
        // A browser copies a list's items with a tab before them, and a table's cells with more.
        if is_named || self.arguments.len() > 1 && !indent.ends_with("\t\t") {
            let has_value = after_labels(after).any(|mut at| last_value(&mut at).is_some());
            return ends_prose || has_value || is_named && is_above_labelled_words(after);
        }
        let is_own_input = value(&mut { start }).as_ref() == Some(&self.arguments[0].value);
        let is_explaining = is_own_input || indent.ends_with('\t') || label.ends_with('(');
        !is_explaining && (ends_prose && label.is_empty() || self.is_at_bare_answer(after))
    }

    fn named(&self, name: Option<&str>) -> Option<&Argument<'a>> {
        let mut arguments = self.arguments.iter();
        arguments.find(|it| name.is_some() && it.name == name)
    }

    /// Whether the arguments are next. Those with names may come in any order.
    fn skip_arguments(&self, reader: &mut Reader) -> bool {
        let is_next = |in_place: &Argument| {
            argument(reader).is_some_and(|given| {
                let model = self.named(given.name).unwrap_or(in_place);
                is_like(&model.value, &given.value)
            })
        };
        !self.arguments.is_empty() && self.arguments.iter().all(is_next)
    }

    /// Whether an answer of the right kind is next, and not as the end of a sentence such as
    /// `"ab" has length 2`.
    fn is_at_bare_answer(&self, start: Reader) -> bool {
        after_labels(start).any(|mut reader| {
            let label = reader.since(start);
            let is_one_word = label.trim().chars().all(|it| it.is_ascii_alphabetic());
            let is_phrase =
                label.ends_with(char::is_alphabetic) && !is_one_word && !label.contains('\n');
            let fits = |given: Json| self.answer.as_ref().is_none_or(|it| is_like(it, &given));
            label.trim().len() <= SHORT_LABEL_BYTES
                && !is_phrase
                && last_value(&mut reader).is_some_and(fits)
                && !reader.since(start).ends_with(['.', '。'])
        })
    }
}

/// Whether the next line is like `Expected: abc` or `Expected: 9, got 5`.
fn is_above_labelled_words(mut reader: Reader) -> bool {
    let is_short = |(label, words): (&str, &str)| {
        label.len() <= SHORT_LABEL_BYTES && words.split_whitespace().count() <= 3
    };
    reader.is_at_line_end() && reader.line().split_once([':', '：']).is_some_and(is_short)
}

/// The next value, if only marks or a remark follow it on its line.
fn last_value(reader: &mut Reader) -> Option<Json> {
    let value = value(reader)?;
    reader.take_while(|it| "*`);.。".contains(it));
    let is_remark = |rest: &str| ["(", "（", "#", "//"].iter().any(|it| rest.starts_with(it));
    (reader.is_at_line_end() || is_remark(reader.0)).then_some(value)
}

fn argument<'a>(reader: &mut Reader<'a>) -> Option<Argument<'a>> {
    reader.eat(',');
    let name = reader.name();
    let (start, value) = (*reader, value(reader)?);
    // `2.` starts an item of a list.
    (!reader.since(start).ends_with('.')).then_some(Argument { name, value })
}

fn value(reader: &mut Reader) -> Option<Json> {
    Json::read(reader, &mut Default::default()).ok()
}

/// Whether both are numbers, or booleans, or strings, or lists of the same.
fn is_like(a: &Json, b: &Json) -> bool {
    match (a, b) {
        (Json::List(a), Json::List(b)) => {
            a.first().zip(b.first()).is_none_or(|(a, b)| is_like(a, b))
        }
        (Json::String(_), Json::String(_)) => true,
        (Json::Word(a), Json::Word(b)) => a.starts_with(['t', 'f']) == b.starts_with(['t', 'f']),
        _ => false,
    }
}

fn is_at_plain_board(mut reader: Reader) -> bool {
    reader.plain_board(&ANY_SYMBOL).is_ok()
}

/// Each place where a label that begins at `start` may end. It may hold words, a number as in
/// `Case 2:` or `2.`, and marks such as `->`, but not those of `1 + 2`, `1 <= n` or a pair `(0, 0)`.
fn after_labels(start: Reader<'_>) -> impl Iterator<Item = Reader<'_>> {
    let places = iter::successors(Some(start), |&(mut reader)| {
        let next = reader.peek()?;
        let is_part = if next.is_numeric() {
            reader.take_while(char::is_numeric);
            reader.eat(':') || reader.0.starts_with(". ") || reader.0.starts_with(')')
        } else if next.is_alphabetic() {
            !reader
                .take_while(|it| it.is_alphabetic() || it == '(')
                .is_empty()
        } else {
            !"+<([\"".contains(next) && reader.eat(next)
        };
        is_part.then_some(reader)
    });
    places.take_while(move |place| place.since(start).trim().len() <= LABEL_BYTES)
}
