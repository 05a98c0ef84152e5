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
