use super::word;

#[test]
fn a_path_is_quoted_for_its_own_shell() {
    assert_eq!(word(r"C:\work\cases", true), r"C:\work\cases");
    assert_eq!(word(r"C:\my work\a&b", true), r#""C:\my work\a&b""#);
    assert_eq!(word("my work/a&b", false), "'my work/a&b'");
}
