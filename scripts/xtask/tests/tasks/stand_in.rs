//! How a paste for Luogu reads, with the stand-in for proconio.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds};

fn with_reader(main: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let proconio = "proconio = { workspace = true, features = ['derive'] }";
    sandbox.solution("reader", "luogu", proconio, main);
    sandbox
}

/// Judges the reader with the real crate, then its paste as edition 2024 and as 2021.
#[track_caller]
fn assert_every_build_passes(sandbox: &Sandbox, summary: &str) {
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &[summary]);
    }
    sandbox.assert_passes_as_2021("reader");
}

#[test]
fn the_stand_in_reads_what_proconio_reads() {
    let sandbox = with_reader(include_str!("programs/everyday_input.rs"));
    // On both sides of stdin's buffer and of the line buffer that is kept.
    let lengths = [1, 31, 32, 33, 64, 8191, 8192, 8193, 100_000, 2];
    let words = lengths.map(|len| "w".repeat(len)).join("\n");
    let input = format!(
        "2 -170141183460469231731687303715884105728 1.5e2 雷 Ada\n127.0.0.1\t7 0\n1 0\n1 2 3\n4 5 6\n\
         1 2 3 4 true\n5 6 7 8 false\n2 1 9 0\n扫雷\nab\nAB\n10\n{words}"
    );
    let answer = format!(
        "-170141183460469231731687303715884105727 150 雷 Ada 127.0.0.1 7 0 -1\n\
         [[4, 5, 6], [1, 2, 3]] [(0, 1, [3, 4], (true,)), (4, 5, [7, 8], (false,))] [[9], []] \
         [['扫', '雷'], ['a', 'b']] [[65, 66]] []\n{lengths:?}"
    );
    sandbox.case("reader/no-final-newline", &input, &answer);
    let wide_gaps = input.replace(' ', "\u{3000}").replace('\n', "\u{a0}");
    sandbox.case("reader/wide-gaps", &wide_gaps, &answer);
    sandbox.case(
        "reader/crlf",
        &(input.replace('\n', " \r\n\r\n") + "\r\n\x1a"),
        &answer,
    );
    assert_every_build_passes(&sandbox, "3 passed, 0 failed");
}

#[test]
fn no_lock_outlives_its_macro_in_either_edition() {
    let sandbox = with_reader(
        r#"use proconio::{fastout, input, read_value};
        #[fastout]
        fn main() {
            for _ in 0..read_value!(usize) { input! { a: i64 } print!("{a} ") }
            let sum = read_value!(i64) + read_value!(std::primitive::i64);
            match read_value!((u8, u8)) { pair => print!("{pair:?} {} ", read_value!(u8)) }
            for it in read_value!([u8; 1]) { print!("{} ", it + read_value!(u8)) }
            let sum = std::sync::Mutex::new(sum);
            println!("{}", sum.lock().unwrap())
        }"#,
    );
    sandbox.case("reader/case", "2 5 6\n1 2\n3 4 5\n6 7", "5 6 (3, 4) 5 13 3");
    assert_every_build_passes(&sandbox, "1 passed");
}

#[test]
fn an_arrays_length_may_be_any_expression() {
    let sandbox = with_reader(
        r#"use proconio::{input, marker::Usize1};
        macro_rules! twice { ($len:expr) => {{ input!(it: [[u8; $len]; 2]); it }} }
        fn main() {
            input! {
                d: i64, a: [i64; -d as usize], b: [self::Usize1; -(d + 1)], c: [u8; -1 + 2],
                e: [u8; if d < 0 { 1 } else { 2 } + 1], f: [u8; const { 1 }], none: [u8; d],
            }
            print!("{a:?} {b:?} {c:?} {e:?} {f:?} {none:?} {:?}", twice!(-d - 1));
        }"#,
    );
    let answer = "[1, 2] [2] [4] [5, 6] [7] [] [[8], [9]]";
    sandbox.case("reader/case", "-2 1 2 3 4 5 6 7 8 9", answer);
    assert_every_build_passes(&sandbox, "1 passed");
}

#[test]
fn threads_share_a_line() {
    let sandbox = with_reader(
        r#"use proconio::read_value;
        fn main() {
            proconio::input!(first: u8);
            let second = std::thread::spawn(|| read_value!(u8)).join().unwrap();
            print!("{first} {second} {}", read_value!(u8) + read_value!(u8));
        }"#,
    );
    sandbox.case("reader/two-lines", "\n1 2 3\n 4 5\n", "1 2 7");
    sandbox.case("reader/ctrl-z", "1\x1a2\x1a3\x0b4\x1a", "1 2 7");
    assert_holds(&sandbox.xtask("test --pasted", 0), &["2 passed"]);
    sandbox.assert_passes_as_2021("reader");
}

#[test]
fn an_arrays_length_may_read_the_input_itself() {
    let sandbox = with_reader(
        r#"use proconio::{input, read_value};
        fn next_len() -> usize { input!(len: usize); len }
        fn main() {
            input!(lock: usize, len: usize, rows: [[u8; read_value!(usize)]; len], last: [u8; next_len()]);
            let pair = read_value!((u8, [u8; read_value!(usize) + lock]));
            print!("{rows:?} {last:?} {pair:?} {:?}", read_value!([u8; next_len()]));
        }"#,
    );
    let answer = "[[7], [8, 9]] [5] (6, [3, 4]) [2]";
    sandbox.case("reader/case", "1 2\n1 7\n2 8 9\n1 5\n6 1 3 4\n1 2", answer);
    assert_holds(&sandbox.xtask("test --pasted", 0), &["1 passed"]);
    sandbox.assert_passes_as_2021("reader");
}

#[test]
fn input_that_ends_early_panics_in_words() {
    let sandbox = with_reader("fn main() { proconio::input!(_pair: [u8; 2]); }");
    for (name, input) in [("empty", ""), ("short", "1"), ("gaps", "1 \r\n\n\x1a")] {
        sandbox.case(&format!("reader/{name}"), input, "");
    }
    let report = sandbox.xtask("test --pasted", 1);
    let panics = report.matches("the input ended early").count();
    assert_eq!(panics, 3, "{report}");
}

#[test]
fn a_long_lines_memory_is_given_back_at_the_next_line() {
    // The line and the table each fit in the limit of 48 MiB, but not together.
    let sandbox = with_reader(
        r#"fn main() {
            proconio::input!(cell: u8, mib: usize);
            print!("{}", std::hint::black_box(vec![cell; mib << 20]).len() >> 20);
        }"#,
    );
    sandbox.case("reader/long", &(" ".repeat(28 << 20) + "1\n28\n"), "28");
    assert_holds(&sandbox.xtask("test --pasted", 0), &["1 passed"]);
}
