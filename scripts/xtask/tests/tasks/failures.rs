//! What is printed under a failed verdict.

use crate::runner::with_actor;
use crate::sandbox::{assert_holds, assert_lacks};

#[test]
fn three_failures_are_explained_and_all_are_listed_last() {
    let sandbox = with_actor();
    let main = sandbox.read("crates/actor/src/main.rs");
    sandbox.write("crates/actor/src/main.rs", main + "fn forgotten() {}\n");
    for (name, input) in [
        ("a-cell", "say ab\ncX\n"),
        ("b-product", "square 100000"),
        ("c-sum", "sum 2000000000"),
        ("d-panic", "panic out of cheese"),
        ("e-deep", "recurse "),
        ("right", "say ab\ncd\n"),
    ] {
        sandbox.case(&format!("actor/{name}"), input, "ab\ncd\n");
    }
    let report = sandbox.xtask("test", 1);
    assert_holds(
        &report,
        &[
            "row 2, column 2",
            "c [X]",
            "input:\n       say ab\n       cX\n",
            "overflow: attempt to multiply with overflow at crates/actor/src/main.rs:12:",
            "overflow: attempt to add with overflow at crates/actor/src/main.rs:13:",
            "it may be unrelated",
            "--only NAME shows",
        ],
    );
    if cfg!(unix) {
        let reruns = [
            "rerun: cargo run --release -p actor < testcases/actor/a-cell.in",
            "rerun: cargo run --release -p actor < testcases/actor/b-product.in",
        ];
        assert_holds(&report, &reruns);
    }
    let counts =
        ["rerun:", "overflow:", "`forgotten` is never used"].map(|it| report.matches(it).count());
    assert_eq!(counts, [3, 2, 1], "{report}");
    let ending = "\nfailed actor: a-cell, b-product, c-sum, d-panic, e-deep\n1 passed, 5 failed\n";
    assert!(report.ends_with(ending), "{report}");
    assert_lacks(&report, &["out of cheese"]);

    let report = sandbox.xtask("test --only d-panic", 1);
    assert_holds(&report, &["out of cheese"]);
    assert_lacks(&report, &["overflow:", "stack_size"]);
    let report = sandbox.xtask("test --only e-deep", 1);
    let (likelier, _) = report.split_once("stack_size").expect(&report);
    assert_holds(likelier, &["a missing base case or visited mark"]);
    assert_lacks(&sandbox.xtask("test --only right", 0), &["warning"]);
}
