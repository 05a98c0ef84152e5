//! Comments among a statement's examples.

use super::{assert_refused, boards, echo, games, plain_rows, run};
use crate::leetcode::Board;
use crate::runner::{Form, examples, examples_beside_answer};
use itertools::iproduct;

const EXAMPLE: &str = "Input: n = 1\nOutput: 2\n";
const OFF: &str = "// Input: n = 2\n// Output: 5\n";
const LIMITS: &str = "Constraints:\n1 <= n <= 9\n";
const LAST: &str = "Input: n = 3\nOutput: 6\n";
const ENDINGS: [&str; 10] = [
    "Example 2:\n// done",
    "Example 2:\n// Input: n = 2\nExample 3:\n\n// Input: n = 3\nNote: None.",
    "// done\n",
    "\n// Input: n = 2\n// Output: 5\n",
    "  //\n\n\t//-----",
    "Explanation: Twice.\n// Example 2:\n// Input: n = 2\n// Output: 5",
    "// Input: n = 2\n// Output: 5\nConstraints:\n1 <= n\n// done\nNote: None.",
    "# done\n",
    "#Input: n = 2\n#Output: 5\n####\n// done",
    "＃ 完\n提示：\n略",
];

fn outputs(file: &str) -> Vec<String> {
    let found = examples(file, Form::Values).expect(file);
    Vec::from_iter(found.into_iter().map(|it| it.output))
}

#[test]
fn they_are_skipped_by_every_reader_and_by_the_split() {
    for (ending, newline) in iproduct!(ENDINGS, ["\n", "\r\n"]) {
        let file = |cases: &str| format!("{cases}{ending}").replace('\n', newline);
        assert_eq!(outputs(&file(EXAMPLE)), ["2"]);
        assert_eq!(outputs(&file("Input:\n1, 4\n\nOutput:\n5\n")), ["5"]);
        assert_eq!(examples_beside_answer(&file(EXAMPLE)).unwrap().len(), 1);
        assert_eq!(echo::<i32>(&file(EXAMPLE)).expect(ending), "1\n");
        assert_eq!(echo::<i32>(&file("1\n2\n")).expect(ending), "1\n2\n");
        assert_eq!(boards(file("[\"O\"]\n")).expect(ending), "[[\"O\"]]\n");
        let game = games(file("[\"E\"]\n[0,0]\n"));
        assert_eq!(game.expect(ending), "[[\"E\"]] [0, 0]\n");
    }
}

#[test]
fn they_are_skipped_above_prose_in_the_middle_of_a_file() {
    for between in [
        format!("{OFF}Constraints:\n1 <= n <= 9\n"),
        format!("Example 2:\n{OFF}Explanation: twice.\nExample 3:\n"),
        format!("Explanation: twice.\n示例 2：\n{OFF}解释：略\n# mine\n"),
        "// a\nNote: b\n".repeat(2000),
    ] {
        let file = format!("{EXAMPLE}{between}{LAST}");
        assert_eq!(outputs(&file), ["2", "6"]);
        assert_eq!(examples_beside_answer(&file).unwrap().len(), 2);
        assert_eq!(echo::<i32>(&file).expect(&file), "1\n3\n");
    }
    let file = format!("1 1\nX\nExample 2:\n{OFF}Note: a\nExample 3:\n1 1\nO");
    assert_eq!(boards(&file).unwrap(), "X\nO\n");
    assert_eq!(echo::<Board>(&file).unwrap(), "X\nO\n");
}

#[test]
fn they_are_skipped_above_prose_at_the_top_of_a_file() {
    for top in [
        format!("{OFF}Explanation: twice.\n"),
        format!("{OFF}{LIMITS}"),
        format!("Example 1:\n{OFF}Explanation: twice.\nExample 2:\n"),
        format!("\u{feff}示例 1：\r\n{OFF}解释：[略]\r\n示例 2：\r\n{OFF}{LIMITS}"),
        format!("{}{LIMITS}", OFF.replace("//", "#")),
    ] {
        let file = format!("{top}{LAST}");
        assert_eq!(outputs(&file), ["6"]);
        assert_eq!(examples_beside_answer(&file).unwrap().len(), 1);
        assert_eq!(echo::<i32>(&file).expect(&file), "3\n");
        assert_refused(echo::<i32>(&top), "case 1, argument 1");

        assert_eq!(
            boards(format!("{top}Input: [\"O\"]")).unwrap(),
            "[[\"O\"]]\n"
        );
        let plain = format!("{top}Input:\n1 1\nO");
        assert_eq!(boards(&plain).unwrap(), "O\n");
        assert_eq!(plain_rows(&plain, "O").unwrap(), [&b"O"[..]]);

        let hidden = format!("{OFF}{LIMITS}n = 4 => 9\n{file}");
        assert!(examples_beside_answer(&hidden).is_err(), "{hidden}");
    }
    // An input with no answer is no fault, so that it can be run.
    assert!(outputs(&format!("{OFF}{LIMITS}Input: n = 3")).is_empty());
    assert_refused(
        echo::<i32>(&format!("{LIMITS}{LAST}")),
        "case 1, argument 1",
    );
}

#[test]
fn they_are_skipped_above_an_output() {
    let comments = [
        "// Output: 3",
        "//",
        "Example 2:\n// a",
        "# Output: 3",
        "#Output: 3",
        "### Output: 3",
        "＃ 旧",
        "####\n// a",
    ];
    for (comment, gap) in iproduct!(comments, ["\n", "\r\n\r\n  "]) {
        let file = format!("Input: n = 1{gap}{comment}{gap}Output: 2\n{LAST}");
        assert_eq!(outputs(&file), ["2", "6"], "{file}");
        assert_eq!(echo::<i32>(&file).expect(&file), "1\n3\n");

        let is_comment = !comment.starts_with(['#', '＃']);
        let file = format!("Input:\n1 2\nXO{gap}{comment}{gap}Output:\nXX");
        for answer in [echo::<Board>(&file), boards(&file)] {
            assert_eq!(answer.ok().as_deref(), is_comment.then_some("XO\n"));
        }
        if is_comment {
            assert_eq!(outputs(&file), ["XX"]);
        }
    }
}

#[test]
fn one_may_follow_the_value_of_an_answer() {
    let headings = [
        "Output: ",
        "输出：",
        "Output\n9 // [\nExpected\n",
        "Output: 9\n预期：",
    ];
    let values = ["2", "-0.5", "true", "\"a//b #c\"", "[\"#\",\n\"]//\"]"];
    let comments = [
        " // why",
        "//why",
        " # 1",
        "#1",
        "\u{3000}＃ 因",
        " //",
        " // it's [0, 9)",
        " # [ Output: 3",
    ];
    for (heading, value, comment, newline) in iproduct!(headings, values, comments, ["\n", "\r\n"])
    {
        let file = format!("Input: n = 1\n{heading}{value}{comment}\nn = 4\nOutput: 8{comment}");
        let file = file.replace('\n', newline);
        assert_eq!(outputs(&file), [value, "8"], "{file}");
        assert_eq!(examples_beside_answer(&file).unwrap()[0].output, value);
        assert_eq!(echo::<i32>(&file).expect(&file), "1\n4\n");
    }
    let file = "[\"O\"]\nOutput: [\"O\"] // [\n[\"X\"]";
    assert_eq!(boards(file).unwrap(), "[[\"O\"]]\n[[\"X\"]]\n");
}

#[test]
fn none_starts_before_a_value_is_whole() {
    for answer in [
        "\"a//b #c\"",
        "a#b",
        "http://a",
        "1/2",
        "2, 3 // why",
        "[1, // one\n2]",
    ] {
        assert_eq!(outputs(&format!("Input: 1\nOutput: {answer}")), [answer]);
    }
}

#[test]
fn below_a_plain_board_one_may_follow_a_value_that_is_no_row() {
    for comment in [" // two", " # two", "// two", "//两个"] {
        let file = format!("Input:\n2 2\n10\n01\nOutput: 2{comment}");
        assert_eq!(outputs(&file), ["2"]);
    }
    for rows in [
        "1#1",
        "1//",
        "1 # 1",
        "1#1\n1#1",
        "1##\n###",
        "11#\n111 // why",
    ] {
        let height = rows.lines().count();
        let file = format!(
            "Input:\n{height} 3\n{}Output:\n{rows}",
            "...\n".repeat(height)
        );
        assert_eq!(outputs(&file), [rows]);
    }
}

#[test]
fn a_boards_rows_are_no_comments() {
    let file = "Input:\n2 2\n##\n//\n// a\nOutput:\n//\n#.\n// b";
    assert_eq!(outputs(file), ["//\n#."]);
    assert_eq!(echo::<Board>(file).unwrap(), "##\n//\n");
}

#[test]
fn they_do_not_make_a_panels_output_its_answer() {
    for button in ["", "Use Testcase\n"] {
        let cut = format!("Input\nn =\n3\n{button}// mine\nOutput\n9\n");
        let fault = examples(&cut, Form::Values).unwrap_err().to_string();
        assert!(fault.contains("has no `Expected`"), "{fault}");
        let whole = format!("{cut}Expected\n6");
        assert_eq!(outputs(&whole), ["6"]);
        assert_eq!(echo::<i32>(&whole).unwrap(), "3\n");
    }
}

#[test]
fn a_note_in_the_wrong_place_is_told_the_remedy() {
    let stray = format!("{EXAMPLE}forgot the carry\n{LAST}");
    let panel = "Input\nn =\n3\nOutput\n9\n// mine\nExpected\n6\n";
    for (file, remedy) in [
        (&*stray, "a note starts with `//`"),
        (panel, "must come directly below the result"),
    ] {
        let fault = examples(file, Form::Values).unwrap_err().to_string();
        assert!(fault.contains(remedy), "{fault}");
    }
    assert_eq!(outputs(&stray.replace("forgot", "// forgot")), ["2", "6"]);
}

#[test]
fn a_title_with_two_marks_parts_two_cases() {
    let file = "n = 1\n## a\nn = 2\nOutput: 4";
    assert_eq!(echo::<i32>(file).unwrap(), "1\n2\n");
    for file in [file.to_string(), format!("Input: {file}")] {
        let found = examples_beside_answer(&file).unwrap();
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| it.input.trim())),
            ["n = 2"]
        );
    }
}

#[test]
fn they_hide_no_fault() {
    for (file, line) in [
        (format!("{EXAMPLE}Input: n = 2\n// Output: 4\n{LAST}"), 3),
        (format!("{EXAMPLE}// Input: n = 2\nOutput: 2\n"), 4),
        (
            format!("{EXAMPLE}{OFF}Note: more.\nn = 4\nOutput: 9\n{LAST}"),
            7,
        ),
        (format!("{OFF}{LIMITS}n = 4\nOutput: 9\n{LAST}"), 6),
        (format!("{OFF}{LIMITS}n = 4\nOutput: 9\n"), 6),
        (format!("{OFF}{LIMITS}n = 4 => 9\n{LAST}"), 5),
        (format!("{OFF}{LIMITS}"), 3),
        (format!("{LIMITS}{LAST}"), 1),
        (format!("Example 1:\n{LIMITS}{LAST}"), 2),
        ("Input: n = 1\n#Output: 2\n".into(), 2),
        ("Input: n = 1\n//\nExpected\n2".into(), 2),
    ] {
        let fault = examples(&file, Form::Values).unwrap_err().to_string();
        assert!(fault.starts_with(&format!("line {line}, ")), "{fault}");
    }
}

#[test]
fn below_a_plain_board_only_slashes_start_one() {
    let example = "Input:\n1 3\n. . .\nOutput:\n...\n";
    for ending in ENDINGS {
        let is_comment = !ending.starts_with(['#', '＃']);
        let file = |case: &str| format!("{case}{ending}");
        let answers = [echo::<Board>(&file("1 2\nXO\n")), boards(file("1 2\nXO\n"))];
        for answer in answers {
            assert_eq!(answer.ok().as_deref(), is_comment.then_some("XO\n"));
        }
        assert_eq!(games(file("1 1\nE\n0 0\n")).is_ok(), is_comment);
        let found = examples(&file(example), Form::Values);
        assert_eq!(found.is_ok(), is_comment, "{ending}");
    }
    for row in ["# S .", "// done\n# S .", "# S .\n// done"] {
        let file = format!("1 3\n. . .\n{row}\n");
        assert_refused(echo::<Board>(&file), "case 2, argument 1");
        assert!(plain_rows(&file, "#S.").is_err(), "{file}");
    }
}

#[test]
fn a_title_at_the_end_is_a_copy_that_was_cut_short() {
    for ending in [
        "Example 2:",
        "// done\nExample 2:",
        "Example 2:\nExample 3:\n//",
    ] {
        let file = format!("{EXAMPLE}{ending}\n");
        assert!(examples(&file, Form::Values).is_err(), "{file}");
        assert_refused(echo::<i32>(&file), "case 2, argument 1");
    }
}

#[test]
fn a_case_among_them_is_not_skipped() {
    assert_eq!(echo::<i32>("1\n// 2\n3\n// 4").unwrap(), "1\n3\n");
    let named_like_a_heading = "stdout: 1\n// next\nstdout: 2";
    assert_eq!(echo::<i32>(named_like_a_heading).unwrap(), "1\n2\n");
    let sum = run("1\n2\n3\n// 4", |a: i32, b: i32| a + b);
    assert_refused(sum, "case 2, argument 2");

    for (case, fault) in [("n = 2\nOutput: 5", "line 6, "), ("n = 2 => 5", "line 5, ")] {
        let file = format!("{EXAMPLE}// done\nConstraints:\n{case}\n// done");
        for found in [examples(&file, Form::Values), examples_beside_answer(&file)] {
            assert!(found.unwrap_err().to_string().starts_with(fault), "{file}");
        }
    }
}

#[test]
fn nothing_but_comments_is_refused() {
    for file in ["// done", "# a\n// b", "// Input: n = 1\n// Output: 2"] {
        assert_refused(echo::<i32>(file), "case 1, argument 1");
        assert_refused(boards(file), "the size is missing");
        assert!(plain_rows(file, "*?").is_err(), "{file}");
        assert!(outputs(file).is_empty(), "{file}");
    }
}

#[test]
fn in_luogus_samples_they_are_data() {
    let samples = examples("输入 #1\n1\n输出 #1\n2\n// done\n# done", Form::Text);
    assert_eq!(samples.unwrap()[0].output, "2\n// done\n# done");
    let samples = examples("Input: 1\nOutput: 2 // why", Form::Text);
    assert_eq!(samples.unwrap()[0].output, "2 // why");
}

#[test]
fn only_on_leetcode_are_comments_and_their_prose_alone_a_fault() {
    let file = format!("{OFF}{LIMITS}");
    assert!(examples(&file, Form::Values).is_err());
    assert!(examples(&file, Form::Text).unwrap().is_empty());
}

#[test]
fn an_explanation_may_not_repeat_an_input_that_is_commented_out() {
    let file = format!("{OFF}Explanation:\nn = 2\n{LAST}");
    let fault = examples(&file, Form::Values).unwrap_err().to_string();
    assert!(
        fault.starts_with("line 4, `n = 2`, looks like a case"),
        "{fault}"
    );
    assert_eq!(outputs(&file.replace("// ", "")), ["5", "6"]);
}
