//! Each file in a problem's folder is judged, ignored or failed, by its name alone.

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
fn a_path_never_runs_another_file() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    sandbox.case("actor/.parked/sample-1", "say 1", "2");
    sandbox.case("other/sample-1", "say 1", "2");
    let assert_refused = |path| {
        let report = sandbox.xtask(&format!("test --only {path}"), 1);
        assert_holds(&report, &[&format!("is named `{path}`"), "0 passed"]);
    };
    assert_refused("testcases/actor/.parked/sample-1.in");
    assert_refused("testcases/other/sample-1.in");
    assert_refused("nowhere/sample-1.in");
    sandbox.write("sample-1.in", "say 2");
    assert_refused("sample-1.in");
    sandbox.xtask("test --only ./testcases/other/../actor/sample-1.in", 0);
}

#[test]
fn any_other_file_fails_with_one_message_that_suggests_no_name() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    let strays = [
        ("mine.txt", "1 3\n*?*\n"),
        ("01", "1 3\n*?*\n"),
        ("01.a", "*2*\n"),
        ("7.a", "5\n"),
        ("sample-1.txt", "110\n"),
        ("in2.txt", "say 1"),
        ("input/7.txt", "say 1"),
        ("board.json", "[[1]]"),
        ("bugs in my code.txt", "None."),
        ("folder.in/empty", ""),
    ];
    for (file, contents) in strays {
        sandbox.write(format!("testcases/actor/{file}"), contents);
    }
    let report = sandbox.xtask("test", 1);
    let told = "is not named as a case: name an input NAME.in and its answer NAME.out, with a \
        NAME that no other case has; rename notes to .md; or move the file to a folder whose name \
        starts with a dot\n";
    for (file, _) in strays {
        assert_holds(&report, &[&format!("testcases/actor/{file} {told}")]);
    }
    assert_holds(&report, &["1 passed, 10 failed"]);
}

#[test]
fn side_files_and_parked_cases_are_ignored_whatever_they_hold() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    sandbox.case("actor/notes", "say 1", "1");
    sandbox.case("actor/.parked/wrong", "say 1", "2");
    for file in [
        "README",
        "notes.md",
        "Notes-2.txt",
        "input-format.md",
        "in.png",
        "IN.JPG",
        "input.go",
        "config.yaml",
        "data.tar.gz",
        "sample-1.out.bak",
        "sample-1.in.orig",
        "sample-1.in~",
        "#sample-1.in#",
        "1.in:Zone.Identifier",
        "Thumbs.db",
        "data/.old/in2.txt",
    ] {
        sandbox.write(format!("testcases/actor/{file}"), "Input: say 1\nOutput: 2");
    }
    let report = sandbox.xtask("test", 0);
    assert_holds(&report, &["2 passed, 0 failed"]);
    assert_lacks(&report, &["wrong"]);
}

#[test]
#[cfg(unix)]
fn a_link_that_dangles_goes_by_its_name_too() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    let link = |name, target| {
        std::os::unix::fs::symlink(target, sandbox.path("testcases/actor").join(name)).unwrap()
    };
    link(".#sample-1.in", "me@laptop.4242");
    link("statement.pdf", "gone");
    link("loop", ".");
    assert_holds(&sandbox.xtask("test", 0), &["1 passed, 0 failed"]);
    link("data", "gone");
    let told = ["actor/data is not named as a case", "1 passed, 1 failed"];
    assert_holds(&sandbox.xtask("test", 1), &told);
}
