use super::built_name;

#[test]
fn outside_linux_case_and_dashes_do_not_tell_binaries_apart() {
    for (system, is_one_file) in [("linux", false), ("windows", true), ("macos", true)] {
        let file = |binary| built_name(binary, system);
        assert_eq!(file("a-b") == file("a_b"), is_one_file);
        assert_eq!(file("A") == file("a"), is_one_file);
        assert_ne!(file("a-b"), file("ab"));
    }
}
