//! LeetCode problems, judged straight from their statements' examples.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of};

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
fn a_wrong_two_sum_is_caught_by_the_panel_below_its_examples() {
    let (sandbox, right) = (Sandbox::new(), include_str!("programs/two_sum.rs"));
    let neighbours_only = right.replace("tuple_combinations()", "tuple_windows()");
    let wrong = neighbours_only.replace("unwrap()", "unwrap_or((0, 0))");
    let dependencies = "itertools.workspace = true\njudgeio.workspace = true";
    sandbox.solution("sum", "leetcode", dependencies, &wrong);
    let examples = "Example 1:\nInput: nums = [2,7,11,15], target = 9\nOutput: [0,1]\n\
                    Example 2:\nInput: nums = [3,3], target = 6\nOutput: [0,1]\nConstraints:\n2 <= n\n";
    let file = "testcases/sum/examples.in";
    sandbox.write(file, examples);
    assert_holds(&sandbox.xtask("test", 0), &["MiB  2 examples\n"]);

    let case = "nums =\n[3,2,3]\ntarget =\n6\n\nUse Testcase\nOutput\n[0,0]\nExpected\n[0,2]\n";
    sandbox.write(file, format!("{examples}Input\n{case}"));
    assert_holds(&sandbox.xtask("test", 1), &["WA ", "example 3: first"]);
    sandbox.write("crates/sum/src/main.rs", right);
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["MiB  3 examples\n"]);
    }

    sandbox.write(file, format!("{examples}{case}"));
    let report = sandbox.xtask("test", 1);
    assert_eq!(line_of(&report, "examples")[0], "FAIL");
    assert_holds(&report, &["examples.in: line 14, ", "put `Input:` above"]);
    assert_lacks(&report, &[" ms ", "stdout", "rerun:"]);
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
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["1 passed"]);
    }
    let paste = sandbox.judged_paste("spine");
    assert_holds(
        &paste,
        &["use std::rc::Rc;", "use super::ListNode as Link;"],
    );
    assert_lacks(&paste, &["judgeio", "struct", "use self::TreeNode"]);
}

#[test]
fn the_manuals_two_recipes_work() {
    let (sandbox, manual) = (
        Sandbox::new(),
        include_str!("../../../../testcases/README.md"),
    );
    let blocks = manual.split("```").filter_map(|it| it.strip_prefix("rust"));
    let [by_value, kept_part] = Vec::from_iter(blocks).try_into().unwrap();

    let ancestor = include_str!("programs/ancestor.rs").to_string() + by_value;
    sandbox.solution("ancestor", "leetcode", DEPENDENCIES, &ancestor);
    let root = "Input: root = [3,5,1,6,2,0,8,null,null,7,4]";
    let examples = format!("{root}, p = 5, q = 1\nOutput: 3\n{root}, p = 5, q = 4\nOutput: 5");
    sandbox.write("testcases/ancestor/examples.in", examples);

    let dedup = "struct Solution;
        impl Solution {
            pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
                let len = nums.len();
                nums.dedup();
                let kept = nums.len();
                nums.resize(len, -1);
                kept as i32
            }
        }";
    sandbox.solution(
        "dedup",
        "leetcode",
        DEPENDENCIES,
        &(dedup.to_string() + kept_part),
    );
    sandbox.write(
        "testcases/dedup/examples.in",
        "Input: nums = [1,1,2]\nOutput: [1,2]",
    );
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["2 passed"]);
    }
    assert_lacks(&sandbox.judged_paste("ancestor"), &["fn find", "judgeio"]);
}

#[test]
fn a_node_type_of_ones_own_is_told_the_import_first() {
    let sandbox = Sandbox::new();
    let main = "struct TreeNode; fn main() { judgeio::leetcode::call(|_: Option<TreeNode>| 0) }";
    sandbox.solution("own", "leetcode", DEPENDENCIES, main);
    let report = sandbox.xtask("test", 1);
    let first_note = report.lines().find(|line| line.contains("note: "));
    assert_holds(first_note.unwrap(), &["use judgeio::leetcode::TreeNode;"]);
}

#[test]
fn a_case_in_prose_fails_with_or_without_an_answer_file() {
    let sandbox = Sandbox::new();
    let main = "fn main() { judgeio::leetcode::call(|nums: Vec<i32>, k: i32| nums[0] * k) }";
    sandbox.solution("scale", "leetcode", DEPENDENCIES, main);
    let file = "Input: nums = [2], k = 3\nOutput: 6\nConstraints:\n1 <= k\n[4,5]\n1\n10";
    sandbox.write("testcases/scale/alone.in", file);
    sandbox.case("scale/answered", file, "6");
    let report = sandbox.xtask("test", 1);
    for case in ["alone", "answered"] {
        assert_eq!(line_of(&report, case)[0], "FAIL");
        assert_holds(
            &report,
            &[&format!("{case}.in: line 5, `[4,5]`, looks like a case")],
        );
    }
}

#[test]
fn a_method_that_prints_the_answer_and_exits_has_returned_nothing() {
    let sandbox = Sandbox::new();
    let main = r#"struct Solution;
        impl Solution { fn double(n: i32) -> i32 { println!("{}", 2 * n); std::process::exit(0) } }
        fn main() { judgeio::leetcode::call(Solution::double) }"#;
    sandbox.solution("quit", "leetcode", DEPENDENCIES, main);
    sandbox.case("quit/pair", "2", "4");
    sandbox.write("testcases/quit/example.in", "Input: n = 2\nOutput: 4");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(
            ["pair", "example"].map(|case| line_of(&report, case)[0]),
            ["RE"; 2]
        );
        assert_holds(
            &report,
            &["exited before the method returned", "printed:\n       4\n"],
        );
    }
}

#[test]
fn comments_after_the_last_case_fail_no_right_method() {
    let sandbox = Sandbox::new();
    for (name, method) in [
        ("twice", "n: i32| 2 * n"),
        ("maze", "rows: Vec<Vec<char>>| rows"),
    ] {
        let main = format!("fn main() {{ judgeio::leetcode::call(|{method}) }}");
        sandbox.solution(name, "leetcode", DEPENDENCIES, &main);
    }
    for (name, ending) in [
        ("done", "// done\n"),
        ("last-out", "\n// Input: n = 2\n// Output: 5\n"),
        ("cut-short", "Example 2:\n"),
    ] {
        let file = format!("Input: n = 1\nOutput: 2\n{ending}");
        sandbox.write(format!("testcases/twice/{name}.in"), file);
    }
    sandbox.case("twice/bare", "1\n2\n// 3\n", "2\n4\n");
    sandbox.case("maze/row", "1 3\n. . .\n# S .\n", "...\n");
    let report = sandbox.xtask("test", 1);
    let cases = ["done", "last-out", "bare", "cut-short", "row"];
    let verdicts = cases.map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["AC", "AC", "AC", "FAIL", "RE"]);
    assert_eq!(report.matches("MiB  1 example\n").count(), 2, "{report}");
}
