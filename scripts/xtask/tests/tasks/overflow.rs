//! The line of an arithmetic overflow, under a failed verdict.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of, marked_line};

const WRAPS: &str = include_str!("programs/wraps.rs");
const ADVICE: &str = "     only the first overflow is found, so if this one is meant, \
                      write it with `wrapping_add` or the like and run again";

fn with_wraps() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("wraps", "luogu", "", WRAPS);
    sandbox
}

/// In both builds, `input` earns `verdict`, the line that its first word marks, and the advice.
#[track_caller]
fn assert_overflow(sandbox: &Sandbox, input: &str, verdict: &str, operation: &str) {
    let line = marked_line(WRAPS, input.split_once(' ').unwrap().0);
    let overflow = format!(
        "overflow: attempt to {operation} with overflow at crates/wraps/src/main.rs:{line}:"
    );
    sandbox.case("wraps/case", input, "another answer");
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 1);
        assert_eq!(line_of(&report, "case")[0], verdict, "{report}");
        let (_, rest) = report.split_once(&overflow).expect(&report);
        let below = Vec::from_iter(rest.lines().skip(1));
        assert_eq!(below[0], ADVICE, "{report}");
        assert_holds(below[1], &["rerun: "]);
    }
}

#[test]
fn every_kind_of_overflow_gets_the_same_advice() {
    let sandbox = with_wraps();
    assert_overflow(&sandbox, "step 3", "WA", "add");
    assert_overflow(&sandbox, "hash 2000000000", "WA", "multiply");
    assert_overflow(&sandbox, "previous 0", "WA", "subtract");
    assert_overflow(&sandbox, "negate -2147483648", "WA", "negate");
    assert_overflow(&sandbox, "shift 40", "WA", "shift left");
    assert_overflow(&sandbox, "index 0", "RE", "subtract");
}

#[test]
fn an_overflow_is_found_behind_each_broken_limit() {
    let sandbox = with_wraps();
    assert_overflow(&sandbox, "search 2147483647", "TLE", "add");
    assert_overflow(&sandbox, "hoard 1", "MLE", "subtract");
    assert_overflow(&sandbox, "flood 1", "OLE", "subtract");
}

#[test]
fn a_broken_limit_with_no_overflow_gets_no_such_line() {
    let sandbox = with_wraps();
    sandbox.case("wraps/endless", "spin 0", "");
    sandbox.case("wraps/greedy", "hoard 1000", "");
    sandbox.case("wraps/noisy", "flood 100000", "");
    let report = sandbox.xtask("test", 1);
    let verdicts = ["endless", "greedy", "noisy"].map(|case| line_of(&report, case)[0]);
    assert_eq!(verdicts, ["TLE", "MLE", "OLE"], "{report}");
    assert_lacks(&report, &["overflow", "wrapping_add"]);
}

#[test]
fn an_input_with_no_answer_is_not_searched_for_an_overflow() {
    let sandbox = with_wraps();
    sandbox.write("testcases/wraps/question.in", "step 3");
    let report = sandbox.xtask("test", 1);
    assert_holds(&report, &["has no answer"]);
    assert_lacks(&report, &["overflow"]);
}

#[test]
fn the_programs_own_talk_of_a_panic_hides_no_overflow() {
    let sandbox = with_wraps();
    let talk = r#"eprintln!("it panicked at crates/a.rs:1:\nattempt to fly with overflow");
        let _ = std::panic::catch_unwind(|| panic!("caught"));"#;
    let main = WRAPS.replace(
        "fn main() {",
        &format!("fn main() {{ {talk}").replace('\n', ""),
    );
    sandbox.write("crates/wraps/src/main.rs", main);
    assert_overflow(&sandbox, "step 3", "WA", "add");
}

#[test]
fn a_checked_build_that_fails_gets_one_line() {
    let sandbox = with_wraps();
    let script = r#"fn main() { assert_eq!(std::env::var("DEBUG").unwrap(), "false") }"#;
    sandbox.write("crates/wraps/build.rs", script);
    sandbox.case("wraps/first", "step 3", "");
    sandbox.case("wraps/second", "step 3", "");
    let report = sandbox.xtask("test", 1);
    let excuses = report.matches("the build with overflow checks failed\n");
    assert_eq!(excuses.count(), 1, "{report}");
    assert_eq!(line_of(&report, "second")[0], "WA");
}
