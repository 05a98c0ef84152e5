//! Whatever looks like a case in a problem's folder is judged, or fails with the name to give it.

use crate::runner::with_actor;
use crate::sandbox::{assert_holds, assert_lacks, line_of};

#[test]
fn notepads_names_and_sub_folders_are_judged() {
    let sandbox = with_actor();
    sandbox.write("testcases/actor/b.in.txt", "say 1");
    sandbox.write("testcases/actor/b.out.TXT", "2");
    sandbox.case("actor/1", "say 1", "1");
    sandbox.case("actor/data/big/1", "say 1", "2");
    let report = sandbox.xtask("test", 1);
    let verdicts = ["1", "b", "data/big/1"].map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["AC", "WA", "WA"]);

    for (word, case, status) in [
        ("1", "1", 0),
        ("testcases/actor/1.in", "1", 0),
        ("b.in.txt", "b", 1),
        ("data/big/1", "data/big/1", 1),
        ("testcases/actor/data/big/1.out", "data/big/1", 1),
    ] {
        let report = sandbox.xtask(&format!("test --only {word}"), status);
        line_of(&report, case);
        assert_holds(
            &report,
            &[&format!("{} passed, {status} failed", 1 - status)],
        );
    }
}

#[test]
fn a_case_under_another_name_is_told_the_name_to_take() {
    let sandbox = with_actor();
    sandbox.case("actor/right", "say 1", "1");
    let strays = [
        ("in2.txt", "say 1", "2.in"),
        ("out2.txt", "two", "2.out"),
        ("input/7.txt", "say 1", "7.in"),
        ("Output.txt", "two", "mine.out"),
        ("in_main.txt", "say 1", "main.in"),
        ("b.in.bak", "say 1", "b.in"),
        (
            "mine.txt",
            "It failed:\r\nInput: say 1\r\nOutput: 2",
            "mine.in",
        ),
        ("judge.txt", "3\n1 2 3\n", "judge.in"),
    ];
    for (file, contents, _) in strays {
        sandbox.write(format!("testcases/actor/{file}"), contents);
    }
    let report = sandbox.xtask("test", 1);
    for (file, _, name) in strays {
        assert_holds(
            &report,
            &[&format!("{file} looks like a case: name it {name},")],
        );
    }
    assert_holds(&report, &["1 passed, 8 failed"]);
}

#[test]
fn prose_programs_and_parked_cases_are_ignored() {
    let sandbox = with_actor();
    sandbox.case("actor/right", "say 1", "1");
    sandbox.case("actor/.parked/wrong", "say 1", "2");
    for (file, contents) in [
        ("README.md", "Input: say 1\nOutput: 2"),
        ("notes.txt", "2 ideas.\nOutput: must be sorted."),
        ("bugs in my code.txt", "None."),
        ("make_input.py", "n = 5"),
        ("right.in~", "1"),
        ("data/.old/in2.txt", "1"),
    ] {
        sandbox.write(format!("testcases/actor/{file}"), contents);
    }
    let report = sandbox.xtask("test", 0);
    assert_eq!(report.lines().count(), 2, "{report}");
    assert_lacks(&report, &["wrong"]);
}
