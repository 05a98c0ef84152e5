//! What is printed under a failed verdict.

use crate::runner::with_actor;
use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of};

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

    let hint = "actor --only NAME --cases testcases shows any of these failures in full";
    assert_holds(&sandbox.xtask("test --cases testcases", 1), &[hint]);

    let report = sandbox.xtask("test --only d-panic", 1);
    assert_holds(&report, &["out of cheese"]);
    assert_lacks(&report, &["overflow:", "stack_size"]);
    let report = sandbox.xtask("test --only e-deep", 1);
    let (likelier, _) = report.split_once("stack_size").expect(&report);
    assert_holds(likelier, &["a missing base case or visited mark"]);
    assert_lacks(&sandbox.xtask("test --only right", 0), &["warning"]);
}

#[test]
fn a_failing_sample_is_given_its_files_count() {
    let sandbox = with_actor();
    let sample = |number| format!("输入 #{number}\nsay 2\n输出 #{number}\n{number}\n");
    sandbox.write("testcases/actor/all.in", [1, 2, 3].map(sample).concat());
    for task in BOTH_BUILDS {
        let told = "MiB  3 examples\n     example 1: first difference";
        assert_holds(&sandbox.xtask(task, 1), &[told]);
    }
}

#[test]
fn reading_with_both_proconio_and_stdin_is_noted_under_the_first_failure() {
    let sandbox = Sandbox::new();
    let main = "use proconio::input;
        fn main() {
            input!(word: String);
            let line = std::io::stdin().lines().flatten().next().unwrap_or_default();
            println!(\"{}\", line.matches(&word).count());
        }";
    sandbox.solution("count", "luogu", "proconio.workspace = true", main);
    sandbox.case("count/right", "to\nto be or not to be\n", "2");
    sandbox.case("count/wrong", "to\nto be or not to be\n", "3");
    let refusal = sandbox.refusal("paste count");
    let cause = refusal
        .lines()
        .find_map(|line| line.strip_prefix("error: "));
    let note = format!("note: {}", cause.unwrap());
    assert_holds(&note, &["reads with both"]);
    let report = sandbox.xtask("test", 1);
    assert_eq!(report.matches(&note).count(), 1, "{report}");

    let import_unused = main.replace("input!(word: String)", "let word = 'o'.to_string()");
    sandbox.write("crates/count/src/main.rs", import_unused);
    assert_lacks(&sandbox.xtask("test", 1), &["reads with both"]);
}

#[test]
fn a_short_sample_is_shown_with_its_middle() {
    let sandbox = Sandbox::new();
    sandbox.solution("mute", "luogu", "", "fn main() {}");
    let rows = String::from_iter((1..=50).map(|row| format!("{row}\n")));
    sandbox.write(
        "testcases/mute/tall.in",
        format!("输入 #1\n{rows}输出 #1\n1"),
    );
    let shown = String::from_iter(rows.lines().map(|row| format!("       {row}\n")));
    assert_holds(&sandbox.xtask("test", 1), &[&shown]);
}

#[test]
fn a_long_line_of_stderr_is_marked_where_it_is_cut() {
    let sandbox = with_actor();
    let kept = "x".repeat(300);
    sandbox.case("actor/wordy", &format!("panic {kept}y"), "");
    assert_holds(&sandbox.xtask("test", 1), &[&format!(" {kept}...\n")]);
}

#[test]
fn examples_that_are_not_utf8_are_told_their_line() {
    let sandbox = with_actor();
    let gbk = b"Input: say 1\nOutput: 1\n\xbd\xe2\xca\xcd";
    sandbox.write("testcases/actor/gbk.in", gbk);
    let told = "gbk.in: line 3 is not UTF-8\n     save the file as UTF-8";
    assert_holds(&sandbox.xtask("test", 1), &[told]);
}

#[test]
fn with_no_answer_what_a_method_printed_is_shown_once_and_without_a_mark() {
    let sandbox = Sandbox::new();
    let main = r#"fn main() {
        judgeio::leetcode::call(|n: u64| {
            if n > 0 { println!("n is {n}") }
            assert!(n > 1);
            std::thread::sleep(std::time::Duration::from_secs(n - 2));
            n + 40
        })
    }"#;
    sandbox.solution("lc1", "leetcode", "judgeio.workspace = true", main);
    for (n, verdict) in [(0, "RE"), (1, "RE"), (2, "FAIL"), (60, "TLE")] {
        sandbox.write("testcases/lc1/crash.in", n.to_string());
        let report = sandbox.xtask("test", 1);
        assert_eq!(line_of(&report, "crash")[0], verdict);
        let shown = [
            "printed:\n       n is",
            "n is",
            "stdout:",
            "stdout:\n       42\n",
        ];
        let counts = shown.map(|part| report.matches(part).count());
        let expected = [n > 0, n > 0, n == 2, n == 2].map(usize::from);
        assert_eq!(counts, expected, "{report}");
        assert_lacks(&report, &["\u{fffd}"]);
    }
}

#[test]
fn an_answer_file_that_is_not_utf_8_is_named_and_still_compared_as_bytes() {
    let sandbox = Sandbox::new();
    let main =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    sandbox.solution("echo", "luogu", "", main);
    let yes_in_gbk = b"\xca\xc7\n";
    sandbox.case("echo/wrong", "是\n", "否\n");
    sandbox.write("testcases/echo/gbk.in", "是\n");
    for file in ["gbk.out", "bytes.in", "bytes.out"] {
        sandbox.write(format!("testcases/echo/{file}"), yes_in_gbk);
    }
    let report = sandbox.xtask("test", 1);
    let told = [
        "testcases/echo/gbk.out is not UTF-8",
        "failed echo: gbk, wrong\n1 passed",
    ];
    assert_holds(&report, &told);
    assert_eq!(report.matches("is not UTF-8").count(), 1, "{report}");
}

#[test]
fn an_array_that_overflows_the_stack_passes_in_a_vec() {
    let sandbox = Sandbox::new();
    let main = r#"fn main() {
        let t = [[0; 3005]; 3005];
        println!("{}", std::hint::black_box(&t)[3004][3004]);
    }"#;
    sandbox.solution("table", "luogu", "", main);
    sandbox.case("table/a", "", "0");
    let told = [
        "the stack overflowed",
        "a large array",
        "belongs in a `vec!`",
    ];
    assert_holds(&sandbox.xtask("test", 1), &told);

    sandbox.write("crates/table/src/main.rs", main.replace("= [[", "= vec![["));
    assert_holds(&sandbox.xtask("test", 0), &["1 passed"]);
}
