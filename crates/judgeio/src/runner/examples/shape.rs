//! Finds a LeetCode case in prose by its shape, since its labels may be spelt in any way.
//!
//! Explanations show values too. Several arguments, or one with its name, are distinct enough to
//! tell a case by. A lone value with no name is not, so it counts only with little around it.

use super::arguments::{Arguments, is_like};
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
const ARROWS: [&str; 6] = ["->", "-->", "=>", "==>", "→", "⇒"];

/// What one of the file's own examples looks like.
pub struct Shape<'a> {
    arguments: Arguments<'a>,
    answer: Option<Json>,
}

/// What is known about the prose that is being searched.
struct Context<'a> {
    /// That of the example above it.
    input: &'a Arguments<'a>,
    /// How many bytes follow the last letter or digit.
    tail_len: usize,
}

impl<'a> Shape<'a> {
    pub fn of(input: &'a str, answer: &str) -> Self {
        Self {
            arguments: Arguments::of(input),
            answer: Json::try_read(&mut Reader(answer)),
        }
    }

    /// The first line that starts a case, in the `prose` below the example with this `input`.
    pub fn find<'p>(&self, prose: &'p str, input: &Arguments) -> Option<&'p str> {
        let words = prose.trim_end_matches(|it: char| !it.is_alphanumeric());
        let context = Context {
            input,
            tail_len: prose.len() - words.len(),
        };
        let mut reader = Reader(prose);
        let mut is_in_constraints = reader.is_at_constraints();
        if !reader.eat_heading(&[Prose]) && reader.eat_heading(&[Stdout]) {
            self.skip_list(&mut reader, 1);
        }
        while !reader.ahead().is_finished() {
            let indent = reader.take_while(is_blank);
            let start = reader;
            let line = reader.line();
            is_in_constraints |= start.is_at_constraints();
            let mut places = after_labels(start).take_while(|&(mut at)| !at.is_at_line_end());
            if places.any(|at| self.is_at_case(at, indent, at.since(start), &context))
                || is_in_constraints && self.is_case_in_constraints(line, &context)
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
        let [only] = &self.arguments.0[..] else {
            return;
        };
        let is_item = |line: &&str| {
            Json::try_read(&mut Reader(line)).is_some_and(|it| is_like(&only.value, &it))
        };
        let lines = reader.0.trim_start().lines();
        let count = lines.take_while(is_item).count();
        if count >= fewest {
            (0..count).for_each(|_| _ = reader.line());
        }
    }

    /// `indent` and `label` stand before `start` on its line.
    fn is_at_case(&self, start: Reader, indent: &str, label: &str, context: &Context) -> bool {
        let name = start.ahead().name();
        let is_named = self.arguments.named(name).is_some();
        // As in `Case: [1]` or `nums[0]`.
        let is_still_label = name.is_some() && !is_named
            || start.0.starts_with('[') && label.ends_with(char::is_alphanumeric);
        let is_sentence = label.len() > SHORT_LABEL_BYTES && !label.trim().ends_with([':', '：']);
        if is_still_label || is_sentence {
            return false;
        }
        let (mut after, count) = (start, self.arguments.0.len());
        let given = Arguments::read(&mut after, count);
        if !self.arguments.fit(&given, is_like) || self.is_repeated(&given, context) {
            return false;
        }
        let starts_line = label.is_empty() && indent.ends_with('\n');
        if starts_line && self.arguments.are_all_named_in(&given) && is_at_end_or_arrow(after) {
            return true;
        }
        let ends_prose = after.0.len() <= context.tail_len;
        // A browser copies a list's items with a tab before them, and a table's cells with more.
        if is_named || count > 1 && !indent.ends_with("\t\t") {
            let has_value = after_labels(after).any(|mut at| last_value(&mut at).is_some());
            return ends_prose || has_value || is_named && is_above_labelled_words(after);
        }
        let is_explaining = indent.ends_with('\t') || label.ends_with('(');
        !is_explaining && (ends_prose && label.is_empty() || self.is_at_bare_answer(after))
    }

    /// Constraints show no inputs, though they may mention a lone number, as in `even if n = 0`.
    fn is_case_in_constraints(&self, line: &str, context: &Context) -> bool {
        let given = self.arguments.named_on(line);
        let is_number = |value: &Json| value.to_string().parse::<f64>().is_ok();
        self.arguments.are_all_named_in(&given)
            && !matches!(&self.arguments.0[..], [only] if is_number(&only.value))
            && !self.is_repeated(&given, context)
    }

    /// Prose may repeat its own example's input, or the first one's. Both are run anyway.
    fn is_repeated(&self, given: &Arguments, context: &Context) -> bool {
        context.input.fit(given, Json::eq) || self.arguments.fit(given, Json::eq)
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

fn is_at_end_or_arrow(mut reader: Reader) -> bool {
    reader.is_at_line_end() || ARROWS.iter().any(|arrow| reader.eat_keyword(arrow))
}

/// Whether the next line is like `Expected: abc` or `Expected: 9, got 5`. This finds a case that is
/// indented or has a label, as the steps of an explanation do.
fn is_above_labelled_words(mut reader: Reader) -> bool {
    let is_short = |(label, words): (&str, &str)| {
        label.len() <= SHORT_LABEL_BYTES && words.split_whitespace().count() <= 3
    };
    reader.is_at_line_end() && reader.line().split_once([':', '：']).is_some_and(is_short)
}

/// The next value, if only marks or a remark follow it on its line.
fn last_value(reader: &mut Reader) -> Option<Json> {
    let value = Json::try_read(reader)?;
    reader.take_while(|it| "*`);.。".contains(it));
    let is_remark = |rest: &str| ["(", "（", "#", "//"].iter().any(|it| rest.starts_with(it));
    (reader.is_at_line_end() || is_remark(reader.0)).then_some(value)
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
