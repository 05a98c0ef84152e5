//! Files that have an `Output` heading and cannot be split into examples.

use crate::runner::{Form, examples};
use itertools::iproduct;
use proptest::prelude::*;

const FIRST: &str = "Example 1:\nInput: nums = [1], k = 1\nOutput: 1\n";

#[track_caller]
fn assert_fault(file: impl AsRef<str>, form: Form, start: &str) {
    let message = examples(file.as_ref(), form).expect_err(start).to_string();
    assert!(message.starts_with(start), "{message}");
    assert_eq!(message.lines().count(), 2, "a cause, then its remedy");
}

#[test]
fn a_case_below_prose_is_not_skipped() {
    for prose in ["Explanation: It is so.", "Constraints:", "提示："] {
        for (case, line) in [
            ("nums =\n[5]\nk =\n1\nOutput: 99", "9, `Output: 99`"),
            ("Exampel 2:\nImput: k = 1\nOutput: 99", "7, `Output: 99`"),
            ("Imput: k = 1 Output: 99", "5, `Imput: k = 1 Output: 99`"),
            ("[5], 1, 输出：99", "5, `[5], 1, 输出：99`"),
            ("**Input:** 1\n**Output:** 99", "6, `**Output:** 99`"),
            ("[5]\n1\nExpected\n99", "7, `Expected`"),
        ] {
            let fault = format!("line {line}, is inside prose, so its case would be skipped\nput");
            for form in [Form::Values, Form::Text] {
                assert_fault(format!("{FIRST}{prose}\n{case}\n{FIRST}"), form, &fault);
            }
        }
    }
    let samples = "输入 #1\n1\n输出 #1\n1\n说明/提示\n输人 #2\n2\n输出 #2\n2";
    assert_fault(samples, Form::Text, "line 8, `输出 #2`, is inside prose");
}

#[test]
fn a_panel_without_expected_has_no_answer() {
    for (rest, line) in [
        ("Use Testcase\nOutput\n4", "Use Testcase"),
        ("Use Testcase", "Use Testcase"),
        ("添加到测试用例\n输出\n4\n预期结果", "添加到测试用例"),
        ("Stdout\n4\nOutput\n4", "Stdout"),
        ("Stdout: 4\nOutput: 4", "Stdout: 4"),
    ] {
        let fault = format!("line 3, `{line}`, is part of a result panel that has no `Expected`");
        for next in ["", "Input: 5\nOutput: 4\nExpected: 6"] {
            assert_fault(
                format!("Input\n[4,9]\n{rest}\n{next}"),
                Form::Values,
                &fault,
            );
        }
    }
}

#[test]
fn the_panel_after_a_crash_is_to_be_cut_down_to_its_arguments() {
    let titles = [
        "Last Executed Input",
        "最后执行的输入",
        "最后执行的输入：",
        "最后执行的输入 添加到测试用例",
        "最后执行的输入 查看测试用例",
        "**Last Executed Input**",
        "**Last Executed Input:** [5]",
        "**Last Executed Input**: [5]",
        "*Last* Executed Input: **[5]**",
        "**Last Executed Input:** \"a*\"",
        "**最后执行的输入：** [5]",
        "**最后执行的输入** 查看测试用例",
        "Last executed input:",
        "Last executed input: [5]",
    ];
    let buttons = [
        "Use Testcase",
        "Open Testcase",
        "添加到测试用例",
        "查看测试用例",
        "",
    ];
    let texts_above = [
        "",
        FIRST,
        "Input:\n",
        "Time Limit Exceeded\n",
        "// mine\n",
        &format!("{FIRST}Explanation: 1 + 2.\n"),
        &format!("{FIRST}Constraints:\n1 <= k\n\n"),
        &format!("{FIRST}提示：\n"),
        "Input: [1]\nOutput: 4\nExpected: 1\nStdout: 4\n",
    ];
    for (above, title, button, below) in iproduct!(texts_above, titles, buttons, ["", FIRST]) {
        let line = above.lines().count() + 1;
        let fault = format!(
            "line {line}, `{title}`, starts a panel that has no answer\n\
             keep only its arguments, in a file of their own"
        );
        let file = format!("{above}{title}\n{button}\nnums =\n[5]\nk =\n1\n{below}");
        assert_fault(&file, Form::Values, &fault);
        assert_fault(file.replace('\n', " \r\n"), Form::Values, &fault);
    }
}

#[test]
fn a_crash_panels_title_inside_a_sentence_stays_prose() {
    for sentence in [
        "See the Last Executed Input",
        "Last executed input was empty.",
        "Last executed inputs",
        "last executed input.",
        "Last executed input: the empty list",
        "Last executed input: [1] is fine",
        "Last executed input: 0.",
        "**Last executed input:** *0.* ",
        "**Last executed input** was empty.",
        "See the **Last Executed Input**",
        "__Last Executed Input:__ [5]",
        "最后执行的输入是空数组",
        "最后执行的输入，如上所示。",
    ] {
        let file = format!("{FIRST}Explanation: It is so.\n{sentence}\n");
        let found = examples(&file, Form::Values).expect(sentence);
        assert_eq!(found.len(), 1);
        // Nor is the sentence blamed for another line's fault.
        let fault = "line 6, `Input: 2`, starts a case that has no output";
        assert_fault(file + "Input: 2", Form::Values, fault);
    }
}

#[test]
fn luogu_has_no_crash_panel() {
    let file = "输入 #1\n1\n输出 #1\n1\n说明/提示\n最后执行的输入\n1";
    assert_eq!(examples(file, Form::Text).unwrap().len(), 1);
}

#[test]
fn the_first_line_that_is_not_understood_is_named() {
    for (file, line) in [
        ("1. Two Sum\nEasy\n{}", "1, `1. Two Sum`"),
        ("{}Explantion: It is so.\n{}", "4, `Explantion: It is so.`"),
        ("{}Explantion: so\n[1]\nOutput: 1", "4, `Explantion: so`"),
        ("{}Example 2:\nImput: k = 1\nOutput: 1", "5, `Imput: k = 1`"),
        ("{}Output: 2", "4, `Output: 2`"),
        ("Input\n[4]\nView all\nOutput\n4", "3, `View all`"),
        ("**Input:** k = 1\n**Output:** 1", "1, `**Input:** k = 1`"),
        ("<pre>\n<strong>Output:</strong> 1", "1, `<pre>`"),
        // Lines that are trimmed away still count.
        ("\u{feff}\r\n```text\r\n\r{}oops\n```", "7, `oops`"),
    ] {
        let fault = format!("line {line}, is not understood");
        assert_fault(file.replace("{}", FIRST), Form::Values, &fault);
    }
    for (file, line) in [
        ("题目描述\n略\n输入 #1\n1\n输出 #1\n1", "1, `题目描述`"),
        ("### 输入 #1\n1\n### 输出 #1\n1", "1, `### 输入 #1`"),
        ("### 样例输入 #1\n### 样例输出 #1", "1, `### 样例输入 #1`"),
        ("输入 #1\n```\n1\n```\n输出 #1\n```\n1\n```", "2, `````"),
    ] {
        assert_fault(file, Form::Text, &format!("line {line}, is not understood"));
    }
}

#[test]
fn an_example_without_its_output_is_named() {
    for form in [Form::Values, Form::Text] {
        let fault = "line 4, `Input: 2`, starts a case that has no output";
        assert_fault(format!("{FIRST}Input: 2\n{FIRST}"), form, fault);
    }
    for first in ["输入 #1\n1\n", "输入 #1\n1\n输出 #1\n"] {
        let file = format!("{first}输入 #2\n2\n输出 #2\n2");
        assert_fault(file, Form::Text, "line 1, `输入 #1`, starts a case");
    }
}

#[test]
fn a_plain_input_has_no_examples_and_no_fault() {
    for file in [
        "",
        "[1]\n1",
        "Input: s = \"Output: 9\"",
        "s = \"Last Executed Input\"",
        "// expected output: 5\n[1]",
        "2\nprint the output\n\u{fffd}",
    ] {
        for form in [Form::Values, Form::Text] {
            assert!(examples(file, form).unwrap().is_empty());
        }
    }
}

proptest! {
    #![proptest_config(oracle::boards::seeded(1605, 3000))]

    #[test]
    fn jumbled_headings_never_panic(text in "((Input:|Output:?|输入 #1|输出 #1|Note:|Example|Stdout|Expected|Use Testcase|预期：|in:|->|```|# a|k =|[\\[\\]\"1\x1a])[ \r\n]?){0,12}") {
        for form in [Form::Values, Form::Text] {
            if let Err(fault) = examples(&text, form) {
                prop_assert_eq!(fault.to_string().lines().count(), 2);
            }
        }
    }
}
