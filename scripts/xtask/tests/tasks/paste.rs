use crate::sandbox::{Sandbox, assert_holds, assert_lacks, text};

const SOLUTION: &str = r#"//! 题目: the header.
#![allow(clippy::all)]

mod helper;

// A plain comment, with crate::in_it.
fn answer(my_lib: u32) -> String {
    #[cfg(test)]
    println!("test statement");
    format!("{} crate::in_a_string", crate::helper::area(my_lib))
}

fn unused_function() {}

#[cfg(all(test, unix))]
mod tests;
"#;

const LUOGU_MAIN: &str = r#"fn main() { println!("{}", answer(3)); }"#;
const LEETCODE_MAIN: &str = r#"
struct Solution;
impl Solution { pub fn run(side: u32) -> String { answer(side) } }
fn main() { println!("{}", Solution::run(3)); }
"#;

/// A hyphen in a crate's name, CRLF and a byte-order mark, `$crate`, a parameter named like the
/// crate, tests, dead code, comments and local paths have each broken another bundler.
#[test]
fn the_faults_of_other_bundlers_are_avoided() {
    let sandbox = Sandbox::new();
    let windows = |source: &str| format!("\u{feff}{}", source.replace('\n', "\r\n"));
    sandbox.package("my-lib", "");
    sandbox.write(
        "crates/my-lib/src/lib.rs",
        windows(include_str!("programs/library.rs")),
    );
    sandbox.write(
        "crates/my-lib/src/shapes.rs",
        windows(include_str!("programs/shapes.rs")),
    );
    for (site, main) in [("luogu", LUOGU_MAIN), ("leetcode", LEETCODE_MAIN)] {
        let name = format!("for-{site}");
        sandbox.solution(
            &name,
            site,
            "my-lib.path = '../my-lib'",
            &windows(&format!("{SOLUTION}{main}")),
        );
        let helper = "pub fn area(side: u32) -> u32 { my_lib::area!(side) }";
        sandbox.write(format!("crates/{name}/src/helper/mod.rs"), helper);
        sandbox.case(&format!("{name}/nine"), "", "dropped\n9 crate::in_a_string");

        let report = sandbox.xtask(&format!("test --pasted {name}"), 0);
        assert_holds(&report, &["1 passed, 0 failed"]);
        let paste = sandbox.judged_paste(&name);
        assert!(paste.starts_with("// 题目: the header.\n"), "{paste}");
        assert_holds(
            &paste,
            &[
                "// A plain comment, with crate::in_it.",
                "// a trailing comment",
                "/// A doc comment.\n",
            ],
        );
        assert_lacks(
            &paste,
            &[
                "test",
                "nused",
                "lonely",
                "Examples",
                "#[doc",
                "\r",
                "my solutions",
            ],
        );
    }
    assert_lacks(
        &sandbox.judged_paste("for-leetcode"),
        &["#![", "fn main", "struct Solution"],
    );
}

#[test]
fn what_would_not_compile_is_refused_with_its_cause_and_line() {
    let sandbox = Sandbox::new();
    let dependencies = "itertools.workspace = true\nproconio.workspace = true";
    let luogu = |line: &str| format!("fn main() {{\n{line}\n}}");
    let leetcode = |line: &str| {
        format!(
            "struct Solution; impl Solution {{ pub fn run() {{\n{line}\n}} }} fn main() {{ Solution::run() }}"
        )
    };
    let itertools = r#"print!("{}", itertools::join([1, 2], "+"));"#;
    for (site, main, cause) in [
        ("luogu", luogu("itertools::izip!([1], [2]);"), "`izip`"),
        (
            "luogu",
            luogu("use itertools::Itertools; (0..2).dedup();"),
            "`dedup`",
        ),
        (
            "luogu",
            luogu("for (_, _, _, _) in itertools::Itertools::tuple_windows(0..9) {}"),
            "these tuples can be pairs and triples only",
        ),
        (
            "luogu",
            luogu("#[cfg(pasted)] let _: u8 = 256;"),
            "would not compile for Luogu\nliteral out of range",
        ),
        (
            "leetcode",
            leetcode("struct ListNode;"),
            "LeetCode supplies `ListNode`",
        ),
        (
            "leetcode",
            leetcode("#[cfg(not(pasted))] struct TreeNode;"),
            "LeetCode supplies `TreeNode`",
        ),
        (
            "leetcode",
            "\nstruct Solution(u8); impl Solution { fn new() {} } fn main() {}".to_string(),
            "as in a design problem",
        ),
        (
            "luogu",
            luogu(
                "proconio::input!(from proconio::source::once::OnceSource::from(\"1\"), _n: u8);",
            ),
            "would not compile",
        ),
        ("luogu", luogu("let _: u8 = 'a';"), "mismatched types"),
        (
            "luogu",
            luogu("print!(env!(\"CARGO_MANIFEST_DIR\"));"),
            "`env!` reads from this machine",
        ),
        (
            "luogu",
            luogu("print!(\"{}\", cfg!(pasted));"),
            "cannot settle `pasted`",
        ),
        (
            "leetcode",
            leetcode("proconio::input!(_n: u8);"),
            "LeetCode has no `proconio` crate",
        ),
    ] {
        sandbox.solution("bad", site, dependencies, &main);
        assert_holds(
            &sandbox.refusal("paste bad -o paste.rs"),
            &[cause, "crates/bad/src/main.rs:2"],
        );
        assert!(!sandbox.path("paste.rs").exists());
    }
    assert_holds(
        &sandbox.xtask("test --pasted", 1),
        &["CE   bad", "0 passed, 1 failed"],
    );
    assert_holds(
        &sandbox.refusal("paste gridutil"),
        &["no solution is named `gridutil`"],
    );

    sandbox.solution("bad", "leetcode", dependencies, "fn main() {}");
    assert_holds(
        &sandbox.refusal("paste bad"),
        &["no `impl Solution`", "design problems"],
    );

    sandbox.solution("good", "leetcode", dependencies, &leetcode(itertools));
    sandbox.case("good/sum", "", "1+2");
    assert_holds(
        &sandbox.xtask("test --pasted good", 0),
        &["1 passed, 0 failed"],
    );
    assert_holds(&sandbox.judged_paste("good"), &[itertools]);
}

#[test]
fn a_version_that_leetcode_lacks_is_refused_with_the_right_one() {
    let (sandbox, outside) = (Sandbox::new(), tempfile::tempdir().unwrap());
    let main = "struct Solution; impl Solution { pub fn roll() -> u8 {\nrand::random() } }
        fn main() { Solution::roll(); }";
    let dependency = format!("rand.path = '{}'", outside.path().display());
    sandbox.solution("dice", "leetcode", &dependency, main);
    let publish = |version: &str| {
        let manifest =
            format!("[package]\nname = 'rand'\nversion = '{version}'\n[lib]\npath = 'lib.rs'");
        sandbox.write(outside.path().join("Cargo.toml"), manifest);
        sandbox.write(outside.path().join("lib.rs"), "pub fn random() -> u8 { 4 }");
    };
    publish("0.9.2");
    let cause = "LeetCode has rand 0.8, not 0.9.2: use `cargo add rand@0.8`";
    assert_holds(&sandbox.refusal("paste dice"), &[cause, "main.rs:2"]);
    publish("0.8.5");
    assert_holds(&sandbox.xtask("paste dice", 0), &["rand::random()"]);
}

#[test]
fn two_runs_at_once_both_pass() {
    let sandbox = Sandbox::new();
    sandbox.solution("twin", "luogu", "", "fn main() { print!(\"1\") }");
    sandbox.case("twin/case", "", "1");
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| assert_holds(&sandbox.xtask("test --pasted", 0), &["1 passed"]));
        }
    });
}

#[test]
fn warnings_and_differences_are_told_and_the_paste_is_printed() {
    let sandbox = Sandbox::new();
    let main = "fn main() {\nlet x = 1;\nproconio::input!(N: u8, m: u8);\n\
                dbg!(N);\n}";
    sandbox.solution("hasty", "luogu", "proconio.workspace = true", main);
    let remarks = sandbox.remarks("paste hasty");
    let at = "--> crates/hasty/src/main.rs";
    assert_holds(
        &remarks,
        &[
            &format!("warning: unused variable: `x`\n  {at}:2\n      let x = 1;\n"),
            &format!("warning: unused variable: `m`\n  {at}:3"),
            "warning: variable `N` should have a snake case name",
            &format!("note: `dbg!` is still in it  {at}:4\n"),
        ],
    );

    sandbox.write(
        "crates/hasty/src/main.rs",
        "fn main() { proconio::input!(_n: u8); }",
    );
    assert_eq!(sandbox.remarks("paste hasty"), "");
}

#[test]
fn a_leetcode_paste_keeps_an_allow_on_the_impl_and_drops_the_crates() {
    let sandbox = Sandbox::new();
    let main = "#![allow(unused_mut)]
        struct Solution;
        #[allow(non_snake_case)]
        impl Solution { pub fn same(N: i32) -> i32 { N } }
        fn main() { Solution::same(1); }";
    sandbox.solution("lenient", "leetcode", "", main);
    let paste = sandbox.xtask("paste lenient", 0);
    assert_holds(&paste, &["#[allow(non_snake_case)]\nimpl Solution"]);
    assert_lacks(&paste, &["unused_mut"]);
}

#[test]
fn it_is_the_pasted_text_that_is_judged() {
    let sandbox = Sandbox::new();
    let say = "#[cfg(pasted)] print!(\"pasted\"); #[cfg(not(pasted))] print!(\"local\");";
    let solution = format!("struct Solution; impl Solution {{ pub fn run() {{ {say} }} }}");
    sandbox.solution("one", "luogu", "", &format!("fn main() {{ {say} }}"));
    let detours = [
        ("two", "fn main() { Solution::run() }"),
        (
            "by-macro",
            "macro_rules! go { () => { Solution::run() } } fn main() { let _ = Solution; go!() }",
        ),
        (
            "by-const",
            "const GO: fn() = Solution::run; fn main() { let _ = Solution; GO() }",
        ),
        ("by-alias", "use Solution as S; fn main() { S::run() }"),
    ];
    for (name, main) in detours {
        sandbox.solution(name, "leetcode", "", &format!("{solution} {main}"));
        sandbox.case(&format!("{name}/case"), "", "pasted");
    }
    sandbox.case("one/case", "", "pasted");
    let main = r#"fn main() { print!("{:?}", std::env::var("ONLINE_JUDGE")) }"#;
    sandbox.solution("online", "luogu", "", main);
    sandbox.case("online/case", "", r#"Ok("luogu")"#);
    assert_holds(&sandbox.xtask("test", 1), &["0 passed, 6 failed"]);
    assert_holds(&sandbox.xtask("test --pasted", 0), &["6 passed, 0 failed"]);

    sandbox.solution(
        "two",
        "leetcode",
        "",
        &format!("{solution} fn main() {{ print!(\"pasted\") }}"),
    );
    assert_holds(
        &sandbox.xtask("test --pasted two", 1),
        &["`main` never calls `Solution`"],
    );
}

#[test]
fn a_file_gets_the_same_text_and_a_source_is_never_overwritten() {
    let sandbox = Sandbox::new();
    let main = "fn main() {}\n#[cfg(test)]\nmod tests {}\n";
    sandbox.solution("tiny", "luogu", "", main);
    assert_eq!(sandbox.xtask("paste tiny -o paste.rs", 0), "");
    assert_eq!(sandbox.read("paste.rs"), "fn main() {}\n");
    assert_holds(
        &sandbox.refusal("paste tiny -o crates/tiny/src/main.rs"),
        &["a crate's own file"],
    );
    assert_eq!(sandbox.read("crates/tiny/src/main.rs"), main);
}

#[test]
fn judge_rustc_names_the_compiler() {
    let sandbox = Sandbox::new();
    sandbox.solution("tiny", "luogu", "", "fn main() {}");
    let output = sandbox
        .command("paste tiny")
        .env("JUDGE_RUSTC", "no-such-rustc")
        .output()
        .unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_holds(&text(&output.stderr), &["cannot run no-such-rustc"]);
}
