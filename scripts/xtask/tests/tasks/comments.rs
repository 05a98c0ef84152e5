//! The verdict on copied examples that have comments and notes among them.

use crate::agreement::with_method;
use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, line_of};

const DOUBLE: &str = "(n: i32) -> i32 { 2 * n }";
const ONE: &str = "Input: n = 1\nOutput: 2\n";
const OFF: &str = "// Input: n = 2\n// Output: 5\n";
const LIMITS: &str = "Constraints:\n1 <= n <= 9\n";
const LAST: &str = "Input: n = 3\nOutput: 6\n";

#[test]
fn a_right_method_passes_unless_a_case_is_half_there() {
    let sandbox = with_method(DOUBLE);
    let explained = "Explanation: twice.\nExample 3:\n";
    let sound: [(&[&str], _); 4] = [
        (&[ONE, OFF, LIMITS, LAST], "2"),
        (&[ONE, "Example 2:\n", OFF, explained, LAST], "2"),
        (&[ONE, "Example 2:\n", OFF], "1"),
        (&["Input: n = 1\n// Output: 3\nOutput: 2\n"], "1"),
    ];
    let broken: [&[&str]; 4] = [
        &[ONE, "Example 2:\n"],
        &[ONE, "Input: n = 2\n// Output: 4\n", LAST],
        &[ONE, "// Input: n = 2\nOutput: 2\n"],
        &[ONE, OFF, "Note: more.\nn = 4\nOutput: 9\n", LAST],
    ];
    for row in 0..4 {
        sandbox.write(
            format!("testcases/lc1/sound-{row}.in"),
            sound[row].0.concat(),
        );
        sandbox.write(
            format!("testcases/lc1/broken-{row}.in"),
            broken[row].concat(),
        );
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        for (row, (_, count)) in sound.into_iter().enumerate() {
            let line = line_of(&report, &format!("sound-{row}"));
            assert_eq!([line[0], line[7]], ["AC", count], "{report}");
            assert_eq!(line_of(&report, &format!("broken-{row}"))[0], "FAIL");
        }
    }
}

/// Saves each file as a case. Its verdict is given with the count of its examples, as in `AC 2`.
#[track_caller]
fn assert_verdicts(sandbox: &Sandbox, rows: &[(&[&str], &str)]) -> String {
    for (row, (parts, _)) in rows.iter().enumerate() {
        sandbox.write(format!("testcases/lc1/row-{row}.in"), parts.concat());
    }
    let has_failure = rows.iter().any(|(_, verdict)| !verdict.starts_with("AC"));
    let report = sandbox.xtask("test", has_failure.into());
    for (row, (_, verdict)) in rows.iter().enumerate() {
        let seen = match line_of(&report, &format!("row-{row}"))[..] {
            ["FAIL", ..] => "FAIL".to_string(),
            ref line => format!("{} {}", line[0], line[7]),
        };
        assert_eq!(seen, *verdict, "row {row} in\n{report}");
    }
    report
}

#[test]
fn an_output_is_judged_without_its_comment() {
    let sandbox = with_method(DOUBLE);
    sandbox.write("testcases/lc1/row-0.out", "2");
    let rows: [(&[&str], _); 3] = [
        (&["Input: n = 1\nOutput: 3 // why\n"], "WA 1"),
        (&["Input: n = 1\nOutput: 2 // why\n", LAST], "AC 2"),
        (
            &["Input: n = 1\nOutput: 2 // in [0, 9)\nn = 4\nOutput: 8\n"],
            "AC 2",
        ),
    ];
    assert_verdicts(&sandbox, &rows);
}

#[test]
fn a_string_and_a_boards_row_keep_their_marks() {
    let string = "Input: s = \"a//b #c\"\nOutput: \"a//b #c\" // same\n";
    assert_verdicts(
        &with_method("(s: String) -> String { s }"),
        &[(&[string], "AC 1")],
    );

    let sandbox = with_method("(board: Vec<Vec<char>>) -> Vec<Vec<char>> { board }");
    let rows: [(&[&str], _); 2] = [
        (&["Input:\n1 3\n1#1\nOutput:\n1#1\n"], "AC 1"),
        (&["Input:\n1 1\n1\nOutput:\n1#1\n"], "WA 1"),
    ];
    assert_verdicts(&sandbox, &rows);
}

#[test]
fn the_first_example_can_be_commented_out() {
    let explained = "Explanation: twice.\nExample 2:\n";
    let rows: [(&[&str], _); 5] = [
        (&["Example 1:\n", OFF, explained, LAST], "AC 1"),
        (&[OFF, LIMITS, LAST], "AC 1"),
        (&[OFF, LIMITS, "n = 4\nOutput: 9\n", LAST], "FAIL"),
        (&[OFF, LIMITS], "FAIL"),
        (&[LIMITS, LAST], "FAIL"),
    ];
    assert_verdicts(&with_method(DOUBLE), &rows);
}

#[test]
fn a_note_does_not_hide_the_right_answer() {
    let rows: [(&[&str], _); 3] = [
        (&[ONE, "Note: mine\nExpected: 3\n"], "FAIL"),
        (&[ONE, "Expected: 3\nNote: mine\n"], "WA 1"),
        (
            &["Input: n = 1\nOutput: 3\nExpected: 2\nNote: mine\n"],
            "AC 1",
        ),
    ];
    let report = assert_verdicts(&with_method(DOUBLE), &rows);
    assert_holds(
        &report,
        &[
            "line 4, `Expected: 3`, ",
            "move it directly below its `Output`",
        ],
    );
}

#[test]
fn a_comment_inside_an_input_belongs_above_the_case() {
    let sandbox = with_method("(a: Vec<Vec<i32>>) -> i32 { a[0][0] }");
    let rows: [(&[&str], _); 2] = [
        (&["Input: a = [[1], // top\n[2]]\nOutput: 1\n"], "FAIL"),
        (&["// top\nInput: a = [[1],\n[2]]\nOutput: 1\n"], "AC 1"),
    ];
    let told = "a comment ends an input, and belongs above the case";
    assert_holds(&assert_verdicts(&sandbox, &rows), &["has no output", told]);
}
