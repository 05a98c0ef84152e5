//! Two answers to one case: an answer file beside another, or beside an input that holds answers.

use crate::runner::with_actor;
use crate::samples::with_first_word;
use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of, peak_mib};
use itertools::iproduct;

const EXAMPLES: &str = "Example 1:\nInput: n = 2\nOutput: 4\nExample 2:\nInput: n = 3\nOutput: 6\n";
const BARE_BELOW: &str = "Input: n = 3\nOutput: 6\nn = 1\nn = 2\n";
const CUT_PANEL: &str = "Input\nn =\n3\nUse Testcase\nOutput\n9\n";

/// A crate `lc1` whose method has this signature and body.
pub fn with_method(method: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let main = format!(
        "struct Solution;
        impl Solution {{ fn solve{method} }}
        fn main() {{ judgeio::leetcode::call(Solution::solve) }}"
    );
    sandbox.solution("lc1", "leetcode", "judgeio.workspace = true", &main);
    sandbox
}

#[test]
fn a_wrong_methods_saved_output_does_not_overrule_the_statement() {
    let sandbox = with_method("(n: i32) -> i32 { n * n }");
    sandbox.case("lc1/a", BARE_BELOW, "9\n1\n4\n");
    sandbox.case("more/lc1/a", BARE_BELOW, "9\n1\n4\n");
    for (task, folder, flags) in [
        ("test", "testcases/lc1", ""),
        ("test --pasted", "testcases/lc1", " --pasted"),
        ("test --only a", "testcases/lc1", ""),
        (
            "test --cases testcases/more",
            "testcases/more/lc1",
            " --cases testcases/more",
        ),
    ] {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "a")[0], "WA");
        let told = [
            "example 1: ",
            "expected: 6\n     actual:   9\n",
            &format!("judged against the outputs in {folder}/a.in\n"),
            "input:\n       n = 3\n     rerun: ",
            &format!(" lc1 --only a{flags}\n"),
        ];
        assert_holds(&report, &told);
        assert_lacks(&report, &["a.out", "park"]);
    }
}

#[test]
fn a_method_must_meet_the_answer_file_too() {
    let sandbox = with_method("(n: i32) -> i32 { n + 3 }");
    sandbox.case("lc1/a", BARE_BELOW, "6\n2\n4\n");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "a")[0], "WA");
        assert_holds(&report, &["example 2: ", "expected: 2\n     actual:   4\n"]);
    }
}

#[test]
fn a_right_method_is_told_which_answer_it_missed() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    sandbox.case("lc1/right", BARE_BELOW, "6\n2\n4\n");
    sandbox.case("lc1/a", BARE_BELOW, "9\n1\n4\n");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "right")[0], "AC");
        assert_eq!(line_of(&report, "a")[0], "WA");
        let told = [
            "expected: 9\n     actual:   6\n",
            "the outputs in testcases/lc1/a.in passed, and this answer is from testcases/lc1/a.out\n",
            "a.out\n     that file needs one answer for each case, and may be out of date\n",
            "if every case in testcases/lc1/a.in has its output, you can park the answer file",
        ];
        assert_holds(&report, &told);
    }
}

#[test]
fn only_a_wrong_answer_after_the_outputs_passed_casts_doubt_on_the_answer_file() {
    let sandbox = with_method("(n: i32) -> i32 { 18 / n }");
    sandbox.case("lc1/bare", "n = 3", "9");
    sandbox.case("lc1/no-value", "Input: n = 3\nOutput: six", "9");
    sandbox.case("lc1/crash", "Input: n = 3\nOutput: 6\nn = 0", "6\n0");
    let report = sandbox.xtask("test", 1);
    let verdicts = ["bare", "no-value", "crash"].map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["WA", "WA", "RE"]);
    assert_lacks(&report, &["the outputs in", "park"]);
}

#[test]
fn a_failure_of_the_first_run_counts_only_the_examples_that_ran() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n / (n - 1) }");
    for (name, last) in [
        ("crash", "n = 1\nOutput: 2"),
        ("overflow", "n = 2000000000\nOutput: 2"),
    ] {
        let input = format!("n = 5\nInput: n = 2\nOutput: 4\nInput: n = 7\nInput: {last}");
        sandbox.case(&format!("lc1/{name}"), &input, "2\n4\n2\n2");
    }
    for (name, verdict, told) in [
        ("crash", "RE", "input:\n       n = 1\n"),
        ("overflow", "WA", "attempt to multiply with overflow"),
    ] {
        let report = sandbox.xtask(&format!("test --only {name}"), 1);
        assert_eq!(line_of(&report, name)[0], verdict);
        let counted = "only the examples whose output is a value or a board were run and counted";
        assert_holds(&report, &["2 examples\n     example 2: ", counted, told]);
    }
}

#[test]
fn outputs_that_passed_do_not_excuse_the_answer_file_whatever_it_holds() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    let panel = format!("{EXAMPLES}{CUT_PANEL}Expected\n6\n");
    for (input, answer, expected) in [
        (EXAMPLES, "", "(no such line)"),
        (EXAMPLES, "4\n", "(no such line)"),
        (EXAMPLES, "4\n6\n8\n", "8"),
        (EXAMPLES, "n is 2\nn is 3\n4\n6\n", "n is 2"),
        (EXAMPLES, "4\r\nsix\r\n", "six"),
        ("输入：n = 2\n输出：4\n解释：无", "5", "5"),
        (&panel, "4\n6\n9\n", "9"),
    ] {
        sandbox.case("lc1/torn", input, answer);
        let report = sandbox.xtask("test", 1);
        assert_eq!(line_of(&report, "torn")[0], "WA");
        let told = ["torn.in passed", &format!("expected: {expected}\n")];
        assert_holds(&report, &told);
    }
}

#[test]
fn both_answers_go_by_the_crates_comparison() {
    let sandbox = with_method("(n: f64) -> Vec<f64> { vec![n / 2.0, n] }");
    let example = "Input: n = 3\nOutput: [1.5, 3.0]";
    sandbox.case("lc1/spelling", example, "\u{feff}[1.50000,3.00000]\r\n");
    sandbox.case("lc1/order", example, "[3,1.5]");
    sandbox.case("lc1/near", example, "[1.501,3]");
    sandbox.case(
        "lc1/large",
        "Input: n = 200\nOutput: [100.0005, 200.0]",
        "[100.00000,200.00000]",
    );
    sandbox.case("lc1/wrong", "Input: n = 3\nOutput: [1,3]", "[1, 3]");
    let verdicts = || {
        let report = sandbox.xtask("test", 1);
        ["spelling", "order", "near", "large", "wrong"]
            .map(|case| line_of(&report, case)[0].to_string())
    };
    assert_eq!(verdicts(), ["AC", "WA", "WA", "WA", "WA"]);
    sandbox.set("lc1", "any-order = 1");
    assert_eq!(verdicts(), ["AC", "AC", "WA", "WA", "WA"]);
    sandbox.set("lc1", "tolerance = 1e-2");
    assert_eq!(verdicts(), ["AC", "AC", "AC", "AC", "WA"]);
}

#[test]
fn boards_in_the_plain_form_are_outputs_too() {
    let sandbox = with_method("(board: Vec<Vec<char>>) -> Vec<Vec<char>> { board }");
    let first = "Input:\n2 2\nXO\nXX\nOutput:\nXO\nXX\n";
    let both = format!("{first}Input:\n1 2\nXO\nOutput:\nXX\n");
    sandbox.case("lc1/agreed", first, "\u{feff}XO \r\nXX\r\n\r\n");
    sandbox.case("lc1/saved", &both, "XO\nXX\nXO\n");
    let with_bare = format!("{both}Input:\n1 1\nX\n");
    sandbox.case("lc1/with-bare", &with_bare, "XO\nXX\nXO\nX\n");
    let report = sandbox.xtask("test", 1);
    let verdicts = ["agreed", "saved", "with-bare"].map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["AC", "WA", "WA"]);
    let blamed = report.matches("2 examples\n     example 2: ");
    assert_eq!(blamed.count(), 2, "{report}");
}

#[test]
fn a_boards_size_may_be_spelled_in_any_way_that_the_readers_take() {
    let sandbox = Sandbox::new();
    sandbox.copy("crates/lc130");
    let sizes = ["#,2", "#, 2", "#，2", "#\u{3000}２"];
    for ((number, size), rows) in iproduct!(sizes.into_iter().enumerate(), [1, 2]) {
        let size = size.replace('#', &rows.to_string());
        let [open, closed] = ["XO\n", "XX\n"].map(|row| row.repeat(rows));
        for (name, output) in [("agreed", &open), ("torn", &closed)] {
            let input = format!("Input:\n{size}\n{open}Output:\n{output}");
            sandbox.case(&format!("lc130/{name}-{number}-{rows}"), &input, &open);
        }
    }
    let report = sandbox.xtask("test", 1);
    assert_eq!(
        report.matches("AC   lc130      agreed").count(),
        8,
        "{report}"
    );
    assert_eq!(
        report.matches("WA   lc130      torn").count(),
        8,
        "{report}"
    );
}

#[test]
fn two_numbers_with_no_rows_below_them_are_no_size() {
    let sandbox = with_method("(a: i32, b: i32) -> i32 { a + b }");
    sandbox.case("lc1/pair", "Input: 1, 4\nOutput: five", "5");
    assert_holds(&sandbox.xtask("test", 0), &["1 passed"]);
}

#[test]
fn in_a_mix_of_values_and_boards_a_values_spelling_does_not_count() {
    let sandbox = with_method("(board: Vec<Vec<char>>) -> Vec<Vec<char>> { board }");
    let mix = |value: &str, board: &str| {
        let json = format!("Input: [['X']]\nOutput: {value}\n");
        format!("{json}Input:\n2 1\n1\n2\nOutput:\n{board}\nInput:\n1 1\nX\nOutput:\nX\n{json}")
    };
    let answer = "[[\"X\"]]\n1\n2\nX\n[[\"X\"]]\n";
    let cases = [
        ("agreed", mix(r#"[["X"]]"#, "1\n2"), "AC"),
        ("spelling", mix("[\n ['X']\n]", "1\n2"), "AC"),
        ("value", mix(r#"[["O"]]"#, "1\n2"), "WA"),
        ("board", mix(r#"[["X"]]"#, "1\n3"), "WA"),
    ];
    for (name, input, _) in &cases {
        sandbox.case(&format!("lc1/{name}"), input, answer);
        sandbox.write(format!("testcases/lc1/{name}-alone.in"), input);
    }
    sandbox.case("lc1/more", &cases[0].1, &format!("{answer}X"));
    let report = sandbox.xtask("test", 1);
    assert_eq!(line_of(&report, "more")[0], "WA");
    for (name, _, verdict) in cases {
        assert_eq!(line_of(&report, name)[0], verdict);
        assert_eq!(line_of(&report, &format!("{name}-alone"))[0], verdict);
    }
}

#[test]
fn in_a_mix_only_the_values_are_respelled() {
    let sandbox = with_method("(board: Vec<Vec<char>>) -> Vec<Vec<char>> { board }");
    let value = "Input: [[\"X\",\"O\"]]\nOutput: [[\"X\", \"O\"]]\n";
    let cases = [
        ("spaces", "1 1\nX\nOutput:\nX", "AC"),
        (
            "like-a-value",
            "2 1\nX\nO\nOutput:\nX\nO\nInput:\n1 4\nTRUE\nOutput:\nTRUE",
            "AC",
        ),
        ("wrong", "1 2\nXO\nOutput:\nXX", "WA"),
    ];
    for (name, board, _) in cases {
        let file = format!("Input:\n{board}\n{value}");
        sandbox.write(format!("testcases/lc1/{name}.in"), file);
    }
    let report = sandbox.xtask("test", 1);
    for (name, _, verdict) in cases {
        assert_eq!(line_of(&report, name)[0], verdict, "{report}");
    }
    assert_lacks(&report, &["HashMap"]);
}

#[test]
fn an_accepted_line_counts_the_examples_of_the_first_run() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    let by_hand = EXAMPLES.replace("Output: 6", "Output: 6 (by hand)");
    sandbox.case("lc1/both", EXAMPLES, "4\n6\n");
    sandbox.case("lc1/by-hand", &by_hand, "4\n6\n");
    sandbox.case("lc1/bare", "2\n3\n", "4\n6\n");
    let report = sandbox.xtask("test", 0);
    let counts = ["both", "by-hand", "bare"].map(|case| line_of(&report, case)[7..].join(" "));
    assert_eq!(counts, ["2 examples", "1 example", ""]);
}

#[test]
fn each_output_that_is_a_value_is_judged_whatever_stands_beside_it() {
    let sandbox = with_method("(n: i32) -> i32 { n * n }");
    let given = "Example:\nInput: n = 3\nOutput: 6\n";
    let others = [
        ("missing", "Example:\nInput: n = 3\n"),
        ("empty", "Input: n = 3\nOutput:\n"),
        ("no-value", "Input: n = 3\nOutput: 2, nums = [1,2,_]\n"),
        ("cut-panel", CUT_PANEL),
        ("bare", "n = 3\n"),
        ("in-prose", "Input: n = 3 Note: odd\nOutput: 9\n"),
    ];
    for (name, other) in others {
        sandbox.case(&format!("lc1/{name}-1"), &[given, other].concat(), "9\n9\n");
        sandbox.case(&format!("lc1/{name}-2"), &[other, given].concat(), "9\n9\n");
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        for ((name, _), place) in iproduct!(others, [1, 2]) {
            let line = line_of(&report, &format!("{name}-{place}"));
            assert_eq!([line[0], line[7]], ["WA", "1"], "{report}");
        }
    }
}

#[test]
fn an_example_that_gives_no_value_goes_by_the_answer_file() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    let given = "Input: n = 3\nOutput: 6\n";
    let no_value = format!("{given}Input: n = 5\nOutput: 2, nums = [1,2,_]");
    let no_output = format!("{given}Input: n = 5");
    let bare_above = format!("n = 1\nn = 2\n{given}");
    // Without the example between them, the last case would stand in the first one's prose.
    let below_prose = format!("{given}Note: odd\nInput: n = 1\nOutput: two\nn = 2\nOutput: 4");
    let cases = [
        ("bare", "3", "6"),
        ("below-prose", &below_prose, "6\n2\n4"),
        ("no-value", &no_value, "6\n10"),
        ("no-output", &no_output, "```\r\n6.0\r\n\r\n10\r\n```"),
        ("bare-above", &bare_above, "2\n4\n6"),
        ("cut-panel", CUT_PANEL, "6"),
    ];
    sandbox.case("lc1/own-place", &no_output, "6\n25");
    for (name, input, answer) in cases {
        sandbox.case(&format!("lc1/{name}"), input, answer);
        sandbox.case(&format!("lc1/{name}-wrong"), input, "7");
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "own-place")[0], "WA");
        for (name, ..) in cases {
            assert_eq!(line_of(&report, name)[0], "AC");
            assert_eq!(line_of(&report, &format!("{name}-wrong"))[0], "WA");
        }
    }
}

#[test]
fn on_leetcode_two_answer_files_are_compared_as_values() {
    let sandbox = with_method("(n: f64) -> Vec<f64> { vec![n / 2.0, n] }");
    let cases = [
        ("spelling", "[100, 200]\r\n"),
        ("order", "[200.0,100.0]"),
        ("near", "[100.0005,200.0]"),
    ];
    for (name, downloaded) in cases {
        sandbox.case(&format!("lc1/{name}"), "200", "[100.00000,200.00000]\n");
        sandbox.write(format!("testcases/lc1/{name}.ans"), downloaded);
    }
    let told = [
        "near.ans and testcases/lc1/near.out differ: move the wrong one",
        "failed lc1: near, order\n1 passed",
    ];
    assert_holds(&sandbox.xtask("test", 1), &told);
    sandbox.set("lc1", "any-order = 1\ntolerance = 1e-3");
    assert_holds(&sandbox.xtask("test", 0), &["3 passed"]);
}

#[test]
fn on_luogu_two_answer_files_are_compared_as_text_and_two_inputs_as_bytes() {
    let sandbox = with_actor();
    let files: [(&str, &[u8]); 6] = [
        ("crlf.ans", b"[1,2] \r\n\r\n"),
        ("utf-16.ans", b"\xff\xfe[\x001\0,\x002\0]\0"),
        ("spaced.ans", b"[1, 2]\n"),
        ("third.ans", b"[1,2]"),
        ("third.out.txt", b"[1,3]"),
        ("inputs.in.txt", b"say [1,2]\r\n"),
    ];
    for (file, contents) in files {
        let (name, _) = file.split_once('.').unwrap();
        sandbox.case(&format!("actor/{name}"), "say [1,2]\n", "[1,2]\n");
        sandbox.write(format!("testcases/actor/{file}"), contents);
    }
    // Neither byte is text, so both would be read as the same replacement character.
    sandbox.write("testcases/actor/bytes.in", "say 1");
    sandbox.write("testcases/actor/bytes.ans", b"\xfd");
    sandbox.write("testcases/actor/bytes.out", b"\xfe");
    let report = sandbox.xtask("test", 1);
    let told = "failed actor: bytes, inputs, spaced, third\n2 passed";
    assert_holds(&report, &[told]);
    assert_eq!(report.matches("differ: move the wrong one").count(), 4);
}

/// A Luogu crate `count` that prints how many lines its input has.
fn with_line_counter() -> Sandbox {
    let sandbox = Sandbox::new();
    let main = r#"use std::io::BufRead;
        fn main() { println!("{}", std::io::stdin().lock().split(b'\n').count()) }"#;
    sandbox.solution("count", "luogu", "", main);
    sandbox
}

#[test]
fn on_luogu_samples_beside_an_answer_file_fail() {
    let sandbox = with_line_counter();
    let samples = "输入 #1\n234\n输出 #1\n1\n输入 #2\nCa\n45\n输出 #2\n2\n";
    let cases = [
        ("samples", samples, "9"),
        ("agreed", samples, "1\n2"),
        ("unnumbered", "Input:\nabc\nOutput:\n3\n", "4"),
        (
            "notepad",
            "\u{feff}\r\nInput:\r\n1\r\nOutput:\r\n2\r\n",
            "5",
        ),
        ("half", "输入 #1\n1\n输出 #1\n2\n输入 #2\n3\n", "6"),
        ("prose", "Input: 1\nOutput: 2\nNote:\nOutput: 3\n", "4"),
        ("gbk", "", "4"),
    ];
    for (name, input, answer) in cases {
        sandbox.case(&format!("count/{name}"), input, answer);
    }
    sandbox.write("testcases/count/gbk.in", b"Input:\n\xb5\xd8\nOutput:\n2\n");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        for (name, ..) in cases {
            assert_eq!(line_of(&report, name)[0], "FAIL");
            let case = format!("testcases/count/{name}");
            let told = format!(
                "{case}.in holds samples with their outputs, so {case}.out cannot be its answer\n     \
                 park the answer file"
            );
            assert_holds(&report, &[&told]);
        }
    }
}

#[test]
fn on_luogu_a_sample_added_below_an_input_needs_a_file_of_its_own() {
    let sandbox = with_first_word();
    let sample = "输入 #2\n2\n输出 #2\n999\n";
    sandbox.case("first/a", &format!("1\n{sample}"), "1\n");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "a")[0], "FAIL");
        assert_holds(&report, &["a.in holds samples", "to a file of its own"]);
        assert_lacks(&report, &["park"]);
    }
    sandbox.case("first/a", "1\n", "1\n");
    sandbox.write("testcases/first/b.in", sample);
    let report = sandbox.xtask("test", 1);
    assert_eq!(["a", "b"].map(|it| line_of(&report, it)[0]), ["AC", "WA"]);
}

#[test]
fn on_luogu_an_added_samples_label_may_have_any_of_the_sites_spellings() {
    let sandbox = with_line_counter();
    let labels = [
        "### 输出 #2",
        "样例输出 #2",
        "输出样例#2：",
        "### 样例输出 #2",
        "**输出 #2**",
        "Sample Output #2",
        "【输出样例#2】",
        "【样例输出 2】",
        r"*输出 \#2*",
        "輸出 #2",
        "输出：",
        "### 样例输出",
        "输出 #hack1",
    ];
    for (number, label) in labels.into_iter().enumerate() {
        let input = format!("1\n{}\n2\n{label}\n999\n", label.replace('出', "入"));
        sandbox.case(&format!("count/{number}"), &input, "5\n");
    }
    sandbox.case("count/data", "output #ff0000\nOutput: #2\n输出a+b\n", "3\n");
    let report = sandbox.xtask("test", 1);
    assert_eq!(line_of(&report, "data")[0], "AC");
    assert_holds(&report, &["1 passed, 13 failed"]);
    assert_eq!(report.matches("to a file of its own").count(), 13);
}

#[test]
fn on_luogu_any_other_input_beside_an_answer_file_is_data() {
    let sandbox = with_line_counter();
    sandbox.case("count/no-output", "输入 #1\n1\n", "2");
    sandbox.case("count/words", "3\nz\noutput\nb\n", "4");
    sandbox.case("count/labels", "4\nInput:\n1\nOutput:\n2\n", "5");
    sandbox.write("testcases/count/gbk.in", b"\xb5\xd8\nOutput:\n2\n");
    sandbox.write("testcases/count/gbk.out", "3");
    // With no answer file, numbered labels keep the others as data.
    let wrapped = "输入 #1\nInput:\n1\nOutput:\n2\n输出 #1\n4\n";
    sandbox.write("testcases/count/wrapped.in", wrapped);
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["5 passed"]);
    }
}

#[test]
fn the_first_run_is_not_charged_to_the_programs_memory() {
    let chatter = r#"(0..20_000).for_each(|_| println!("{}", "x".repeat(1000)));"#;
    let sandbox = with_method(&format!(
        "(n: usize) -> Vec<i32> {{ {chatter} vec![0; n] }}"
    ));
    let count = 300_000;
    let [spaced, compact] = [", ", ","].map(|comma| vec!["0"; count].join(comma));
    let answer = format!("[{compact}]");
    sandbox.case("lc1/bare", &count.to_string(), &answer);
    let example = format!("Input: n = {count}\nOutput: [{spaced}]");
    sandbox.case("lc1/checked", &example, &answer);
    let report = sandbox.xtask("test", 0);
    let [bare, checked] = ["bare", "checked"].map(|case| peak_mib(&report, case));
    assert!(checked < bare + 5.0, "{report}");
}
