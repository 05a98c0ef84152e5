//! The five shipped solutions, and their pastes, on the shipped cases. Both are copied by name, so
//! that nothing a user adds to the workspace takes part.

use crate::sandbox::{Sandbox, assert_lacks, peak_mib};
use assert_cmd::Command;

const SHIPPED: [&str; 5] = ["lc130", "lc130-bits", "lc529-bfs", "lc529-dfs", "p2670"];

fn shipped() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in SHIPPED {
        sandbox.copy(&format!("crates/{name}"));
    }
    for case in include_str!("shipped-cases.txt").lines() {
        sandbox.copy(&format!("testcases/{case}.in"));
        sandbox.copy(&format!("testcases/{case}.out"));
    }
    sandbox
}

#[test]
fn every_binary_passes_its_cases_by_any_name_that_a_shell_completes() {
    let sandbox = shipped();
    assert!(
        sandbox
            .xtask("test", 0)
            .ends_with("\n88 passed, 0 failed\n")
    );
    for (words, crates) in [
        ("crates/lc130/ --only sample-1.in", &["lc130"][..]),
        ("lc130 --only testcases/lc130/sample-1.in", &["lc130"]),
        ("crates/p2670/src/main.rs --only sample-1", &["p2670"]),
        ("lc529 --only sample-1", &["lc529-bfs", "lc529-dfs"]),
        ("testcases/lc130/ --only sample-1", &["lc130", "lc130-bits"]),
    ] {
        let report = sandbox.xtask(&format!("test {words}"), 0);
        let verdicts = report.lines().filter_map(|line| line.strip_prefix("AC "));
        let judged = verdicts.flat_map(|line| line.split_whitespace().next());
        assert_eq!(Vec::from_iter(judged), crates);
    }
    assert!(
        sandbox
            .refusal("paste lc529")
            .contains("lc529-bfs and lc529-dfs")
    );
}

#[test]
fn the_judges_main_passes_with_the_real_proconio_and_itertools() {
    let sandbox = shipped();
    let script = r#"fn main() { println!("cargo::rustc-cfg=pasted") }"#;
    sandbox.write("crates/p2670/build.rs", script);
    // It would stop the build if the local `main` were the one in use.
    sandbox.write("crates/p2670/src/local.rs", "compile_error!(\"local\");");
    assert!(
        sandbox
            .xtask("test p2670", 0)
            .ends_with("\n16 passed, 0 failed\n")
    );
}

#[test]
fn every_paste_passes_its_cases_and_is_not_charged_for_earlier_pastes() {
    let report = shipped().xtask("test --pasted", 0);
    assert!(report.ends_with("\n88 passed, 0 failed\n"));
    let [first, last] = ["1x1-open", "1x1-mine"].map(|case| peak_mib(&report, case));
    assert!(last < first + 3.0, "{report}");
}

#[test]
fn pastes_are_tidy_and_compile_without_a_crate_or_a_warning() {
    let sandbox = shipped();
    for name in SHIPPED {
        let output = sandbox.command(&format!("paste crates/{name}/")).output();
        let paste = String::from_utf8(output.unwrap().stdout).unwrap();
        assert!(paste.starts_with("// L"), "{paste}");
        assert_lacks(
            &paste,
            &[
                "local::",
                "fn flood_depth_first",
                "cfg",
                "tests",
                "judgeio",
                "Chars",
                "fn position",
                "/// ```",
                "allow",
                "Usage",
                "crates/",
                "//!",
            ],
        );
        if name.starts_with("lc") {
            assert_lacks(
                &paste,
                &[
                    "fn main",
                    "struct Solution",
                    "crate::",
                    "proconio",
                    "itertools",
                    "io::",
                ],
            );
        }
        let folder = tempfile::tempdir().unwrap();
        let mut rustc = Command::new(std::env::var("JUDGE_RUSTC").unwrap_or("rustc".into()));
        rustc
            .args(["-", "--edition=2024", "--emit=metadata", "--out-dir"])
            .arg(folder.path());
        match name.starts_with("lc") {
            true => rustc
                .arg("--crate-type=lib")
                .write_stdin(format!("pub struct Solution;{paste}")),
            false => rustc.write_stdin(&*paste),
        };
        rustc.assert().success().stderr("");
        let mut rustfmt = Command::new("rustfmt");
        rustfmt
            .arg("--edition=2024")
            .write_stdin(&*paste)
            .assert()
            .stdout(paste);
    }
}
