//! The five shipped solutions, and their pastes, on the shipped cases. Both are copied by name, so
//! that nothing a user adds to the workspace takes part.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_lacks, assert_no_warning, peak_mib};
use assert_cmd::Command;

const SHIPPED: [&str; 5] = ["lc130", "lc130-bits", "lc529-bfs", "lc529-dfs", "p2670"];

/// These break a judge's constraints, or are boards that no game reaches. They cannot be stored
/// cases, since a solution that is right on the judge may fail them.
#[rustfmt::skip]
const NEVER_SENT: [(&str, &str, &str); 7] = [
    ("lc130/empty-board", "[]\n", "[]\n"),
    ("lc529/click-on-revealed", "3 3\nEEE\nEBE\nEEE\n1 1\n", "EEE\nEBE\nEEE\n"),
    ("lc529/exploded-mine-counts", "3 4\nXEEE\nEEEE\nEEEE\n2 3\n", "X1BB\n11BB\nBBBB\n"),
    ("lc529/revealed-wall", "3 5\nEEBEE\nEEBEE\nEEBEE\n1 0\n", "BBBEE\nBBBEE\nBBBEE\n"),
    ("p2670/dot-for-no-mine", "3 3\n*.?\n...\n?*.\n", "*10\n221\n1*1\n"),
    ("p2670/final-ctrl-z", "2 3\n*??\n??*\x1a", "*21\n12*\n"),
    ("p2670/trailing-blanks", "3 3 \r\n?*? \r\n??? \r\n**? \r\n", "1*1\n332\n**1\n"),
];

pub fn shipped() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in SHIPPED {
        sandbox.copy(&format!("crates/{name}"));
    }
    for case in include_str!("shipped-cases.txt").lines() {
        sandbox.copy(&format!("testcases/{case}.in"));
        sandbox.copy(&format!("testcases/{case}.out"));
    }
    for (case, input, answer) in NEVER_SENT {
        sandbox.case(&format!("outside/{case}"), input, answer);
    }
    sandbox
}

#[test]
fn every_binary_passes_its_cases_by_any_name_that_a_shell_completes() {
    let sandbox = shipped();
    assert!(
        sandbox
            .xtask("test", 0)
            .ends_with("\n82 passed, 0 failed\n")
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

    sandbox.set("lc529-dfs", "typo = 1");
    let report = sandbox.xtask("test lc529 --only sample-1", 1);
    assert!(report.ends_with("failed lc529-dfs: (FAIL)\n1 passed, 1 failed\n"));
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
            .ends_with("\n14 passed, 0 failed\n")
    );
    let report = sandbox.xtask("test p2670 --cases testcases/outside", 0);
    assert!(report.ends_with("\n3 passed, 0 failed\n"), "{report}");
}

#[test]
fn every_paste_is_tidy_passes_its_cases_and_is_not_charged_for_earlier_pastes() {
    let sandbox = shipped();
    let report = sandbox.xtask("test --pasted", 0);
    assert!(report.ends_with("\n82 passed, 0 failed\n"));
    let [first, last] = ["1x1-open", "1x1-mine"].map(|case| peak_mib(&report, case));
    assert!(last < first + 3.0, "{report}");

    for name in SHIPPED {
        assert_tidy(name, sandbox.judged_paste(name));
    }
    let printed = sandbox.xtask("paste crates/lc130/", 0);
    assert_eq!(printed, sandbox.judged_paste("lc130"));
}

#[test]
fn every_binary_and_paste_handles_inputs_that_no_judge_sends() {
    let sandbox = shipped();
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(&format!("{task} --cases testcases/outside"), 0);
        assert!(report.ends_with("\n11 passed, 0 failed\n"), "{report}");
    }
}

/// It holds nothing local, is formatted, and compiles without a crate or a warning.
fn assert_tidy(name: &str, paste: String) {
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
            "# Panics",
            "a paste",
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
    match name.starts_with("lc") {
        true => assert_no_warning(&format!("pub struct Solution;{paste}"), "lib"),
        false => assert_no_warning(&paste, "bin"),
    }
    let mut rustfmt = Command::new("rustfmt");
    rustfmt
        .arg("--edition=2024")
        .write_stdin(&*paste)
        .assert()
        .stdout(paste);
}
