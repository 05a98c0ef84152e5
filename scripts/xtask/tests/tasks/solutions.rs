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
fn pastes_are_short_tidy_and_need_no_crate() {
    for (name, most_lines) in [
        ("lc130", 150),
        ("lc529-bfs", 150),
        ("lc529-dfs", 150),
        ("p2670", 200),
    ] {
        let paste = xtask(&["paste", name]);
        assert!(
            paste.starts_with("// L") && paste.lines().count() <= most_lines,
            "{paste}"
        );
        assert_lacks(
            &paste,
            &[
                "itertools",
                "cfg",
                "tests",
                "mod grid ",
                "```",
                "allow",
                "Usage",
                "crates/",
                "//!",
            ],
        );
        if name.starts_with("lc") {
            assert_lacks(
                &paste,
                &["fn main", "struct Solution", "crate::", "proconio", "io::"],
            );
        }
        let mut rustfmt = Command::new("rustfmt");
        rustfmt
            .arg("--edition=2024")
            .write_stdin(&*paste)
            .assert()
            .stdout(paste);
    }
}
