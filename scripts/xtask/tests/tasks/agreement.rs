//! An answer file beside an input that holds answers of its own.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, line_of, peak_mib};

const EXAMPLES: &str = "Example 1:\nInput: n = 2\nOutput: 4\nExample 2:\nInput: n = 3\nOutput: 6\n";
const CUT_PANEL: &str = "Input\nn =\n3\nUse Testcase\nOutput\n9\n";

/// A crate `lc1` whose method has this signature and body.
fn with_method(method: &str) -> Sandbox {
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
    sandbox.case("lc1/examples", EXAMPLES, "4\n9\n");
    sandbox.case("more/lc1/examples", EXAMPLES, "4\n9\n");
    for (task, folder) in [
        ("test", "testcases/lc1"),
        ("test --pasted", "testcases/lc1"),
        ("test --only examples", "testcases/lc1"),
        ("test --cases testcases/more", "testcases/more/lc1"),
    ] {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "examples")[0], "FAIL");
        let told = [
            &format!("{folder}/examples.out differs from the outputs in {folder}/examples.in\n"),
            "example 2: ",
            "expected: 6\n     actual:   9\n",
            "only a program's output, park it",
            "correct the `Output:` line",
            "failed lc1: examples\n0 passed, 1 failed",
        ];
        assert_holds(&report, &told);
    }
}

#[test]
fn the_first_example_that_differs_is_named_whatever_the_answer_file_holds() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    let panel = format!("{EXAMPLES}{CUT_PANEL}Expected\n6\n");
    for (input, answer, example, actual) in [
        (EXAMPLES, "", 1, "(no such line)"),
        (EXAMPLES, "4\n", 2, "(no such line)"),
        (EXAMPLES, "4\n6\n8\n", 3, "8"),
        (EXAMPLES, "n is 2\nn is 3\n4\n6\n", 1, "n is 2"),
        (EXAMPLES, "4.0\r\n\r\nsix\r\n", 2, "six"),
        ("输入：n = 2\n输出：5\n解释：无", "4", 1, "4"),
        (&panel, "4\n6\n9\n", 3, "9"),
    ] {
        sandbox.case("lc1/torn", input, answer);
        let report = sandbox.xtask("test", 1);
        assert_eq!(line_of(&report, "torn")[0], "FAIL");
        let heading = format!("torn.in\n     example {example}: ");
        assert_holds(&report, &[&heading, &format!("actual:   {actual}\n")]);
    }
}

#[test]
fn answers_that_agree_by_the_crates_comparison_are_judged() {
    let sandbox = with_method("(n: f64) -> Vec<f64> { vec![n / 2.0, n] }");
    let example = "Input: n = 3\nOutput: [1.5, 3.0]";
    sandbox.case("lc1/spelling", example, "\u{feff}[1.50000,3.00000]\r\n");
    sandbox.case("lc1/order", example, "[3,1.5]");
    sandbox.case("lc1/near", example, "[1.501,3]");
    sandbox.case("lc1/wrong", "Input: n = 3\nOutput: [1,3]", "[1, 3]");
    let verdicts = || {
        let report = sandbox.xtask("test", 1);
        ["spelling", "order", "near", "wrong"].map(|case| line_of(&report, case)[0].to_string())
    };
    assert_eq!(verdicts(), ["AC", "FAIL", "FAIL", "WA"]);
    sandbox.set("lc1", "any-order = 1");
    assert_eq!(verdicts(), ["AC", "AC", "FAIL", "WA"]);
    sandbox.set("lc1", "tolerance = 1e-2");
    assert_eq!(verdicts(), ["AC", "AC", "AC", "WA"]);
}

#[test]
fn boards_in_the_plain_form_must_agree_too() {
    let sandbox = with_method("(board: Vec<Vec<char>>) -> Vec<Vec<char>> { board }");
    let first = "Input:\n2 2\nXO\nXX\nOutput:\nXO\nXX\n";
    let both = format!("{first}Input:\n1 2\nXO\nOutput:\nXX\n");
    sandbox.case("lc1/agreed", first, "\u{feff}XO \r\nXX\r\n\r\n");
    sandbox.case("lc1/saved", &both, "XO\nXX\nXO\n");
    let report = sandbox.xtask("test", 1);
    assert_eq!(line_of(&report, "agreed")[0], "AC");
    assert_eq!(line_of(&report, "saved")[0], "FAIL");
    assert_holds(&report, &["saved.in\n     example 2: ", "park it"]);
}

#[test]
fn an_input_that_does_not_give_every_answer_as_a_value_goes_by_its_answer_file() {
    let sandbox = with_method("(n: i32) -> i32 { 2 * n }");
    let no_value = "Input: n = 1\nOutput: 5\nInput: n = 3\nOutput: 2, nums = [1,2,_]";
    let cases = [
        ("bare", "3", "6"),
        ("no-value", no_value, "2\n6"),
        ("no-output", "Input: n = 1\nOutput: 5\nInput: n = 3", "2\n6"),
        ("cut-panel", CUT_PANEL, "6"),
    ];
    for (name, input, answer) in cases {
        sandbox.case(&format!("lc1/{name}"), input, answer);
        sandbox.case(&format!("lc1/{name}-wrong"), input, "7");
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        for (name, ..) in cases {
            assert_eq!(line_of(&report, name)[0], "AC");
            assert_eq!(line_of(&report, &format!("{name}-wrong"))[0], "WA");
        }
    }
}

#[test]
fn on_luogu_every_line_beside_an_answer_file_is_data() {
    let sandbox = Sandbox::new();
    let main = r#"fn main() { println!("{}", std::io::stdin().lines().count()) }"#;
    sandbox.solution("count", "luogu", "", main);
    sandbox.case("count/labels", "Input:\n1\nOutput:\n2\n", "4");
    assert_holds(&sandbox.xtask("test", 0), &["1 passed"]);
}

#[test]
fn the_check_is_not_charged_to_the_programs_memory() {
    let sandbox = with_method("(n: usize) -> Vec<i32> { vec![0; n] }");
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
