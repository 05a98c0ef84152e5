//! Cases that a split could pass over, which would let a wrong program through.

use crate::runner::{Form, examples, examples_beside_answer};
use itertools::iproduct;

const PAIR: &str = "Example 1:\nInput: nums = [1,2], k = 2\nOutput: 6\n";
const WORD: &str = "Example 1:\nInput: s = \"abc\"\nOutput: 3\n";
const SAMPLE: &str = "输入 #1\n1 2\n输出 #1\n3\n";

#[track_caller]
fn assert_fault(file: &str, form: Form, line: usize, complaint: &str) {
    let message = examples(file, form).expect_err(file).to_string();
    let is_right = message.starts_with(&format!("line {line}, ")) && message.contains(complaint);
    assert!(is_right, "{file}\n{message}");
}

#[track_caller]
fn assert_count(file: &str, form: Form, count: usize) {
    assert_eq!(examples(file, form).expect(file).len(), count, "{file}");
}

#[test]
fn a_case_in_prose_is_known_by_its_shape() {
    // Each with the number of lines above its first value.
    let cases = [
        (PAIR, "[4,5]\n1\n10", 0),
        (PAIR, "[4,5]\n1", 0),
        (PAIR, "nums =\n[4,5]\nk =\n1", 0),
        (PAIR, "nums = [4,5], k = 1\nExpected: 10", 0),
        (PAIR, "Case 4:\nnums = [4,5], k = 1\nAnswer: 10", 1),
        (PAIR, "Input 2: nums = [4,5], k = 1\nOutput 2: 10", 0),
        (PAIR, "Input nums = [4,5], k = 1\nOutput 10", 0),
        (
            PAIR,
            "Testcase\n[4,5]\n1\nAnswer\n5\nExpected Answer\n10",
            1,
        ),
        (
            PAIR,
            "1. k = 1, nums = [] => 0 // empty\nThat one failed.",
            0,
        ),
        (PAIR, "    [4,\n5], 1 → 10\nThat one failed.", 0),
        (PAIR, "`nums = [4,5], k = 1` should give `10`.", 0),
        (PAIR, "arr = [4,5], times = 1\nThe right answer is 10.", 0),
        (PAIR, "用例２：nums＝【4，5】，k＝1\n答案：10", 0),
        (PAIR, "2 2\nXO\nOX", 0),
        (WORD, "\"aa\" -> 1", 0),
        (WORD, "My cases:\n\"aa\" -> 1\n\"b\" -> 1\n\"\" -> 0", 1),
        (WORD, "\"aa\"", 0),
        (WORD, "Case 2: \"aa\" gives 1\nThat one failed.", 0),
        (WORD, "s = \"aa\"\nExpected: 1, got 2", 0),
        (WORD, "Case 2: s = \"aa\"\nExpected: 1, got 2", 0),
        (PAIR, "nums = [4,5], k = 1\nExpected 10, got 5", 0),
        (PAIR, "k = 1\nnums = [4,5]\nIt gave the wrong sum here.", 0),
        (PAIR, "nums = [4,5], k = 1 => 10, not 5", 0),
        (PAIR, "nums=[4,5],k=1->10, not 5", 0),
        (PAIR, "nums = [1,2], k = 3 → 9, not 5", 0),
    ];
    let proses = [
        "Explanation: It is so.\n",
        "Constraints:\n1 <= k <= 10\n\n",
        "提示：\n",
    ];
    for ((example, case, lead), prose, is_last) in iproduct!(cases, proses, [true, false]) {
        let above = format!("{example}{prose}");
        let file = format!("{above}{case}\n{}", if is_last { "" } else { example });
        let line = above.lines().count() + lead + 1;
        let told = "looks like a case\nput `Input:` above it and `Output:` before its answer";
        assert_fault(&file, Form::Values, line, told);
        assert_fault(&file.replace('\n', "\r\n"), Form::Values, line, told);

        let without_outputs = file.replace("Output: 6", "").replace("Output: 3", "");
        for file in [file, without_outputs] {
            let message = examples_beside_answer(&file).expect_err(&file).to_string();
            assert!(message.starts_with(&format!("line {line}, ")), "{message}");
        }
    }
}

#[test]
fn an_answer_in_prose_is_to_be_moved_below_its_output() {
    let told = "move it directly below its `Output`";
    let answers = [
        "Expected: 9",
        "Expected:\n9",
        "  EXPECTED : 9 // why",
        "**Expected:** 9",
        "预期结果：9",
        "预期结果:\n9",
        "Expected: 9\nGot: 2",
        "Expected: 9\nn = 4\nOutput: 8",
    ];
    let aboves = [
        "Input: n = 1\nOutput: 2\nNote: mine\n",
        "Input: n = 1\nOutput: 2\n// a\n提示：\n略\n\n",
        "Input: n = 1\nNote: mine\n",
        "Input: n = 1\nExpected: 2\nStdout: 4\nNote: mine\n",
        "// Input: n = 1\nNote: mine\n",
    ];
    for (above, answer, below) in iproduct!(aboves, answers, ["", "Input: n = 3\nOutput: 6"]) {
        let (file, line) = (
            format!("{above}{answer}\n{below}"),
            above.lines().count() + 1,
        );
        assert_fault(&file, Form::Values, line, told);
        assert_fault(&file.replace('\n', "\r\n"), Form::Values, line, told);
        let message = examples_beside_answer(&file).expect_err(&file).to_string();
        assert!(message.contains(told), "{message}");
    }
    assert_fault(
        &format!("{WORD}// mine\nExpected: 9"),
        Form::Values,
        5,
        told,
    );
}

#[test]
fn an_answer_is_not_read_into_a_statements_words_or_printed_lines() {
    for rest in [
        "Explanation:\nexpected: [1,2]\n预期：[1,2]",
        "Note: mine\nExpected values differ: see above\nAs Expected: 3",
        "Note: mine\n// Expected: 9\n# Expected: 9",
        "Expected: 3\nStdout:\nExpected: 9",
    ] {
        assert_count(&format!("{PAIR}{rest}"), Form::Values, 1);
    }
    // Luogu has no panel, so the line would be a part of the output once moved.
    assert_count(&format!("{SAMPLE}说明/提示\nExpected: 9"), Form::Text, 1);
}

#[test]
fn a_case_may_start_beside_the_heading_of_prose() {
    let file = format!("{PAIR}Note: nums = [4,5], k = 1 -> 10");
    assert_fault(&file, Form::Values, 4, "looks like a case");
}

#[test]
fn below_the_constraints_named_arguments_count_anywhere_on_a_line() {
    let cases = [
        (
            PAIR,
            "It failed for nums = [4,5], k = 1 and I do not know why",
        ),
        (
            PAIR,
            "Why does it go wrong with k = 1 and nums = [4,5]? No idea",
        ),
        (
            PAIR,
            "The judge says that it is wrong for nums = [4,5], k = 1.",
        ),
        (
            PAIR,
            "nums = [1,2], k = 2 passes but nums = [], k = 0 does not",
        ),
        (PAIR, "我的代码在nums = [4,5]，k = 1时出错。"),
        (WORD, "- it failed for `s = \"aa\"` and I do not know why"),
        (
            "Input: on = true\nOutput: 1\n",
            "It failed for on = false too",
        ),
    ];
    let proses = [
        "Constraints:\n\t1 <= k\n",
        "Explanation: It is so.\n提示：\n",
        "Constraints:\nFollow up: Be quick.\n",
    ];
    for ((example, case), prose) in iproduct!(cases, proses) {
        let file = format!("{example}{prose}{case}\n");
        assert_fault(&file, Form::Values, file.lines().count(), "like a case");
    }
    let sentence = "Explanation:\nIt failed for nums = [4,5], k = 1 and I do not know why";
    assert_count(
        &format!("{PAIR}Constraints:\n{PAIR}{sentence}"),
        Form::Values,
        2,
    );
}

#[test]
fn any_example_may_repeat_its_own_input() {
    for (first, input, prose) in [
        (PAIR, "nums = [7], k = 1", "At first, nums = [7], k = 1\n7"),
        (PAIR, "nums = [7], k = 1", "k = 1, nums = [7]\nSo it is 7."),
        (PAIR, "nums = [7], k = 1", "[7], 1 -> 7"),
        (WORD, "s = \"z\"", "\"z\" -> 7"),
    ] {
        let file = format!("{first}Input: {input}\nOutput: 7\nExplanation:\n{prose}");
        assert_count(&file, Form::Values, 2);
        let other = file.replacen(input, &input.replace(['7', 'z'], "8"), 1);
        assert_fault(&other, Form::Values, 7, "looks like a case");
    }
}

#[test]
fn long_prose_with_no_letter_or_digit_is_searched_to_its_end() {
    let rows = "[\"#.\",\".#\"]\n".repeat(20_000);
    let file = format!("Input: maze = [\"#\"]\nOutput: 1\nExplanation:\n{rows}That is all.\n");
    assert_count(&file, Form::Values, 1);
    let file = file + "maze = [\".\"]";
    assert_fault(&file, Form::Values, 20_005, "looks like a case");
}

#[test]
fn a_long_line_of_broken_values_is_searched_to_its_end() {
    for broken in ["nums = [1,", "nums = [", "nums = x "] {
        let file = format!("{PAIR}Constraints:\n{}", broken.repeat(300_000));
        assert_count(&file, Form::Values, 1);
        let file = file + " x and nums = [4,5], k = 1";
        assert_fault(&file, Form::Values, 5, "looks like a case");
    }
}

#[test]
fn an_explanation_may_show_values() {
    for (example, prose) in [
        (PAIR, "Explanation:\n[1] -> 2\n[2] -> 4\n[1,2]"),
        (
            PAIR,
            "Explanation:\n  nums = [2,1], k = 2\nWe double each of the numbers, and add them up.",
        ),
        (PAIR, "Explanation:\nk = 1\nk = 0\nThen it stops."),
        (
            PAIR,
            "Explanation:\nSwap to get nums = [2,1], k = 2 and add up.",
        ),
        (PAIR, "Constraints:\nk = 0 only if nums is empty"),
        (PAIR, "Constraints:\nThey hold for nums = [1,2], k = 2 too"),
        (PAIR, "Explanation:\n\t\t\t[1]\n\t\t\t2\n\t\t\t2"),
        (PAIR, "Constraints:\nnums[0] == 1\n1 <= k <= 10"),
        (
            WORD,
            "Explanation: Its prefixes count as follows:\n\"\" -> 0\n\"a\" -> 1\n\"ab\" -> 2",
        ),
        (
            WORD,
            "Explanation:\n\"ab\" has length 2\n- \"ab\"\n\t\"a\" -> 1",
        ),
        (WORD, "Explanation:\n\"abc\" -> 3"),
        (WORD, "Expected: 3\nStdout:\n\"a\"\n\"ab\""),
        (WORD, "Constraints:\ns holds only 'a' and 'b'"),
        (
            "Input: n = 4\nOutput: 3\n",
            "Constraints:\nThere is one way even if n = 0, which is to stay",
        ),
        (
            "Input: n = 4\nOutput: 3\n",
            "Explanation:\nf(2) = 1\n1. 1 + 1\n2 + 1 = 3\n1 <= n <= 30",
        ),
    ] {
        let file = format!("{example}{prose}\n").repeat(2);
        assert_count(&file, Form::Values, 2);
        examples_beside_answer(&file).expect(&file);
    }
}

#[test]
fn beside_an_answer_file_an_example_needs_no_output() {
    for file in [
        "[1]\n2",
        "Input: [1]\nNote: none.\nInput\n[2]\nUse Testcase",
        "Output: 1\nNote:",
    ] {
        examples_beside_answer(file).expect(file);
    }
}

#[test]
fn a_panel_cut_above_expected_has_no_answer() {
    for ([input, output], above) in iproduct!([["Input", "Output"], ["输入", "输出"]], ["", PAIR])
    {
        let arguments = "nums =\n[4,5]\nk =\n1";
        let file = format!("{above}{input}\n{arguments}\n{output}\n5\n");
        let line = above.lines().count() + 6;
        assert_fault(&file, Form::Values, line, "panel that has no `Expected`");
        assert_fault(&format!("{file}{PAIR}"), Form::Values, line, "`Expected`");

        assert_count(&format!("{arguments}\n{output}: 5"), Form::Values, 1);
        assert_count(
            &format!("{input}\n{arguments}\n{output}：\n5"),
            Form::Values,
            1,
        );
        assert_count(
            &format!("{input}\nnums = [4,5], k = 1\n{output}\n5"),
            Form::Values,
            1,
        );
    }
}

#[test]
fn a_sample_among_the_hints_is_known_by_its_label() {
    for label in [
        "样例输入 #2",
        "输入样例#2：",
        "【样例 2 输入】",
        "输入2",
        "Sample Input 2",
        "in:",
        "### 输入 #2",
        "**第二组测试数据输入**",
        "ＩＮＰＵＴ（２）",
        "Hack input\n1\nHack output",
        "Example 3:",
        "示例 3：\n我 的 数据",
        "【样例 3】",
    ] {
        let file = format!("{SAMPLE}说明/提示\n略\n{label}\n4 5\n9");
        assert_fault(&file, Form::Text, 7, "looks like a case");
    }
}

#[test]
fn hints_that_only_speak_of_samples_stay_prose() {
    for hint in [
        "【样例 1 解释】\n1 2",
        "【样例 2】\nsee the attachment",
        "【样例 2】\n见附件中的 game/game2.in 与 game/game2.ans。",
        "【输入输出样例 1 说明】\n3",
        "样例 1：\n$1+2=3$",
        "输入保证合法",
        "输入 2 个整数。",
        "【输入格式】\n略\n【输出格式】",
        "Example 3:",
    ] {
        assert_count(&format!("{SAMPLE}说明/提示\n{hint}"), Form::Text, 1);
    }
}

#[test]
fn a_sample_that_is_commented_out_is_skipped() {
    let parked = "// 输入 #2\n// ##\n// 输出 #2\n// 9\n";
    for (above, below) in iproduct!(
        ["", "\n", "// too slow\n", "说明/提示\n"],
        ["", "说明/提示\n略"]
    ) {
        let file = format!("{SAMPLE}{above}{parked}{below}");
        assert_count(&file, Form::Text, 1);
        assert_eq!(examples(&file, Form::Text).unwrap()[0].output, "3");
    }
    assert_count(&format!("{SAMPLE}{parked}{SAMPLE}"), Form::Text, 2);
}

#[test]
fn the_first_sample_may_be_commented_out_above_the_hints() {
    let top = "输入输出样例\n// 输入 #1\n// 输出 #1\n说明/提示\n#S.#\n略\n";
    assert_count(&format!("{top}{SAMPLE}"), Form::Text, 1);
    for (case, complaint) in [("样例输入 #2", "like a case"), ("输出 #2", "inside prose")] {
        assert_fault(
            &format!("{top}{case}\n4\n{SAMPLE}"),
            Form::Text,
            7,
            complaint,
        );
    }
    assert_fault(
        &format!("说明/提示\n略\n{SAMPLE}"),
        Form::Text,
        1,
        "not understood",
    );
}

#[test]
fn an_answer_under_any_heading_is_found_beside_an_answer_file() {
    for heading in [
        " Output:",
        "\nOUTPUT\n",
        "\n输出：",
        "\nExpected\n",
        "\n预期结果\n",
        "\n预期：",
    ] {
        let file = format!("n = 3{heading} 6");
        let found = examples_beside_answer(&file).expect(&file);
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| &it.output)),
            ["6"],
            "{file}"
        );
    }
}
