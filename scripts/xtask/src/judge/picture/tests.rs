use crate::judge::lines::first_difference;

fn explain(input: &str, expected: &str, actual: &str) -> String {
    let [input, expected, actual] = [input, expected, actual].map(str::as_bytes);
    let line = first_difference(expected, actual).unwrap();
    anstream::adapter::strip_str(&super::explain(input, expected, actual, line)).to_string()
}

#[test]
fn grids_stand_side_by_side_with_wrong_and_missing_cells_marked() {
    let picture = "\
first difference at row 2, column 3
      expected    actual
   1  *  1  0     *  1  0
   2  2  2 [1]    2  2 [0]
   3  1 [*][1]    1 [ ][ ]";
    assert_eq!(explain("", "*10\n221\n1*1", "*10\n220\n1"), picture);
}

#[test]
fn a_large_board_is_cropped_around_the_difference() {
    let expected = format!("{}\n", "X".repeat(200)).repeat(200);
    let mut actual = expected.clone();
    actual.replace_range(149 * 201 + 79..149 * 201 + 80, "O");
    let picture = explain("", &expected, &actual);
    assert!(
        picture.starts_with("first difference at row 150, column 80 (showing columns 75 to 85)")
    );
    assert!(
        picture
            .lines()
            .any(|line| line.starts_with(" 150 ") && line.contains("[O]"))
    );
    assert!(picture.lines().count() == 13 && picture.lines().all(|line| line.len() <= 75));
}

#[test]
fn digits_are_a_grid_only_if_the_input_gives_that_size() {
    assert!(explain("1 2\n??", "00", "01").contains("[1]"));
    let lines = "first difference at line 2, column 2\nexpected: 20\nactual:   21";
    assert_eq!(explain("7 9", "10\n20", "10\n21"), lines);
}

#[test]
fn other_output_gets_its_first_differing_line() {
    assert!(explain("", "1 2\n3 4", "1 2").ends_with("expected: 3 4\nactual:   (no such line)"));
    assert!(explain("", "\n7", "7").ends_with("expected: (an empty line)\nactual:   7"));
    assert!(explain("", "7", " \n7").ends_with("expected: 7\nactual:   (an empty line)"));
    assert!(explain("", "\u{feff}7", "7").contains("expected: \\u{feff}7"));
    assert!(explain("", "7", "7\t").contains("actual:   7\\t"));
    assert!(explain("", r#"[["X"]]"#, r#"[ ["X"] ]"#).ends_with(r#"actual:   [ ["X"] ]"#));
    let long = explain(
        "",
        &format!("{0}a{0}", "1 ".repeat(500)),
        &format!("{0}b{0}", "1 ".repeat(500)),
    );
    assert!(
        long.contains("column 1001") && long.contains("1 b1") && long.len() < 250,
        "{long}"
    );
}

#[test]
fn the_counts_of_lines_are_given_only_if_they_differ() {
    let told = "first difference at line 1, column 2; expected 1 line, got 5 lines
expected: 0 2 4 3 8
actual:   0";
    assert_eq!(explain("", "0 2 4 3 8\n", "0\n2\n4\n3\n8\n"), told);
    assert!(explain("", "1\n2", "").contains("column 1; expected 2 lines, got 0 lines\n"));
    let heading = "first difference at row 3, column 1; expected 3 lines, got 2 lines\n";
    assert!(explain("", "*1\n11\n00", "*1\n11").starts_with(heading));
    // Empty lines at the end are not judged, so they are not counted.
    let told = "first difference at line 1, column 1\nexpected: 7\nactual:   8";
    assert_eq!(explain("", "7", "8\r\n\r\n \n"), told);
}

#[test]
fn a_long_line_is_marked_at_each_end_that_is_cut() {
    let [before, after] = ["é".repeat(30), "é".repeat(29)];
    let whole = explain("", &format!("{before}a{after}"), &before);
    assert!(whole.contains(&format!("expected: {before}a{after}\n")));
    let cut = explain("", &format!("é{before}a{after}é"), &format!("é{before}"));
    assert!(cut.contains(&format!("expected: ...{before}a{after}...\n")));
}
