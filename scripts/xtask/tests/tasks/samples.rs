//! The verdict on Luogu's samples, before and after the report's advice is followed.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, line_of};
use std::fs;

/// A Luogu crate `first` that prints its input's first word.
fn with_first_word() -> Sandbox {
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
