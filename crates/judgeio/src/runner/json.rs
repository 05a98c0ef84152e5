//! A value of any type. `scripts/test.sh` reads answers this way, since it knows no signature.

use crate::error::Result;
use crate::leetcode::value::{Usage, Value, expect};
use crate::text::reader::Reader;
use std::fmt::{self, Display, Write};

/// Any value. It prints as compact JSON.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// A number, `true`, `false` or `null`. It stays text, so that a long integer loses no digit.
    Word(String),
    /// A string or a character.
    String(String),
    /// A list, or a tree in level order.
    List(Vec<Json>),
}

impl Json {
    /// Reads the next value, for a caller that has no use for the error.
    pub(super) fn try_read(reader: &mut Reader) -> Option<Self> {
        Self::read(reader, &mut Usage::default()).ok()
    }
}

impl Value for Json {
    fn read(reader: &mut Reader, usage: &mut Usage) -> Result<Self> {
        match reader.peek() {
            Some('[') => Vec::read(reader, usage).map(Self::List),
            Some('"') => String::read(reader, usage).map(Self::String),
            _ => expect(reader, format_args!("a value"), |reader| {
                let word = reader.plain_word().to_ascii_lowercase();
                let is_number = word.parse().is_ok_and(f64::is_finite);
                let is_literal = ["true", "false", "null"].contains(&&*word);
                (is_number || is_literal).then_some(Self::Word(word))
            }),
        }
    }

    fn write(&self, out: &mut impl Write) -> fmt::Result {
        match self {
            Self::Word(word) => out.write_str(word),
            Self::String(string) => string.write(out),
            Self::List(items) => items.write(out),
        }
    }
}

impl Display for Json {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write(formatter)
    }
}

/// Skips values and their names, and gives them. Whether they suit the method is for the program
/// to say.
pub(super) fn skip_arguments<'a>(reader: &mut Reader<'a>) -> &'a str {
    let start = *reader;
    while !reader.is_finished() && !reader.is_at_input_end() {
        let mut ahead = *reader;
        ahead.name();
        let is_mark = ['[', ']', ','].into_iter().any(|mark| ahead.eat(mark));
        if !is_mark && Json::try_read(&mut ahead).is_none() {
            break;
        }
        *reader = ahead;
    }
    reader.since(start)
}
