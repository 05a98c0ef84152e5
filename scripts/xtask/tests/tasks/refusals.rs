//! Programs that build here, and that a judge would reject or run differently.

use crate::sandbox::{Sandbox, assert_holds, assert_lacks, marked_line, text};
use std::process::Command;

const DEPENDENCIES: &str = "judgeio.workspace = true\nproconio.workspace = true";

/// Both scripts name the `cause`, and the line that ends with `// here`.
#[track_caller]
fn assert_refused(sandbox: &Sandbox, site: &str, main: &str, cause: &str) {
    sandbox.solution("risky", site, DEPENDENCIES, main);
    let place = format!("crates/risky/src/main.rs:{}\n", marked_line(main, "here"));
    assert_holds(&sandbox.refusal("paste risky"), &[cause, &place]);
    let report = sandbox.xtask("test --pasted risky", 1);
    assert_holds(&report, &["CE   risky", cause, &place]);
}

#[track_caller]
fn assert_pasted(sandbox: &Sandbox, site: &str, main: &str) {
    sandbox.solution("sound", site, DEPENDENCIES, main);
    assert_lacks(&sandbox.remarks("paste sound"), &["note:"]);
}

/// Whether pastes are checked by a compiler that knows `floor_char_boundary`, as 1.88 does not.
fn has_newer_compiler() -> bool {
    let version = Command::new("rustc").arg("-V").output().unwrap().stdout;
    let minor: u32 = text(&version).split('.').nth(1).unwrap().parse().unwrap();
    minor >= 91 && std::env::var_os("JUDGE_RUSTC").is_none()
}

#[test]
fn only_the_judges_standard_library_may_be_used() {
    let sandbox = Sandbox::new();
    sandbox.write("clippy.toml", "msrv = '1.99'");
    let older = "#![deny(clippy::pedantic)]
        fn main() { print!(\"{:?}\", [1, 2].as_chunks::<2>().0[0][0] as u8 as f32 == 1.0) }";
    assert_pasted(&sandbox, "luogu", older);
    if !has_newer_compiler() {
        return;
    }
    let call = "\nprint!(\"{}\", \"a\".floor_char_boundary(0)); // here\n";
    let luogu = format!("#![allow(clippy::all)] fn main() {{{call}}}");
    assert_refused(&sandbox, "luogu", &luogu, "Luogu has Rust 1.88");
    let leetcode = format!(
        "struct Solution; impl Solution {{ fn f() {{{call}}} }} fn main() {{ Solution::f() }}"
    );
    assert_refused(&sandbox, "leetcode", &leetcode, "LeetCode has Rust 1.88");
    assert_pasted(
        &sandbox,
        "luogu",
        &format!("fn unused() {{{call}}} fn main() {{}}"),
    );
}

/// The status and the stderr of a paste whose `program` is replaced by a shell `script`.
#[cfg(unix)]
fn paste_with_fake(program: &str, script: &str) -> (bool, String) {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.solution("tiny", "luogu", "", "fn main() {}");
    let fake = sandbox.path("bin").join(program);
    sandbox.write(&fake, format!("#!/bin/sh\n{script}"));
    std::fs::set_permissions(&fake, PermissionsExt::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", sandbox.path("bin").display(), env!("PATH"));
    let output = sandbox
        .command("paste tiny")
        .env("PATH", path)
        .output()
        .unwrap();
    assert_eq!(output.stdout.is_empty(), !output.status.success());
    (output.status.success(), text(&output.stderr))
}

#[test]
#[cfg(unix)]
fn a_missing_clippy_gets_a_note_and_one_that_fails_stops_the_paste() {
    if !has_newer_compiler() {
        return;
    }
    let (is_pasted, stderr) = paste_with_fake("clippy-driver", "exit 1");
    assert!(is_pasted);
    assert_holds(&stderr, &["note: ", "1.88", "rustup component add clippy"]);

    for failure in ["exit 1", "echo '{\"message\":' >&2"] {
        let script = format!("[ \"$1\" = --rustc ] && exec rustc -V\n{failure}");
        let (is_pasted, stderr) = paste_with_fake("clippy-driver", &script);
        assert!(!is_pasted, "{stderr}");
    }
}

#[test]
fn proconio_and_stdin_may_not_share_the_input() {
    let sandbox = Sandbox::new();
    for main in [
        "fn main() { proconio::input!(_n: u8);\nstd::io::stdin().lines().count(); // here\n}",
        "use std::io::stdin as keys; // here
        use proconio::input as scan;
        fn main() { scan!(_n: u8); keys().lines().count(); }",
        "fn stdin() -> usize { std::io::stdin().lines().count() } // here
        fn main() { proconio::read_value!(u8); stdin(); }",
        "use proconio::*;
        macro_rules! input { () => { std::io::stdin().lines().count() } } // here
        fn main() { proconio::input!(_n: u8); input!(); }",
    ] {
        assert_refused(
            &sandbox,
            "luogu",
            main,
            "reads with both `input!` and `stdin()`",
        );
    }
    for main in [
        "macro_rules! input { () => { std::io::stdin().lines().count() } } fn main() { input!(); }",
        "use proconio::*;
        macro_rules! input { () => { std::io::stdin().lines().count() } } fn main() { input!(); }",
        "use proconio::input; fn main() { std::io::stdin().lines().count(); }",
        "use proconio::input;
        fn main() { let input = std::io::stdin().lines().count(); #[cfg(unix)] let _ = input; }",
        "use std::io::stdin; fn unused() { stdin(); } fn main() { proconio::input!(_n: u8); }",
        "fn stdin() -> u8 { proconio::read_value!(u8) } fn main() { stdin(); }",
    ] {
        assert_pasted(&sandbox, "luogu", main);
    }
}

#[test]
fn only_a_helper_may_have_usize_in_its_signature() {
    let sandbox = Sandbox::new();
    let by_path = "fn main() { judgeio::leetcode::call(Solution::count) }";
    let by_alias = "use Solution as S; fn main() { judgeio::leetcode::call(|a| S::count(a)) }";
    for (alias, signature, main, found) in [
        ("", "(a: Vec<i32>) -> usize { // here", by_path, "usize"),
        (
            "",
            "(\na: Vec<Vec<isize>>, // here\n) -> i32 {",
            by_alias,
            "isize",
        ),
        (
            "type At = usize; // here\n",
            "(a: Vec<At>) -> i32 {",
            by_path,
            "usize",
        ),
    ] {
        let method = format!("pub fn count{signature}\na.len() as _ }}");
        let program = format!("{alias}struct Solution;\nimpl Solution {{ {method} }}\n{main}");
        let cause = format!("`count` has `{found}` in its signature");
        assert_refused(&sandbox, "leetcode", &program, &cause);
    }
    let helpers = "struct Solution;
        impl Solution {
            pub fn count(a: Vec<i32>) -> i32 { Self::call(Solution::half(a.len())) as i32 }
            pub fn call(at: usize) -> usize { at }
            fn half(len: usize) -> usize { len / 2 }
        }";
    assert_pasted(&sandbox, "leetcode", &format!("{helpers}{by_path}"));
}

#[test]
fn a_design_problem_beside_the_templates_method_is_refused() {
    let sandbox = Sandbox::new();
    for mention in ["", "let _ = Solution;"] {
        let main = format!(
            "struct Solution;
            impl Solution {{ pub fn count_above(limit: i32) -> i32 {{ limit }} }}
            struct MinStack(Vec<i32>);
            impl MinStack {{ fn get_min(&self) -> i32 {{ self.0[0] }} }}
            fn main() {{ // here
                {mention} judgeio::leetcode::call(|pushed| MinStack(pushed).get_min())
            }}"
        );
        assert_refused(
            &sandbox,
            "leetcode",
            &main,
            "design problems are not supported",
        );
    }
}

#[test]
fn option_env_is_refused_as_env_is() {
    let main = "fn main() {\nprint!(\"{:?}\", option_env!(\"HOME\")); // here\n}";
    assert_refused(
        &Sandbox::new(),
        "luogu",
        main,
        "`option_env!` reads from this machine",
    );
}

#[test]
fn an_error_is_seen_however_many_macros_lead_to_it() {
    let sandbox = Sandbox::new();
    for depth in [70, 500] {
        let link = |at| format!("macro_rules! m{at} {{ () => {{ m{}!() }} }}\n", at + 1);
        let main = format!(
            "#![recursion_limit = \"999\"]\n{}\
            macro_rules! m{depth} {{ () => {{ let _: u8 = 'a'; }} }} // here
            fn main() {{ #[cfg(pasted)] m0!(); }}",
            String::from_iter((0..depth).map(link))
        );
        assert_refused(&sandbox, "luogu", &main, "mismatched types");
    }
}

#[test]
fn judgeio_stays_out_of_a_paste() {
    let sandbox = Sandbox::new();
    for call in ["cli::read()", "plain::boards(\"\", \"XO\").count()"] {
        let main = format!("fn main() {{\njudgeio::{call}; // here\n}}");
        let remedy = "read with proconio, or put the call under `#[cfg(not(pasted))]`";
        assert_refused(&sandbox, "luogu", &main, remedy);
        assert_pasted(
            &sandbox,
            "luogu",
            &main.replace("judgeio", "#[cfg(not(pasted))] judgeio"),
        );
    }
    let unused = "use judgeio::cli; fn unused() { cli::read(); } fn main() {}";
    assert_pasted(&sandbox, "luogu", unused);

    let leetcode = "use judgeio::leetcode::*; // here
        struct Solution;
        impl Solution { fn same(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> { head } }
        fn main() { call(Solution::same) }";
    assert_pasted(&sandbox, "leetcode", leetcode);
    let with_alias = leetcode.replace("same(head:", "same(_: Board, head:");
    assert_refused(
        &sandbox,
        "leetcode",
        &with_alias,
        "spell a board `Vec<Vec<char>>`",
    );
}
