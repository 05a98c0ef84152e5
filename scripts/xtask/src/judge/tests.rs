use super::built_name;

#[test]
fn windows_folds_case_and_dashes_and_macos_only_case() {
    for (system, folds_case, folds_dashes) in [
        ("linux", false, false),
        ("windows", true, true),
        ("macos", true, false),
    ] {
        let file = |binary| built_name(binary, system);
        assert_eq!(file("a-b") == file("a_b"), folds_dashes);
        assert_eq!(file("A") == file("a"), folds_case);
        assert_ne!(file("a-b"), file("ab"));
    }
}
