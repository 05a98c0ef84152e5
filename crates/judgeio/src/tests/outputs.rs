//! What the runner reads: a statement's outputs, and answers as values.

use crate::runner::{Form, examples, values};
use itertools::Itertools;

fn outputs(file: &str) -> Option<Vec<String>> {
    let examples = examples(file, Form::Values)
        .ok()
        .filter(|all| !all.is_empty())?;
    Some(examples.into_iter().map(|it| it.output).collect())
}

fn compact(answers: &str) -> Option<String> {
    Some(values(answers)?.iter().join(" "))
}

#[test]
fn each_example_gives_its_output() {
    for file in [
        "Example 1:\n\nInput: s = \"Output: 9\", k = 2\nOutput: [1,\n 2]\nExplanation: it's so.\n\
         Example 2:\nInput: input = 'a', k = 0 Output: 3\n\nConstraints:\n1 <= k <= 104",
        "示例 1：\r\n输入：n = 1\r\n输出：[1,\r\n2]\r\n示例 2：\r\n输入：n = 2\r\n输出：3\r\n提示：\r\n略",
        "```\n// first\n1, 2\nOutput:\n\n[1,\n2]\n# second\n7\nOutput: 3\n```",
    ] {
        assert_eq!(outputs(file).expect(file), ["[1,\n2]", "3"]);
    }
    let plain = "2 2\nEE\nEM\n0 0\nOutput:\n  1E\n  EM";
    assert_eq!(outputs(plain).unwrap(), ["1E\nEM"]);
}

#[test]
fn an_input_may_have_a_form_that_only_the_crates_own_main_knows() {
    for input in ["push 1\npop", "2\npush 1\npop"] {
        let file = format!("Input:\n{input}\nOutput: 1");
        assert_eq!(outputs(&file).expect(input), ["1"]);
    }
}

#[test]
fn one_example_without_its_output_leaves_none() {
    for file in [
        "",
        "5",
        "Input: 5\nOutput:",
        "Input: 5\nInput: 7\nOutput: 7",
        "Input: 5\nExplanation: none.\nInput: 7\nOutput: 7",
        "Input: 5\nOutput: 5\nInput: 7",
        "Input: 5\nOutput: 5\nConstraints:\nfew\nInput: 7",
        "Input: 5\nOutput: 5\nExample 2:",
    ] {
        assert_eq!(outputs(file), None, "{file}");
        let found = examples(file, Form::Text).unwrap_or_default();
        assert!(found.is_empty(), "{file}");
    }
    assert_eq!(outputs("Input: 5\nOutput: 5\n7"), None);
}

#[test]
fn examples_of_text_keep_their_indentation_and_their_walls() {
    let file = "输入 #1\r\n#S#\r\n#.#\r\n\r\n输出 #1\r\n\r\n  *\r\n#E#\r\n\
                输入 #2\n1 2\n输出 #2\n3\n说明/提示\n略";
    let examples = examples(file, Form::Text).unwrap();
    let pairs = Vec::from_iter(examples.iter().map(|it| [&*it.input, &*it.output]));
    assert_eq!(pairs, [["#S#\n#.#\n", "  *\n#E#"], ["1 2\n", "3"]]);
}

#[test]
fn answers_are_read_however_a_statement_spells_them() {
    let loose = "[[1, 2],\n [3]]\u{200b}\n['X', “é”]\nTrue\n－0.50\n9007199254740993\n[1,null]";
    let clean = "[[1,2],[3]] [\"X\",\"é\"] true -0.50 9007199254740993 [1,null]";
    assert_eq!(compact(loose).unwrap(), clean);
    for text in ["", "XOX", "1E2", "1 2", "[1", "NaN", &"[".repeat(1 << 20)] {
        assert_eq!(compact(text), None);
    }
}

/// A split that read the rest of the line again at each cell would take many minutes here.
#[test]
fn a_long_row_of_comment_marks_or_escaped_quotes_is_split() {
    for (cell, end) in [
        ("#.#.", ""),
        ("# . ", ""),
        ("//", ""),
        (r#"a\""#, ""),
        (r#"a\""#, r"\q"),
        (r#"a\"\'\“"#, ""),
    ] {
        let input = format!("Input: s = \"{}{end}", cell.repeat(200_000));
        assert_eq!(outputs(&input), None);
        assert_eq!(outputs(&format!("{input}\nOutput: 7")).unwrap(), ["7"]);
    }
}

#[test]
fn a_sound_string_after_a_broken_one_still_hides_a_heading() {
    for input in [r#""a 'Output: 1'"#, r#""a\q "Output: 1""#] {
        let file = format!("Input: {input}\nOutput: 7");
        assert_eq!(outputs(&file).unwrap(), ["7"], "{file}");
    }
}
