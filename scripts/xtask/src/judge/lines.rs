//! Lines of output, as they are compared and quoted.

use itertools::Itertools;

/// As on Luogu, a space, `\r` or NUL at a line's end does not count, nor do empty lines at the end.
/// A tab does.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = trim_end(text).split_inclusive(|&byte| byte == b'\n');
    lines.map(trim_end)
}

/// The index of the first line that differs, if any does.
pub fn first_difference(expected: &[u8], actual: &[u8]) -> Option<usize> {
    let mut pairs = lines(expected).zip_longest(lines(actual));
    pairs.position(|pair| {
        pair.both()
            .is_none_or(|(expected, actual)| expected != actual)
    })
}

/// At most `len` characters of `text`, with `...` after them if it has more.
pub fn shortened(text: &str, len: usize) -> String {
    let dots = if text.chars().nth(len).is_some() {
        "..."
    } else {
        ""
    };
    format!("{text:.len$}{dots}")
}

/// `1 line`, `2 lines`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !b" \0\r\n".contains(byte));
    &text[..last.map_or(0, |last| last + 1)]
}
