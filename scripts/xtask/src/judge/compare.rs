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

#[cfg(test)]
mod tests {
    use super::first_difference;

    #[test]
    fn only_line_ends_and_final_empty_lines_are_ignored() {
        for same in ["a b\n\nc", "a b \0\r\n \r\nc\0\r\n\r\n \n"] {
            assert_eq!(first_difference(b"a b\n\nc\n", same.as_bytes()), None);
            assert_eq!(first_difference(same.as_bytes(), b"a b\n\nc\n"), None);
        }
        for (other, line) in [
            ("", 0),
            (" a b\n\nc", 0),
            ("\na b\n\nc", 0),
            ("a  b\n\nc", 0),
            ("a b\r\rc", 0),
            ("a b\nc", 1),
            ("a b\n\nC", 2),
            ("a b\n\nc\t", 2),
            ("a b\n\nc\n\nd", 3),
        ] {
            assert_eq!(
                first_difference(b"a b\n\nc\n", other.as_bytes()),
                Some(line),
                "{other:?}"
            );
        }
    }

    #[test]
    fn bytes_that_are_not_text_still_differ() {
        assert_eq!(first_difference(b"\xff", b"\xfe"), Some(0));
    }
}
