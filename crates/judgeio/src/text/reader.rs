//! The cursor that every form is read with. Full-width punctuation, such as `，`, matches its
//! ASCII form here, so the text needs no clean-up that would also change its strings.

use crate::text::clean::{is_blank, respell};
use std::borrow::Cow;

/// Holds the text that is still to be read.
#[derive(Clone, Copy, Default)]
pub struct Reader<'a>(pub(crate) &'a str);

impl<'a> Reader<'a> {
    /// A copy to look ahead with, which leaves this reader where it stands.
    pub(crate) fn ahead(self) -> Self {
        self
    }

    /// Skips blanks, and gives the next symbol in its plain spelling.
    pub(crate) fn peek(&mut self) -> Option<char> {
        self.take_while(is_blank);
        self.0.chars().next().and_then(respell)
    }

    pub(crate) fn is_finished(&mut self) -> bool {
        self.peek().is_none()
    }

    /// Skips blanks, and then `mark` if it is next.
    pub(crate) fn eat(&mut self, mark: char) -> bool {
        let found = self.0.starts_with(mark) || self.peek() == Some(mark);
        if found {
            self.0 = &self.0[self.0.chars().next().map_or(0, char::len_utf8)..];
        }
        found
    }

    /// Skips blanks, and then `keyword` if it is next, in either case.
    pub(crate) fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.take_while(is_blank);
        let split = self.0.split_at_checked(keyword.len());
        let found = split.filter(|(word, _)| word.eq_ignore_ascii_case(keyword));
        found.map(|(_, rest)| self.0 = rest).is_some()
    }

    /// Skips the blanks on this line, and says whether that was all of it.
    pub(crate) fn is_at_line_end(&mut self) -> bool {
        self.take_while(|symbol| symbol != '\n' && is_blank(symbol));
        self.0.is_empty() || self.0.starts_with('\n')
    }

    /// The next line that is not blank, or nothing at the end.
    pub(crate) fn line(&mut self) -> &'a str {
        self.take_while(is_blank);
        let line;
        (line, self.0) = self.0.split_at(self.0.find('\n').unwrap_or(self.0.len()));
        line.trim_end()
    }

    /// The lines up to the first that `is_end` accepts, or all of them.
    pub(crate) fn lines_until(&mut self, is_end: impl Fn(Self) -> bool) -> &'a str {
        let start = *self;
        while !self.is_finished() && !is_end(*self) {
            self.line();
        }
        self.since(start)
    }

    /// The next name or number, which is empty if something else is next.
    pub(crate) fn word(&mut self) -> &'a str {
        let is_part = |symbol: char| symbol.is_alphanumeric() || "_+-.".contains(symbol);
        self.take_while(is_blank);
        self.take_while(|symbol| respell(symbol).is_some_and(is_part))
    }

    /// As [`Self::word`], with full-width symbols turned into ASCII.
    pub(crate) fn plain_word(&mut self) -> Cow<'a, str> {
        match self.word() {
            word if word.is_ascii() => word.into(),
            word => word.chars().filter_map(respell).collect(),
        }
    }

    /// Skips `nums =` or `Click :` if either is next, and gives the name.
    pub(crate) fn name(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        let name = ahead.word();
        let found = name.starts_with(char::is_alphabetic) && (ahead.eat('=') || ahead.eat(':'));
        found.then(|| *self = ahead).and(Some(name))
    }

    /// The text that has been read since the reader stood at `start`.
    pub(crate) fn since(self, start: Self) -> &'a str {
        &start.0[..start.0.len() - self.0.len()]
    }

    pub(crate) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.0.trim_start_matches(wanted);
        let taken = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        taken
    }
}
