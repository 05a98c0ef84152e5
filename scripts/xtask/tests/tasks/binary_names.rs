//! Crates whose binaries have one name, which Cargo writes to one path.

use crate::sandbox::{Sandbox, assert_holds, assert_lacks, line_of};

/// A crate that prints `output`, where the answer is `right`.
fn add(sandbox: &Sandbox, name: &str, more: &str, output: &str) {
    let main = format!("fn main() {{ print!(\"{output}\") }}");
    sandbox.solution(name, "luogu", more, &main);
    sandbox.case(&format!("{name}/{name}-case"), "", "right");
}

fn named(binary: &str) -> String {
    format!("[[bin]]\nname = '{binary}'\npath = 'src/main.rs'")
}

#[test]
fn they_fail_together_and_are_judged_alone_or_pasted() {
    let sandbox = Sandbox::new();
    add(&sandbox, "p1", &named("main"), "right");
    add(&sandbox, "p2", &named("main"), "wrong");
    add(&sandbox, "p3", &named("solve"), "right");
    let told = [
        "FAIL p1         its binary `main` would overwrite that of p2: \
         give each binary its crate's name\n",
        "FAIL p2         its binary `main` would overwrite that of p1: ",
    ];
    for (task, totals) in [
        ("test p1 p2", "0 passed, 2 failed"),
        ("test", "1 passed, 2 failed"),
    ] {
        let report = sandbox.xtask(task, 1);
        assert_holds(&report, &told);
        assert_holds(&report, &[totals]);
        assert_lacks(&report, &["p1-case", "p2-case"]);
    }
    assert_holds(&sandbox.xtask("test p1 P1 p3", 0), &["2 passed"]);
    assert_eq!(line_of(&sandbox.xtask("test p2", 1), "p2-case")[0], "WA");
    assert_holds(&sandbox.xtask("test p1", 0), &["1 passed"]);

    let report = sandbox.xtask("test p1 p2 --pasted", 1);
    let verdicts = ["p1-case", "p2-case"].map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["AC", "WA"]);
    assert_holds(&sandbox.xtask("paste p2", 0), &["wrong"]);
}

#[test]
fn a_name_may_come_from_the_crate_the_manifest_or_a_file() {
    let sandbox = Sandbox::new();
    add(&sandbox, "a", "", "right");
    add(&sandbox, "p1", &named("a"), "wrong");
    add(&sandbox, "p2", "", "wrong");
    let main = "crates/p2/src/main.rs";
    sandbox.write("crates/p2/src/bin/a.rs", sandbox.read(main));
    std::fs::remove_file(sandbox.path(main)).unwrap();
    let told = ["of p1, p2:", "of a, p2:", "of a, p1:", "0 passed, 3 failed"];
    assert_holds(&sandbox.xtask("test", 1), &told);
}
