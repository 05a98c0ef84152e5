//! LeetCode problems, judged straight from their statements' examples.

use crate::sandbox::{Sandbox, assert_holds, assert_lacks, line_of};

const DEPENDENCIES: &str = "gridutil.workspace = true\njudgeio.workspace = true";

#[test]
fn copied_examples_are_a_case_only_if_each_has_its_output() {
    let sandbox = Sandbox::new();
    let main = r#"struct Solution;
        impl Solution { fn pick(k: usize) -> i32 { println!("k is {k}"); [7, 8][k] } }
        fn main() { judgeio::leetcode::call(Solution::pick) }"#;
    sandbox.solution("pick", "leetcode", DEPENDENCIES, main);
    let first = "Example 1:\nInput: k = 0\nOutput: 7\nExplanation: The first.\n";
    let cases = [
        (
            "AC",
            "english",
            "Example 2:\nInput: k = 1\nOutput: 8\n\nConstraints:\n0 <= k",
        ),
        (
            "AC",
            "chinese",
            "示例 2：\n输入：k = 1\n输出：8\u{200b}\n提示：\n0 <= k",
        ),
        ("AC", "answer-file-wins", "Input: k = 1\nOutput: 9"),
        ("WA", "wrong", "Input: k = 1\nOutput: 9"),
        ("FAIL", "half", "Example 2:\nInput: k = 1"),
        (
            "RE",
            "third",
            "Input: k = 1\nOutput: 8\nInput: k = 5\nOutput: 9",
        ),
    ];
    for (_, name, more) in cases {
        sandbox.write(
            format!("testcases/pick/{name}.in"),
            format!("{first}{more}"),
        );
    }
    sandbox.write("testcases/pick/answer-file-wins.out", "7\n8\n");
    let report = sandbox.xtask("test", 1);
    for (verdict, name, _) in cases {
        assert_eq!(line_of(&report, name)[0], verdict, "{report}");
    }
    let details = [
        "example 2: first difference",
        "panicked in case 3",
        "printed:\n       k is 0\n",
        "k is 5",
    ];
    assert_holds(&report, &details);

    let mut plain = assert_cmd::Command::new(sandbox.target.join("release/pick"));
    plain
        .write_stdin("0\n1")
        .assert()
        .stdout("k is 0\nk is 1\n7\n8\n");
}

#[test]
fn a_grid_of_numbers_is_answered_in_any_order() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        "oceans",
        "leetcode",
        DEPENDENCIES,
        include_str!("programs/oceans.rs"),
    );
    sandbox.set("oceans", "any-order = 1");
    let example = "Input: heights = [[1,2,3],[8,9,4],[7,6,5]]\n\
                   Output: [[2,2],[2,1],[2,0],[1,2],[1,1],[1,0],[0,2]]";
    sandbox.write("testcases/oceans/spiral.in", example);
    assert_holds(&sandbox.xtask("test --pasted", 0), &["1 passed"]);
}

#[test]
fn lists_and_trees_are_the_judges_own_in_a_paste() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        "spine",
        "leetcode",
        DEPENDENCIES,
        include_str!("programs/spine.rs"),
    );
    let examples =
        "Input: root = [1,2,3,null,null,4,5]\nOutput: [5,3,1]\nInput: root = []\nOutput: []";
    sandbox.write("testcases/spine/examples.in", examples);
    for task in ["test", "test --pasted"] {
        assert_holds(&sandbox.xtask(task, 0), &["1 passed"]);
    }
    let paste = sandbox.judged_paste("spine");
    assert_holds(
        &paste,
        &["use std::rc::Rc;", "use super::ListNode as Link;"],
    );
    assert_lacks(&paste, &["judgeio", "struct", "use self::TreeNode"]);
}
