//! LeetCode's result panel. The runner and a binary must find the same examples in it.

use super::{boards, run};
use crate::runner::{Form, examples};
use itertools::Itertools;

const STATEMENT: &str = "Example 1:\nInput: nums = [1,2]\nOutput: 3\n";
const PANELS: &[&str] = &[
    "Input\nnums =\n[4,9]\n\nUse Testcase\nStdout\nsum so far: 4\nOutput\n4\nExpected\n13\n",
    "输入\nnums =\n[4,9]\n\n添加到测试用例\n标准输出\nsum so far: 4\n输出\n4\n预期结果\n13\n",
    "Input\nnums =\n[4,9]\nUse Testcase\nOutput\n4\nExpected\n13\n",
    "Input\nnums =\n[4,9]\nOutput\n4\nExpected\n13\n",
    "Input:\n[4,9]\nStdout:\n4\nOutput:\n4\nExpected:\n13\n",
    "输入：\n[4,9]\n输出：\n4\n预期结果：\n13\n标准输出：\n4\n",
    "Input: [4,9]\nStdout: 4\nOutput: 4\nExpected: 13\n",
    "Input: [4,9]\nStdout\n4\nOutput: 4\nExpected: 13\n",
    "Input: [4,9]\nOutput: 4\nExpected: 13\nStdout: 4\n",
    "Input\n[4,9]\nOutput\n4\nStdout\n4\nExpected\n13\n",
    "input: [4,9]\noutput: 4\nexpected: 13\n",
    // The wrong result may be deleted, or cut short by the site.
    "Input\n[4,9]\nExpected\n13\n",
    "Input\n[4,9]\nOutput\n[[4,4,4...\nExpected\n13\n",
    // What a method prints may look like any heading.
    "Input\n[4,9]\nStdout\nInput: [1]\n# 2\nOutput: 7\ninput:\n[\nexample\nOutput\n4\nExpected\n13\n",
];

/// Both find these `sums` in `file`: the runner as its answers, and a binary by adding up.
#[track_caller]
fn assert_sums(file: &str, sums: &[u32]) {
    let sum = |nums: Vec<u32>| nums.iter().sum::<u32>();
    let lines = sums.iter().map(|sum| format!("{sum}\n")).join("");
    assert_eq!(run(file, sum).expect(file), lines, "{file}");

    let found = examples(file, Form::Values).expect(file);
    let answers = found.iter().map(|it| format!("{}\n", it.output)).join("");
    assert_eq!(answers, lines, "{file}");
    let inputs = found.iter().map(|it| &it.input).join("");
    assert_eq!(run(&inputs, sum).expect(file), lines, "{file}");
}

#[test]
fn expected_is_the_answer_alone_or_among_examples() {
    for panel in PANELS {
        assert_sums(panel, &[13]);
        assert_sums(&panel.replace('\n', "\r\n\r\n"), &[13]);
        assert_sums(&format!("{panel}{panel}{STATEMENT}"), &[13, 13, 3]);
        for prose in ["", "Explanation: 1 + 2.\n", "Constraints:\n1 <= n\n"] {
            assert_sums(&format!("{STATEMENT}{prose}{panel}"), &[3, 13]);
        }
    }
}

#[test]
fn the_older_chinese_panel_has_a_shorter_word_for_expected() {
    for above in [
        "输入：\n[4,9]\n输出：\n4\n",
        "输入：[4,9]\n标准输出：4\n输出：4\n",
        "输入：\n[4,9]\n输出：\n4\n标准输出：\n4\n",
        "输入：\n[4,9]\n标准输出：\n预期：\n5\n输出：\n4\n",
        "输入：\n[4,9]\n输出：\n[[4,4,4...\n",
        "输入：\n[4,9]\n输出：\n",
        "输入：\n[4,9]\n",
    ] {
        for answer in ["预期：\n13\n", "预期:\n13\n标准输出：\n4\n"] {
            let panel = format!("{above}{answer}");
            assert_sums(&panel, &[13]);
            let file = format!("{STATEMENT}提示：\n略\n{panel}{panel}");
            assert_sums(&file, &[3, 13, 13]);
        }
    }
    assert_sums("输入：[4,9]\n输出：4\n预期：13\n[1]\n输出：1", &[13, 1]);
}

#[test]
fn the_shorter_word_may_be_printed_or_name_an_argument() {
    for printed in ["预期：5", "预期：\n5\n预期：\n6", "输出：4\n预期：5"] {
        let panel = format!("输入\n[4,9]\n标准输出\n{printed}\n输出\n4\n预期结果\n13");
        assert_sums(&panel, &[13]);
    }
    assert_sums("输入：\n预期：[4,9]\n输出：13", &[13]);
}

#[test]
fn prose_that_only_mentions_a_heading_stays_prose() {
    for prose in [
        "Explanation:\nheights:  [2,1]\nexpected: [1,2]\n",
        "Explanation: Output: 4 would be wrong.\nSo we output: 3\n1. Output\n",
        "限制：\n1 <= n\n",
        "说明：\n因为 1 + 2 = 3，所以输出：3\n",
        "解析：1 + 2\n",
        "解释：\n实际：[2,1]\n预期：[1,2]\n预期：\n4\n预期\n",
    ] {
        assert_sums(&format!("{STATEMENT}{prose}{STATEMENT}{prose}"), &[3, 3]);
    }
}

#[test]
fn an_argument_may_be_named_like_a_panels_heading() {
    let difference = |left: i32, right: i32| left - right;
    for input in ["expected: 5, stdout: 2", "actual: 5\nexpected: 2"] {
        let bare = format!("{input}\n{input}");
        assert_eq!(run(&bare, difference).unwrap(), "3\n3\n");
        let file = format!("Input: {input}\nOutput: 3\n").repeat(2);
        assert_eq!(run(&file, difference).unwrap(), "3\n3\n");
        let found = examples(&file, Form::Values).unwrap();
        assert_eq!(found.iter().map(|it| &it.output).join(" "), "3 3");
    }
}

#[test]
fn a_heading_stays_one_where_the_first_argument_has_its_name() {
    assert_sums("input: output = [1,2]\noutput: 3\n", &[3]);
}

#[test]
fn a_board_is_read_from_a_panel() {
    let panel = "Input\nboard =\n[[\"O\"]]\nUse Testcase\nStdout\n[0, 0]\n\
                 Output\n[[\"X\"]]\nExpected\n[[\"O\"]]\n";
    assert_eq!(boards(panel.repeat(2)).unwrap(), "[[\"O\"]]\n".repeat(2));
}
