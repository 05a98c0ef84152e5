//! Luogu's comparison: a space, `\r` or NUL at a line's end, and empty lines at the end, do not
//! count. A tab does.

use itertools::Itertools;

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

fn trim_end(text: &[u8]) -> &[u8] {
    let last = text.iter().rposition(|byte| !b" \0\r\n".contains(byte));
    &text[..last.map_or(0, |last| last + 1)]
}
