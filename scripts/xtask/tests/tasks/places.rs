//! The file and the line that a report names for an overflow or a panic.

use crate::sandbox::{
    BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of, marked_line, text,
};
use std::fs;
use std::process::Command;

const GAP: &str = include_str!("programs/gap.rs");
const MISREADS: &str = include_str!("programs/misreads.rs");
const SQUARES: &str = include_str!("programs/squares.rs");
const IN_LIBRARY: &str = "panic: inside a library that you called at ";
const TOO_MUCH: &str = "[2000000000,2000000000]";

fn with_gap() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("gap", "leetcode", "judgeio.workspace = true", GAP);
    sandbox
}

fn with_squares() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("squares", "luogu", "", SQUARES);
    sandbox
}

fn with_misreads() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("p1", "luogu", "proconio.workspace = true", MISREADS);
    sandbox
}

/// Only an optimised build can lose a line, and a sandbox's builds are not optimised by default.
fn optimised(sandbox: &Sandbox, task: &str) -> Command {
    let mut xtask = sandbox.command(task);
    xtask.env_remove("CARGO_PROFILE_RELEASE_OPT_LEVEL");
    xtask.env_remove("RUSTFLAGS");
    // Cargo's compiler builds the checked program, so this puts the judge's to the test as well.
    if let Some(judge) = std::env::var_os("JUDGE_RUSTC") {
        xtask.env("RUSTC", judge);
    }
    xtask
}

/// What follows `overflow at ` in the report of `xtask`.
#[track_caller]
fn overflow_place(xtask: &mut Command) -> String {
    let report = text(&xtask.output().unwrap().stdout);
    let (_, rest) = report.split_once(" with overflow at ").expect(&report);
    rest.lines().next().unwrap().to_string()
}

/// In both builds, `p1` is RE on `input`, and the call into a library is said to be on this `line`.
#[track_caller]
fn assert_call_is_named(sandbox: &Sandbox, input: &str, line: usize) {
    sandbox.case("p1/case", input, "0");
    let wanted = format!("{IN_LIBRARY}crates/p1/src/main.rs:{line}:");
    for task in BOTH_BUILDS {
        let report = text(&optimised(sandbox, task).output().unwrap().stdout);
        assert_eq!(line_of(&report, "case")[0], "RE");
        assert_holds(&report, &[&wanted]);
    }
}

#[test]
fn each_of_two_sums_in_a_method_gets_its_own_line_from_any_folder() {
    let sandbox = with_gap();
    for (mark, a, b) in [("left", TOO_MUCH, "[1]"), ("right", "[1]", TOO_MUCH)] {
        sandbox.case("gap/case", &format!("{a}\n{b}"), "0");
        let wanted = format!("crates/gap/src/main.rs:{}:", marked_line(GAP, mark));
        for folder in ["", "crates", "crates/gap", "crates/gap/src", ".."] {
            let mut xtask = optimised(&sandbox, "test");
            let place = overflow_place(xtask.current_dir(sandbox.path(folder)));
            assert!(place.starts_with(&wanted), "from {folder:?}: {place}");
        }
    }
}

#[test]
fn each_power_in_a_helper_gets_its_own_line() {
    let sandbox = with_squares();
    for (mark, input) in [
        ("across", "50000 1 1"),
        ("down", "1 50000 1"),
        ("volume", "1 1 50000"),
    ] {
        sandbox.case("squares/case", input, "0");
        let wanted = format!("crates/squares/src/main.rs:{}:", marked_line(SQUARES, mark));
        for task in BOTH_BUILDS {
            assert_holds(&overflow_place(&mut optimised(&sandbox, task)), &[&wanted]);
        }
    }
}

#[test]
fn flags_of_the_users_own_may_cost_the_line_but_never_give_a_wrong_one() {
    let sandbox = with_squares();
    sandbox.case("squares/case", "50000 1 1", "0");
    let place = overflow_place(optimised(&sandbox, "test").env("RUSTFLAGS", "-Awarnings"));
    let line = format!("main.rs:{}:", marked_line(SQUARES, "across"));
    let is_named = place.starts_with("an unknown line, ") && place.contains("in `squares::");
    assert!(is_named || place.contains(&line), "{place}");
}

#[test]
fn a_panic_in_a_leetcode_paste_names_its_line_in_a_file_that_stays() {
    let sandbox = with_gap();
    for (mark, input, name) in [
        ("index", "[1]\n[]", "gap.rs"),
        ("main", "[]\n[1]", "gap.main.rs"),
    ] {
        sandbox.case("gap/case", input, "0");
        let report = sandbox.xtask("test --pasted", 1);
        let file = sandbox.target.join("xtask/pasted").join(name);
        let line = marked_line(&fs::read_to_string(&file).unwrap(), mark);
        let wanted = format!("panicked at {}:{line}:", file.display());
        assert_holds(&report, &[&text(wanted.as_bytes())]);
        assert_lacks(&report, &["<anon>", "submission"]);
    }
}

#[test]
fn a_panic_in_a_luogu_paste_names_its_line_in_the_judged_text() {
    let sandbox = with_squares();
    sandbox.case("squares/case", "1", "0");
    let report = sandbox.xtask("test --pasted", 1);
    let line = marked_line(&sandbox.judged_paste("squares"), "norm");
    assert_holds(&report, &[&format!("panicked at <anon>:{line}:")]);
}

#[test]
fn a_panic_inside_a_library_names_the_users_call() {
    let sandbox = with_misreads();
    for input in [
        "first", "second 1", "list 1 2", "zero 0", "word one", "step 0", "thread",
    ] {
        let line = marked_line(MISREADS, input.split(' ').next().unwrap());
        assert_call_is_named(&sandbox, input, line);
    }
}

#[test]
fn the_call_is_named_when_the_program_has_little_memory_to_spare() {
    let sandbox = Sandbox::new();
    let main = "fn main() {
        let table = std::hint::black_box(vec![1_u8; 100 << 20]);
        proconio::input!(at: usize); // read
        println!(\"{}\", table[at]);
    }";
    sandbox.solution("p1", "luogu", "proconio.workspace = true", main);
    let file = "crates/p1/Cargo.toml";
    sandbox.write(file, sandbox.read(file).replace("mib = 48", "mib = 128"));
    assert_call_is_named(&sandbox, "", marked_line(main, "read"));
}

#[test]
fn the_call_is_named_when_the_release_profile_strips() {
    let sandbox = with_misreads();
    let manifest = sandbox.read("Cargo.toml") + "[profile.release]\nstrip = true\n";
    sandbox.write("Cargo.toml", manifest);
    assert_call_is_named(&sandbox, "first", marked_line(MISREADS, "first"));
}

#[test]
fn no_call_is_named_for_an_own_panic_an_exit_or_a_wrong_answer() {
    let sandbox = with_misreads();
    let cases = [("index", "RE"), ("exit", "RE"), ("caught", "WA")];
    for (name, _) in cases {
        sandbox.case(&format!("p1/{name}"), &format!("{name} 70000"), "0");
    }
    let report = sandbox.xtask("test", 1);
    for (name, verdict) in cases {
        assert_eq!(line_of(&report, name)[0], verdict);
    }
    assert_lacks(&report, &[IN_LIBRARY]);
}
