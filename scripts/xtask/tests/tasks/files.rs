//! Each file in a problem's folder is judged, failed, named or ignored, by its name alone.

use crate::runner::with_actor;
use crate::sandbox::{Sandbox, assert_holds, assert_lacks, line_of};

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
fn a_cases_name_with_one_more_ending_fails() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    let wrapped = [
        "3.in.gz",
        "3.out.gz",
        "3.in.rtf",
        "3.out.rtf",
        "data/4.ANS.Zip",
        "5.in.txt.docx",
        "6.in.unknown",
        "notes.in.md",
    ];
    for file in wrapped {
        sandbox.write(format!("testcases/actor/{file}"), "say 1");
    }
    let report = sandbox.xtask("test", 1);
    let told = "has one ending too many for a case: unpack it or save it as plain text, under a \
        name that no other case has;";
    for file in wrapped {
        assert_holds(&report, &[&format!("testcases/actor/{file} {told}")]);
    }
    assert_holds(&report, &["1 passed, 8 failed"]);
    assert_lacks(&report, &["not judged"]);
    sandbox.xtask("test --only sample-1", 0);
}

#[test]
fn the_closing_list_names_each_file_or_case_at_fault() {
    let sandbox = with_actor();
    assert_holds(&sandbox.xtask("test", 1), &["failed actor: (FAIL)\n"]);
    sandbox.case("actor/torn", "say 1", "1");
    for file in [
        "todo.txt",
        "my.out",
        "data/7.ans",
        "data/3.in.gz",
        "torn.ans",
    ] {
        sandbox.write(format!("testcases/actor/{file}"), "2");
    }
    let told = "failed actor: data/7.ans, my.out, torn, data/3.in.gz, todo.txt\n";
    assert_holds(&sandbox.xtask("test", 1), &[told]);
    for (word, subject) in [("my", "my.out"), ("typo", "typo")] {
        let report = sandbox.xtask(&format!("test --only {word}"), 1);
        assert_holds(&report, &[&format!("failed actor: {subject}\n")]);
    }
}

#[test]
fn side_files_are_named_in_one_line_whatever_they_hold() {
    let sandbox = with_actor();
    let add = |files: &[&str]| {
        for file in files {
            sandbox.write(format!("testcases/actor/{file}"), "Input: say 1\nOutput: 2");
        }
    };
    add(&["more.md", "data.zip", "a.yml"]);
    let told = "note: not judged in testcases/actor: a.yml, data.zip, more.md\n";
    assert_holds(&sandbox.xtask("test", 1), &["no cases in", told]);

    sandbox.case("actor/sample-1", "say 1", "1");
    sandbox.case("actor/notes", "say 1", "1");
    assert_holds(&sandbox.xtask("test", 0), &[told, "2 passed, 0 failed"]);
    assert_lacks(&sandbox.xtask("test --only notes", 0), &["not judged"]);

    add(&["big/data.tar.gz", "README", "notes.md", "Notes-2.txt"]);
    add(&[
        "input-format.md",
        "in.png",
        "IN.JPG",
        "input.go",
        "config.yaml",
    ]);
    let told = "actor: IN.JPG, Notes-2.txt, README, a.yml and 8 more\n2 passed, 0 failed";
    assert_holds(&sandbox.xtask("test", 0), &[told]);
}

#[test]
fn a_folder_that_two_crates_share_has_its_side_files_named_once() {
    let sandbox = Sandbox::new();
    for name in ["lc130", "lc130-bits"] {
        sandbox.copy(&format!("crates/{name}"));
    }
    sandbox.case("lc130/open", "1 1\nO", "O");
    sandbox.write("testcases/lc130/old/more.md", "");
    let report = sandbox.xtask("test", 0);
    assert_holds(&report, &["lc130: old/more.md\n", "2 passed"]);
    assert_eq!(report.matches("not judged").count(), 1, "{report}");
}

#[test]
fn litter_and_parked_cases_are_ignored_in_silence() {
    let sandbox = with_actor();
    sandbox.case("actor/sample-1", "say 1", "1");
    sandbox.case("actor/.parked/wrong", "say 1", "2");
    for file in [
        "sample-1.out.bak",
        "sample-1.in.orig",
        "a.in.bak",
        "a.in~",
        "notes.md~",
        "#sample-1.in#",
        "1.in:Zone.Identifier",
        "3.in.gz:Zone.Identifier",
        "Thumbs.db",
        "desktop.ini",
        "data/.old/in2.txt",
    ] {
        sandbox.write(format!("testcases/actor/{file}"), "Input: say 1\nOutput: 2");
    }
    let report = sandbox.xtask("test", 0);
    assert_holds(&report, &["1 passed, 0 failed"]);
    assert_eq!(report.lines().count(), 2, "{report}");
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
