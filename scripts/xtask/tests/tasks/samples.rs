//! The verdict on Luogu's samples, before and after the report's advice is followed.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of};
use std::fs;

const RELABEL: [&str; 3] = ["`输入 #1`", "`输出 #1`", "in place of any other labels"];

/// A Luogu crate `first` that prints its input's first word.
pub fn with_first_word() -> Sandbox {
    let sandbox = Sandbox::new();
    let main = r#"fn main() { proconio::input!(word: String); println!("{word}") }"#;
    sandbox.solution("first", "luogu", "proconio.workspace = true", main);
    sandbox
}

fn park_answer(sandbox: &Sandbox, case: &str) {
    let folder = sandbox.path("testcases/first");
    let answer = format!("{case}.out");
    fs::create_dir_all(folder.join(".parked")).unwrap();
    fs::rename(folder.join(&answer), folder.join(".parked").join(&answer)).unwrap();
}

/// A sample whose input is `7`.
fn sample([input_label, output_label]: [&str; 2], answer: &str) -> String {
    format!("{input_label}\n7\n{output_label}\n{answer}\n")
}

/// Below `above`, a sample under the advised labels is run on its input alone, and is judged.
#[track_caller]
fn assert_judged_once_relabelled(sandbox: &Sandbox, above: &str) {
    for (answer, verdict) in [("7", "AC"), ("9", "WA")] {
        let file = above.to_string() + &sample(["输入 #1", "输出 #1"], answer);
        sandbox.write("testcases/first/mine.in", file);
        let report = sandbox.xtask("test", (verdict != "AC").into());
        assert_eq!(line_of(&report, "mine")[0], verdict);
    }
}

#[test]
fn the_first_sample_can_be_commented_out() {
    let sandbox = with_first_word();
    let sample = "输入 #2\n7\n输出 #2\n7\n";
    let files = [
        (
            "off",
            format!("// 输入 #1\n// *??\n// 输出 #1\n// *\n{sample}"),
        ),
        ("header", format!("// ======\n// mine\n// ======\n{sample}")),
        ("maze", "Input:\n//\n\\/\nOutput:\n//\n".into()),
    ];
    for (name, file) in &files {
        sandbox.write(format!("testcases/first/{name}.in"), file);
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 0);
        for (name, _) in &files {
            assert_eq!(line_of(&report, name)[7..], ["1", "example"]);
        }
    }
}

#[test]
fn comments_hide_no_samples_beside_an_answer_file() {
    let sandbox = with_first_word();
    let wrong = "Input:\n7\nOutput:\n9\n";
    sandbox.case("first/slashes", &format!("// Input:\n// *\n{wrong}"), "//");
    sandbox.case("first/hash", &format!("# old\nNote: x\n{wrong}"), "#");
    for name in ["slashes", "hash"] {
        let task = format!("test --only {name}");
        let report = sandbox.xtask(&task, 1);
        assert_eq!(line_of(&report, name)[0], "FAIL");
        assert_holds(&report, &["park the answer file"]);

        park_answer(&sandbox, name);
        let report = sandbox.xtask(&task, 1);
        assert_eq!(line_of(&report, name)[0], "WA");
        assert_holds(&report, &["expected: 9\n     actual:   7\n"]);
    }
}

#[test]
fn a_sample_below_an_input_is_quoted_then_moved_and_relabelled() {
    let sandbox = with_first_word();
    for labels in [
        ["【样例输入 2】", "【样例输出 2】"],
        ["Sample Input 2", "Sample Output 2"],
    ] {
        sandbox.case("first/a", &format!("1\n{}", sample(labels, "7")), "1\n");
        let report = sandbox.xtask("test --only a", 1);
        let quoted = format!("line 4, `{}`, was taken for an output's label", labels[1]);
        assert_holds(&report, &[&quoted, "to a file of its own"]);
        assert_holds(&report, &RELABEL);

        sandbox.case("first/a", "1\n", "1\n");
        assert_judged_once_relabelled(&sandbox, "");
    }
}

#[test]
fn a_sample_under_other_labels_is_relabelled() {
    let sandbox = with_first_word();
    let hints = "输入 #1\n1\n输出 #1\n1\n说明/提示\n略\n";
    for (above, labels, complaint) in [
        (
            "",
            ["【样例输入 2】", "【样例输出 2】"],
            "is not understood",
        ),
        (
            "",
            ["Sample Input 2", "Sample Output 2"],
            "is not understood",
        ),
        (hints, ["in:", "out:"], "looks like a case"),
        (hints, ["in:", "Output:"], "is inside prose"),
    ] {
        let file = above.to_string() + &sample(labels, "7");
        sandbox.write("testcases/first/mine.in", file);
        let report = sandbox.xtask("test", 1);
        assert_holds(&report, &["FAIL", complaint]);
        assert_holds(&report, &RELABEL);
        assert_judged_once_relabelled(&sandbox, above);
    }
}

#[test]
fn data_that_looks_like_a_label_goes_under_numbered_labels() {
    let sandbox = with_first_word();
    let (input, answer) = ("输出 1 2 3\n输出：\n", "输出\n");
    sandbox.case("first/a", input, answer);
    let told = [
        "line 1, `输出 1 2 3`, was taken for an output's label",
        "if that line is data, see testcases/README.md#two-answers-to-one-case",
    ];
    assert_holds(&sandbox.xtask("test", 1), &told);

    let wrapped = format!("输入 #1\n{input}输出 #1\n{answer}");
    sandbox.write("testcases/first/a.in", wrapped);
    park_answer(&sandbox, "a");
    assert_eq!(line_of(&sandbox.xtask("test", 0), "a")[0], "AC");
}

#[test]
fn an_output_under_another_label_is_relabelled() {
    let sandbox = with_first_word();
    let counts_dots = r#"fn main() {
        let input = std::io::read_to_string(std::io::stdin()).unwrap();
        println!("{}", input.matches('.').count());
    }"#;
    sandbox.write("crates/first/src/main.rs", counts_dots);
    for (answer, verdict) in [("3", "AC"), ("2", "WA")] {
        let file = format!("输入 #1\n2 3\n# S .\n. . #\n样例输出 #1\n{answer}\n");
        sandbox.write("testcases/first/a.in", &file);
        let report = sandbox.xtask("test", 1);
        assert_holds(&report, &["FAIL", "has no output"]);
        assert_holds(&report, &RELABEL);
        assert_lacks(&report, &["`Output:`", "comment"]);

        let relabelled = file.replace("样例输出 #1", "输出 #1");
        sandbox.write("testcases/first/a.in", relabelled);
        let report = sandbox.xtask("test", (verdict != "AC").into());
        assert_eq!(line_of(&report, "a")[0], verdict);
    }
}
