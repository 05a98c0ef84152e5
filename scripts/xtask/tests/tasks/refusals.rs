//! Programs that build here, and that a judge would reject or run differently.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, marked_line, text};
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

/// Whether pastes are checked by Rust 1.`minor` or later, and not by the judges' own.
fn has_compiler(minor: u32) -> bool {
    let version = Command::new("rustc").arg("-V").output().unwrap().stdout;
    let installed: u32 = text(&version).split('.').nth(1).unwrap().parse().unwrap();
    installed >= minor && std::env::var_os("JUDGE_RUSTC").is_none()
}

#[test]
fn only_the_judges_standard_library_may_be_used() {
    let sandbox = Sandbox::new();
    sandbox.write("clippy.toml", "msrv = '1.99'");
    let older = "#![deny(clippy::pedantic)]
        fn main() { print!(\"{:?}\", [1, 2].as_chunks::<2>().0[0][0] as u8 as f32 == 1.0) }";
    assert_pasted(&sandbox, "luogu", older);
    if !has_compiler(91) {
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

#[test]
fn only_the_judges_syntax_may_be_used() {
    let sandbox = Sandbox::new();
    let older = r#"macro_rules! zeros { ([$kind:ty; _]) => { vec![<$kind>::default(); 2] } }
        fn main() {
            let pair: [_; 2] = [1, 2]; // not [i64; _]
            match zeros!([u8; _]).pop() {
                Some(0) if { if let [1, _] = pair { true } else { false } } => print!("[0; _]"),
                other => if let Some(it) = other && it > 1 { print!("{it}") },
            }
        }"#;
    assert_pasted(&sandbox, "luogu", older);

    let (length, guard) = ("`_` as an array's length", "`if let` in a `match` guard");
    for (since, statement, lack) in [
        (89, "let _a: [i64; _] = [1, 2];", length),
        (89, "let _a: [i64; 2] = [0; _];", length),
        (
            89,
            "macro_rules! m { () => { [0; _] } } let _a: [u8; 2] = m!();",
            length,
        ),
        (95, "match 1 { n if let 1 = n => {} _ => {} }", guard),
        (
            95,
            "print!(\"{}\", match 1 { n if n > 0 && let 1 = n => 1, _ => 0 });",
            guard,
        ),
    ] {
        if has_compiler(since) {
            let function = format!("fn f() {{\n{statement} // here\n}}");
            let cause = format!("has Rust 1.88, which lacks {lack}");
            assert_refused(
                &sandbox,
                "luogu",
                &format!("{function} fn main() {{ f() }}"),
                &cause,
            );
            let method = format!(
                "struct Solution; impl Solution {{ {function} }} fn main() {{ Solution::f() }}"
            );
            assert_refused(&sandbox, "leetcode", &method, &cause);
        }
    }
    if has_compiler(89) {
        let unused = "fn unused() -> [u8; 2] { [0; _] } fn main() {}";
        assert_pasted(&sandbox, "luogu", unused);
    }
}

const OWN_MACROS: &str = r#"
    macro_rules! rep { ($n:expr; $i:pat) => { for $i in 0..$n { print!("x") } } }
    macro_rules! scan { ([$t:ty; $n:tt]) => { vec![<$t>::default()] } }
    macro_rules! fill { ($n:expr => [$t:ty; _]) => { { rep!($n; _); scan!([$t; _]) } } }
    macro_rules! skip { ($($any:tt)*) => {} }
    fn calls() {
        rep!(3; _);
        println!("{:?} {:?}", scan!([i64; _]), fill![2 => [u8; _]]);
        skip! { match 1 { n if let 1 = n => {} } }
    }"#;

#[test]
fn tokens_given_to_the_programs_own_macro_are_its_business() {
    let sandbox = Sandbox::new();
    let luogu = format!("{OWN_MACROS} fn main() {{ calls() }}");
    assert_pasted(&sandbox, "luogu", &luogu);
    let method =
        "struct Solution; impl Solution { fn f() { calls() } } fn main() { Solution::f() }";
    assert_pasted(&sandbox, "leetcode", &format!("{OWN_MACROS} {method}"));

    sandbox.package("loops", "");
    let library =
        "#[macro_export] macro_rules! rep { ($n:expr; $i:pat) => { for $i in 0..$n {} } }";
    sandbox.write("crates/loops/src/lib.rs", library);
    let main = "fn main() { loops::rep!(3; _); }";
    sandbox.solution("sound", "luogu", "loops.path = '../loops'", main);
    assert_holds(&sandbox.xtask("paste sound", 0), &["rep!(3; _)"]);
}

#[test]
fn an_inferred_length_is_still_found_beside_own_macros_and_inside_the_others() {
    if !has_compiler(89) {
        return;
    }
    let sandbox = Sandbox::new();
    let dependencies = "itertools.workspace = true
        proconio = { workspace = true, features = ['derive'] }";
    for (attribute, statement) in [
        ("", "let _a: [u8; 2] = [0; _];"),
        ("", "let _a: Vec<[u8; 2]> = vec![[0; _]];"),
        ("", "itertools::iproduct!([1, 2] as [u8; _], 0..2).count();"),
        (
            "#[proconio::fastout]",
            "println!(\"{:?}\", [1] as [u8; _]);",
        ),
    ] {
        let main =
            format!("{OWN_MACROS} {attribute} fn main() {{ calls();\n{statement} // here\n}}");
        sandbox.solution("risky", "luogu", dependencies, &main);
        let place = format!("main.rs:{}\n", marked_line(&main, "here"));
        let told = ["`_` as an array's length", &place];
        assert_holds(&sandbox.refusal("paste risky"), &told);
    }
}

#[test]
fn a_nightly_feature_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.solution(
        "risky",
        "luogu",
        "",
        "\n#![feature(never_type)]\nfn main() {}",
    );
    // This makes a stable compiler take what a nightly one takes.
    let mut paste = assert_cmd::Command::from_std(sandbox.command("paste risky"));
    let run = paste
        .env("RUSTC_BOOTSTRAP", "1")
        .assert()
        .code(1)
        .stdout("");
    let told = [
        "Luogu has Rust 1.88, which lacks `#![feature]`",
        "main.rs:2\n",
    ];
    assert_holds(&text(&run.get_output().stderr), &told);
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
    if !has_compiler(91) {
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
fn the_end_of_the_input_is_found_with_stdin_in_place_of_proconio() {
    let sandbox = Sandbox::new();
    let by_proconio = "fn main() {
        while !proconio::is_stdin_empty() { // here
            proconio::input!(word: String);
            println!(\"{word}\");
        }
    }";
    assert_refused(&sandbox, "luogu", by_proconio, "`is_stdin_empty`");

    let by_lines = "fn main() {
        for line in std::io::stdin().lines() {
            line.unwrap().split_whitespace().for_each(|word| println!(\"{word}\"));
        }
    }";
    sandbox.write("crates/risky/src/main.rs", by_lines);
    sandbox.case("risky/words", "a b\r\n\r\nc", "a\nb\nc\n");
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["1 passed"]);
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
fn a_free_function_may_share_its_name_with_something_in_main() {
    let sandbox = Sandbox::new();
    let methods = "struct Solution;
        impl Solution {
            pub fn f(n: i32) -> i32 { f(n) + call(n) } // here
            fn at(i: usize) -> i32 { i as i32 }
        }
        fn f(n: i32) -> i32 { Solution::at(n as usize) }
        fn call(n: i32) -> i32 { Solution::at(n as usize) }";
    for main in [
        "fn main() { judgeio::leetcode::call(Solution::f) }",
        "use Solution as S; fn main() { judgeio::leetcode::call(S::f) }",
        "fn run() { judgeio::leetcode::call(Solution::f) } fn main() { run() }",
    ] {
        let program = format!("{methods}\n{main}");
        assert_pasted(&sandbox, "leetcode", &program);
        let program = program.replace("pub fn f(n: i32)", "pub fn f(n: i32, _: usize)");
        assert_refused(&sandbox, "leetcode", &program, "`f` has `usize`");
    }
    let wrapped = "struct Solution;
        impl Solution { pub fn f(n: usize) -> i32 { n as i32 } } // here
        fn f() { judgeio::leetcode::call(Solution::f) }
        fn main() { f() }";
    assert_refused(&sandbox, "leetcode", wrapped, "`f` has `usize`");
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

#[test]
fn a_librarys_macro_must_name_its_inner_macros_by_path() {
    let sandbox = Sandbox::new();
    sandbox.package("helpers", "");
    let library = "#[macro_export] macro_rules! inner { () => { 1 } }
        #[macro_export(local_inner_macros)] macro_rules! outer { () => { inner!() } }";
    sandbox.write("crates/helpers/src/lib.rs", library);
    let main = r#"macro_rules! inner { () => { 2 } }
        fn main() { print!("{} {}", helpers::outer!(), inner!()) }"#;
    sandbox.solution("risky", "luogu", "helpers.path = '../helpers'", main);
    sandbox.case("risky/only", "", "1 2");
    let told = [
        "`local_inner_macros`",
        "`$crate::",
        "helpers/src/lib.rs:2\n",
    ];
    assert_holds(&sandbox.refusal("paste risky"), &told);
    assert_holds(&sandbox.xtask("test --pasted", 1), &told);

    let by_path = library.replace("inner!()", "$crate::inner!()");
    let mended = by_path.replace("(local_inner_macros)", "");
    sandbox.write("crates/helpers/src/lib.rs", mended);
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["1 passed"]);
    }
}
