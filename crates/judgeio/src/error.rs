//! Why an input is refused.

use std::fmt;

/// One line that says what is wrong with the input, where, and what was expected.
#[derive(Debug)]
pub struct BadInput(pub(crate) String);

pub(crate) type Result<T> = std::result::Result<T, BadInput>;

impl BadInput {
    /// `part` should have been `expected` but is `found`, which is empty if it is missing.
    pub(crate) fn wrong(part: &str, found: &str, expected: &str) -> Self {
        Self(match found {
            "" => format!("{part} is missing, expected {expected}"),
            _ => format!("{part} is {}, expected {expected}", quote(found)),
        })
    }

    /// Names the case, unless it is the first and so may be the only one.
    pub(crate) fn in_case(self, number: usize) -> Self {
        match number {
            1 => self,
            _ => Self(format!("case {number}: {self}")),
        }
    }
}

impl fmt::Display for BadInput {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

/// The start of `text` on one line, with anything invisible spelled out.
pub(crate) fn quote(text: &str) -> String {
    let (mut symbols, mut start) = (text.chars(), String::new());
    symbols.by_ref().take(30).for_each(|symbol| match symbol {
        '"' | '\\' => start.push(symbol),
        '\n' | '\t' => start.push(' '),
        _ => start.extend(symbol.escape_debug()),
    });
    let more = symbols.next().map_or("", |_| "...");
    format!("`{start}{more}`")
}
