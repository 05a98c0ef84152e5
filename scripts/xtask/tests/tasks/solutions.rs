//! The real solutions, and their pastes, on the stored cases.

use crate::sandbox::{XTASK, assert_lacks, peak_mib, text};
use assert_cmd::Command;

fn xtask(arguments: &[&str]) -> String {
    let output = Command::new(XTASK)
        .args(arguments)
        .current_dir(std::env::temp_dir())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}{}",
        text(&output.stdout),
        text(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_binary_passes_its_cases() {
    assert!(xtask(&["test"]).ends_with(" passed, 0 failed\n"));
}

#[test]
fn every_paste_passes_its_cases_and_is_not_charged_for_earlier_pastes() {
    let report = xtask(&["test", "--pasted"]);
    assert!(report.ends_with(" passed, 0 failed\n"));
    let [first, last] = ["1x1-open", "1x1-mine"].map(|case| peak_mib(&report, case));
    assert!(last < first + 3.0, "{report}");
}

#[test]
fn pastes_are_tidy_and_compile_without_a_crate_or_a_warning() {
    for name in ["lc130", "lc130-bits", "lc529-bfs", "lc529-dfs", "p2670"] {
        let paste = xtask(&["paste", name]);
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
