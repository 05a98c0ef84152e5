use crate::sandbox::{Sandbox, assert_holds, assert_lacks};

#[test]
fn two_new_problems_go_from_template_to_paste() {
    let sandbox = Sandbox::new();
    let manifest = sandbox.read("Cargo.toml");
    assert_holds(
        &sandbox.xtask("new p1046 --judge luogu", 0),
        &["crates/p1046/src/main.rs", "scripts/test.sh p1046"],
    );
    sandbox.xtask("new lc200 --judge leetcode", 0);
    assert_eq!(sandbox.read("Cargo.toml"), manifest);
    assert_holds(
        &sandbox.read("Cargo.lock"),
        &["name = \"p1046\"", "name = \"lc200\""],
    );
    for task in ["test", "test --pasted"] {
        let faults = [
            "no cases in testcases/p1046",
            "no cases in testcases/lc200",
            "0 passed, 2 failed",
        ];
        assert_holds(&sandbox.xtask(task, 1), &faults);
    }

    sandbox.write(
        "crates/p1046/src/main.rs",
        include_str!("programs/apples.rs"),
    );
    sandbox.case(
        "p1046/sample-1",
        "100 200 150 140 129 134 167 198 200 111\n110\n",
        "5\n",
    );
    sandbox.write(
        "crates/lc200/src/main.rs",
        include_str!("programs/islands.rs"),
    );
    sandbox.case(
        "lc200/sample-2",
        r#"Input: grid = ["11000","11000","00100","00011"]"#,
        "3\n",
    );
    sandbox.case("lc200/plain", "2 3\n101\n010\n", "3\n");
    for task in ["test", "test --pasted"] {
        assert_holds(&sandbox.xtask(task, 0), &["3 passed, 0 failed"]);
    }
    assert_lacks(
        &sandbox.xtask("paste p1046", 0),
        &["gridutil", "marker", "@tuple"],
    );
    let paste = sandbox.xtask("paste lc200", 0);
    assert_holds(&paste, &["use itertools::iproduct;", "fn neighbours4"]);
    assert_lacks(&paste, &["neighbours8", "leetcode::", "fn main"]);
}

#[test]
fn a_taken_or_invalid_name_is_refused_and_nothing_is_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("testcases/p-1/early.in", "saved before the crate");
    sandbox.xtask("new p-1 --judge luogu", 0);
    sandbox.write("crates/p-1/src/main.rs", "my work");
    let manifest = sandbox.read("crates/p-1/Cargo.toml");
    sandbox.write(
        "crates/p-1/Cargo.toml",
        manifest.replace("cases = \"p-1\"", "cases = \"shared\""),
    );

    for name in ["p-1", "p_1", "shared", "gridutil", "xtask", "itertools"] {
        assert_holds(
            &sandbox.refusal(&format!("new {name} --judge luogu")),
            &["is taken"],
        );
    }
    for name in [
        "", "1a", "P1", "../up", "a.b", "扫雷", "fn", "test", "build",
    ] {
        assert_holds(
            &sandbox.refusal(&format!("new {name} --judge luogu")),
            &["not a valid name"],
        );
    }
    assert_eq!(sandbox.read("crates/p-1/src/main.rs"), "my work");
    assert_eq!(
        sandbox.read("testcases/p-1/early.in"),
        "saved before the crate"
    );
    assert_eq!(sandbox.path("crates").read_dir().unwrap().count(), 3);
}
