//! Luogu's samples, under their numbered labels.

use crate::runner::{Form, examples, holds_samples, stray_output_label};
use itertools::iproduct;

#[track_caller]
fn assert_samples(file: &str, samples: &[[&str; 2]]) {
    let found = examples(file, Form::Text).expect(file);
    let found = found.iter().map(|it| [it.input.trim_end(), &it.output]);
    assert_eq!(Vec::from_iter(found), samples, "{file}");
}

#[test]
fn a_selection_starts_with_a_title_and_ends_in_prose() {
    for prose in ["说明/提示", "限制：", "说明：", "解析："] {
        let file = format!(
            "输入输出样例\n输入 #1复制\n\n1 2\n输出 #1复制\n\n3\n\
             {prose}\n#S.#\n# S .\n// a\nexample\n1 2\n\
             输入 #2复制\n输出 #2复制\n0\n{prose}\n#S.#\n# S .\n略"
        );
        assert_samples(&file, &[["1 2", "3"], ["", "0"]]);
    }
}

#[test]
fn an_input_is_every_line_and_an_outputs_first_line_is_data() {
    for line in ["# S .", "// a", "example", "Note: a", "input", "Output: 1"] {
        let input = format!("{line}\n1\n{line}");
        let file = format!("输入 #1\n{input}\n输出 #1\n{line}\n").repeat(2);
        assert_samples(&file, &[[&input, line]; 2]);
    }
}

#[test]
fn an_input_loses_its_outer_empty_lines_and_keeps_its_inner_ones() {
    assert_samples("输入 #1\n\n\n 1\n\n2\n\n输出 #1\n3", &[[" 1\n\n2", "3"]]);
}

#[test]
fn a_comment_in_an_output_is_data_unless_it_is_above_the_next_example() {
    let output = "2\n# S .\n// a\nexample\nexpected\n# . E";
    assert_samples(&format!("输入 #1\n1\n输出 #1\n{output}"), &[["1", output]]);
    for next in [
        "# the next\n// one\n\n输入 #2\n3\n输出 #2\n4",
        "# mine\n3\nOutput: 4",
        "说明/提示\n略\nExample 2:\n3\nOutput: 4",
        "说明/提示\n略\nInput: 3\nOutput: 4",
        "输入 #2\n3\n输出：4",
    ] {
        let file = format!("输入 #1\n1\n输出 #1\n2\n# a\n2\n{next}");
        assert_samples(&file, &[["1", "2\n# a\n2"], ["3", "4"]]);
    }
}

#[test]
fn unnumbered_labels_keep_a_maze_and_a_panels_words() {
    let file = "Input:\nstdout\nOutput:\nExpected: 1\nExplanation:\n#S.#\nfew";
    assert_samples(file, &[["stdout", "Expected: 1"]]);
}

#[test]
fn the_buttons_word_under_a_label_is_part_of_it() {
    let file = "输入输出样例\n输入 #1\n复制\n1 2\n输出 #1\n复制\n# 3\n\
                输入 #2\n复制 \n输出 #2\n复制\n0\n";
    for newline in ["\n", "\r\n", "\n\n"] {
        assert_samples(&file.replace('\n', newline), &[["1 2", "# 3"], ["", "0"]]);
    }
}

#[test]
fn the_buttons_word_is_data_anywhere_else() {
    for (label, data) in [
        (" #1复制", "复制"),
        (" #1\n复制", "复制"),
        (" #1", "1\n复制"),
        (" #1", "复制 1"),
        ("：", "复制"),
    ] {
        let file = format!("输入{label}\n{data}\n输出{label}\n{data}");
        assert_samples(&file, &[[data, data]]);
    }
}

#[test]
fn samples_are_known_by_how_the_file_starts() {
    let samples = [
        "Input:\nabc\nOutput:\n3\n",
        "Input: 1\nOutput: 2",
        "输入 #1\n1\n输出 #1\n2\n输入 #2\n3\n",
        "输入 #1\n输出 #1\n",
        "// mine\n输入输出样例\n\n输入 #1复制\n1\n输出 #1复制\n2",
        "Example 1: Input: 1\nOutput: 2",
        "// Input: 1\nNote: too slow\nInput: 2\nOutput: 3",
        "```\nInput:\n1\nOutput:\n2\n```",
    ];
    let data = [
        "",
        "Example 1:",
        "3\nz\noutput\nb\n",
        "4\nInput:\n1\nOutput:\n2\n",
        "Example 1:\n1\nOutput:\n2\n",
        "#S.#\nInput:\nOutput:\n",
        "Output:\n2\nInput:\n1\n",
        "Input: 1 Output: 2\n",
        "Input:\noutputs\nthe output:\nexpected\n",
        "inputs\nOutput:\n",
    ];
    for (top, newline) in iproduct!(["", "\u{feff}", "\n \n"], ["\n", "\r\n", "\r"]) {
        let saved = |file: &str| format!("{top}{file}").replace('\n', newline);
        for file in samples.map(saved) {
            assert!(holds_samples(&file), "{file:?}");
        }
        for file in data.map(saved) {
            assert!(!holds_samples(&file), "{file:?}");
        }
    }
}

#[test]
fn an_outputs_label_is_found_on_any_line() {
    let labels = [
        "输出 #2",
        "输出 #12复制",
        " 输出＃２ ",
        "Output #2",
        "OUTPUT #2",
        "Output # 2",
        "Output #2Copy",
        "### 输出 #2",
        "样例输出 #2",
        "输出样例#2：",
        "### 样例输出 #2",
        "**输出 #2**",
        "<strong>输出 #2</strong>",
        "### 输出",
        "### 样例输出 #",
        "【输出样例#2】",
        "【样例输出 2】",
        "样例 #2 输出",
        r"*输出 \#2*",
        "輸出 #2",
        "输出：",
        "### 样例输出",
        "输出 #hack1",
        "Sample Output #2",
        "Sample Output 2:",
        "Sample #2 Output",
        "output\noutput 5\noutput #2",
    ];
    let data = [
        "Output:",
        "输入 #2",
        "output #x",
        "output #ff0000",
        "output #00ff00",
        "output #x #2",
        "### 样例输入 #2",
        "**Output:** #2",
        "Output: #2",
        "# output 2",
        "outputs #2",
        "a 输出 #2",
        "a输出 输出",
        "输出a+b",
        "// 输出 #2",
        "output 5",
        "out #2",
        "Output",
        "Sample Output",
        "Sample Output #ff0000",
    ];
    for (newline, below) in iproduct!(["\n", "\r\n", "\r"], ["", "\n999\n"]) {
        let file = |line: &str| format!("1\n#.#\n{line}{below}").replace('\n', newline);
        for label in labels {
            let told = stray_output_label(&file(label)).expect(label).to_string();
            let (number, line) = (2 + label.lines().count(), label.lines().last().unwrap());
            let start = format!("line {number}, `{}`, was taken for", line.trim());
            assert!(told.starts_with(&start), "{told}");
        }
        for file in data.map(file) {
            assert!(stray_output_label(&file).is_none(), "{file:?}");
        }
    }
}

#[test]
fn slashes_above_an_inputs_label_are_comments_at_the_top_or_below_a_title() {
    let comments = [
        "// 输入 #1\n// *??\n// 输出 #1\n// *\n",
        "// 输入 #1\n//\n// *??\n//\n// 输出 #1\n//\n// *\n//\n",
        "// ======\n// mine\n// ======\n",
        "  //\n\n# mine\n//#.\n",
        "// 输入 #1\n// *??\n说明/提示\n#S.#\n略\n//\n",
    ];
    let samples = ["输入 #2\n7\n输出 #2\n8\n", "Input:\n7\nOutput:\n8\n"];
    for (comment, sample, newline) in iproduct!(comments, samples, ["\n", "\r\n"]) {
        for top in ["", "\u{feff}", "输入输出样例\n"] {
            let file = format!("{top}{comment}{sample}").replace('\n', newline);
            assert_samples(&file, &[["7", "8"]]);
            assert!(holds_samples(&file), "{file}");
        }
    }
    for (comment, sample) in iproduct!(&comments[..4], samples) {
        for title in ["Example 2:", "// mine", "# mine"] {
            let file = format!("{sample}{title}\n{comment}{sample}");
            assert_samples(&file, &[["7", "8"]; 2]);
        }
    }
}

#[test]
fn slashes_anywhere_else_are_rows() {
    assert_samples("Input:\n//\n\\/\nOutput:\n//\n", &[["//\n\\/", "//"]]);
    assert_samples("// mine\n//\n\\/\nOutput:\n//\n", &[["//\n\\/", "//"]]);
    for output in ["\\/\n//", "8\n// ======", "// a\n//", "8\n// a\n\\/\n//"] {
        let file = format!("输入 #1\n//\n输出 #1\n{output}\n").repeat(2);
        assert_samples(&file, &[["//", output]; 2]);
    }
    let unnumbered = "Input:\n7\nOutput:\n8\n// ====\n".repeat(2);
    assert_samples(&unnumbered, &[["7", "8\n// ===="]; 2]);
    let long = format!("8{}", "\n// a\n//".repeat(100_000));
    assert_samples(&format!("输入 #1\n7\n输出 #1\n{long}"), &[["7", &long]]);
    assert!(!holds_samples("//\n\\/\nInput:\n7\nOutput:\n8\n"));
}

#[test]
fn a_comment_above_opening_prose_may_start_with_a_hash() {
    for top in ["# old\nNote: x\n", "#old\n说明/提示\n#S.#\n# S .\n略\n"] {
        let file = format!("{top}Input:\n7\nOutput:\n9\n");
        assert!(holds_samples(&file), "{file}");
        assert_samples(&file, &[["7", "9"]]);
    }
}

#[test]
fn empty_lines_are_dropped_from_the_start_of_an_output() {
    assert_samples("输入 #1\n1\n输出 #1\n\n\n 2\n\n3", &[["1", " 2\n\n3"]]);
}

#[test]
fn the_upper_of_two_outputs_labels_is_named() {
    let told = stray_output_label("İ\nOUTPUT #2\n输出 #3")
        .unwrap()
        .to_string();
    assert!(told.starts_with("line 2, `OUTPUT #2`, "), "{told}");
}
