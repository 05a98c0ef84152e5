//! A LeetCode crate with a `Solution` for each approach. Its paste holds the one that was judged.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, marked_line};

const DEPENDENCIES: &str = "judgeio.workspace = true";
const RIGHT: &str = "pub struct Solution; // right
    impl Solution { pub fn f(n: i32) -> i32 { n * 2 } }";
const WRONG: &str = "pub struct Solution;
    impl Solution { pub fn f(n: i32) -> i32 { n * 3 } }";
const MAIN: &str = "fn main() { judgeio::leetcode::call(Solution::f) }";
const BY_PATH: &str = "fn main() { judgeio::leetcode::call(fast::Solution::f) }";
const NOT_AT_TOP: &str = "`main` calls a `Solution` that is not at the top of the crate, \
    so it cannot be pasted: move that `impl Solution` and its `struct` to the top of main.rs, \
    and any that is there into a module; then have `main` call it with no path or `use`\n";

fn with_case() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.case("lc1/five", "5", "10");
    sandbox
}

fn module(name: &str, body: &str) -> String {
    format!("mod {name} {{\n{body}\n}}\n")
}

/// The crate is AC, and its paste is refused with the line of `main`, which is the last.
#[track_caller]
fn assert_refused(sandbox: &Sandbox, dependencies: &str, program: &str) -> String {
    sandbox.solution("lc1", "leetcode", dependencies, program);
    assert_holds(&sandbox.xtask("test", 0), &["1 passed"]);
    let refusal = sandbox.refusal("paste lc1");
    let call = format!("crates/lc1/src/main.rs:{}\n", program.lines().count());
    assert_holds(&refusal, &[NOT_AT_TOP, &call]);
    refusal
}

#[track_caller]
fn assert_paste_passes(sandbox: &Sandbox, program: &str) {
    sandbox.solution("lc1", "leetcode", DEPENDENCIES, program);
    for task in BOTH_BUILDS {
        assert_holds(&sandbox.xtask(task, 0), &["1 passed"]);
    }
}

#[test]
fn a_modules_solution_is_refused_however_main_names_it() {
    let sandbox = with_case();
    let modules = module("slow", WRONG) + &module("fast", RIGHT);
    for rest in [
        BY_PATH.to_string(),
        format!("use fast::*;\n{MAIN}"),
        format!("use fast::Solution;\n{MAIN}"),
        format!("{WRONG}\n{BY_PATH}"),
        format!("{WRONG}\n{}", MAIN.replace('{', "{ use fast::Solution;")),
        format!("{WRONG}\n{}", MAIN.replace('{', "{ use fast::*;")),
        format!("{WRONG}\nuse fast::Solution as Fast;\n") + &MAIN.replace("Solution", "Fast"),
    ] {
        let program = format!("{modules}{rest}");
        let definition = format!("main.rs:{}\n", marked_line(&program, "right"));
        let refusal = assert_refused(&sandbox, DEPENDENCIES, &program);
        assert_holds(&refusal, &[&definition]);
        assert_eq!(refusal.matches("-->").count(), 2, "{refusal}");
    }
    let report = sandbox.xtask("test --pasted", 1);
    assert_holds(&report, &["CE   lc1", NOT_AT_TOP]);
}

#[test]
fn the_advised_move_gives_a_paste_that_passes() {
    let sandbox = with_case();
    for top in ["", WRONG] {
        let program = format!("{}{top}\n{BY_PATH}", module("fast", RIGHT));
        assert_refused(&sandbox, DEPENDENCIES, &program);
        let modules = module("fast", "") + &module("slow", top);
        assert_paste_passes(&sandbox, &format!("{RIGHT}\n{modules}{MAIN}"));
    }
}

#[test]
fn only_a_call_from_main_counts_for_the_solution_at_the_top() {
    let sandbox = with_case();
    let by_way_of_top = RIGHT.replace("n * 2", "super::Solution::f(n) - n");
    let with_run = format!("{RIGHT}\npub {}", MAIN.replace("main", "run"));
    for (fast, rest) in [
        (&*by_way_of_top, BY_PATH.to_string()),
        (RIGHT, format!("fn old() {{ Solution::f(1); }}\n{BY_PATH}")),
        (RIGHT, BY_PATH.replace('{', "{ let _ = Solution;")),
    ] {
        let program = format!("{}{WRONG}\n{rest}", module("fast", fast));
        assert_refused(&sandbox, DEPENDENCIES, &program);
    }
    let (fast, run) = (module("fast", &with_run), MAIN.replace("main", "run"));
    let program = format!("{fast}{WRONG}\n{run}\nfn main() {{ fast::run() }}");
    sandbox.solution("lc1", "leetcode", DEPENDENCIES, &program);
    assert_holds(&sandbox.refusal("paste lc1"), &[NOT_AT_TOP]);
}

#[test]
fn a_solution_from_an_alias_a_macro_a_function_or_a_library_is_refused_too() {
    let sandbox = with_case();
    let renamed = RIGHT.replace("Solution", "Fast");
    let declare = format!("macro_rules! declare {{ () => {{ {RIGHT} }} }} declare!();");
    for fast in [
        format!("{renamed} pub type Solution = Fast;"),
        format!("{renamed} pub use Fast as Solution;"),
        declare,
    ] {
        let program = format!("{}{WRONG}\n{BY_PATH}", module("fast", &fast));
        assert_refused(&sandbox, DEPENDENCIES, &program);
    }
    let inside_main = MAIN.replace('{', &format!("{{ {RIGHT}"));
    assert_refused(&sandbox, DEPENDENCIES, &format!("{WRONG}\n{inside_main}"));

    sandbox.package("fast", "");
    sandbox.write("crates/fast/src/lib.rs", RIGHT);
    let dependencies = format!("{DEPENDENCIES}\nfast.path = '../fast'");
    assert_refused(&sandbox, &dependencies, &format!("{WRONG}\n{BY_PATH}"));
}

#[test]
fn the_solution_at_the_top_is_pasted_beside_any_other() {
    let sandbox = with_case();
    let (slow, fast) = (module("slow", WRONG), module("fast", RIGHT));
    let forwards = WRONG.replace("n * 3", "fast::Solution::f(n)");
    let impl_apart = "pub struct Solution;
        mod work { impl super::Solution { pub fn f(n: i32) -> i32 { n * 2 } } }";
    for items in [
        format!("{slow}{RIGHT}"),
        format!("{slow}use slow::*;\n{RIGHT}"),
        format!("{fast}{forwards}"),
        impl_apart.to_string(),
        format!("{slow}{impl_apart}"),
    ] {
        assert_paste_passes(&sandbox, &format!("{items}\n{MAIN}"));
    }
}

#[test]
fn a_method_that_comes_from_a_trait_stays_in_the_paste() {
    let sandbox = with_case();
    let by_trait = "trait Approach { fn f(n: i32) -> i32; }
        struct Solution;
        impl Approach for Solution { fn f(n: i32) -> i32 { n * 2 } }";
    for other in [String::new(), module("slow", WRONG)] {
        let program = format!("{other}{by_trait}\n{MAIN}");
        sandbox.solution("lc1", "leetcode", DEPENDENCIES, &program);
        assert_holds(&sandbox.xtask("paste lc1", 0), &["trait Approach", "n * 2"]);
    }
}

#[test]
fn a_main_that_only_cargo_can_build_is_held_to_the_same_rule() {
    let sandbox = with_case();
    let with_env = |main: &str| main.replace('{', "{ eprint!(env!(\"CARGO_BIN_NAME\"));");
    let program = format!("{}{RIGHT}\n{}", module("slow", WRONG), with_env(MAIN));
    sandbox.solution("lc1", "leetcode", DEPENDENCIES, &program);
    assert_holds(&sandbox.xtask("paste lc1", 0), &["n * 2"]);

    let program = format!("{}{WRONG}\n{}", module("fast", RIGHT), with_env(BY_PATH));
    assert_refused(&sandbox, DEPENDENCIES, &program);
}

#[test]
fn a_free_function_is_told_first_to_become_a_method() {
    let sandbox = with_case();
    let free = "pub fn f(n: i32) -> i32 { n * 2 } fn main() { judgeio::leetcode::call(f) }";
    let advice = "move your function into `impl Solution`, below `struct Solution;`, \
                  and have `main` call it there";
    for unused in ["", WRONG] {
        sandbox.solution(
            "lc1",
            "leetcode",
            DEPENDENCIES,
            &format!("{unused}\n{free}"),
        );
        let refusal = sandbox.refusal("paste lc1");
        let (before, _) = refusal.split_once(advice).expect(&refusal);
        assert_lacks(before, &["design"]);
    }
    assert_paste_passes(&sandbox, &format!("{RIGHT}\n{MAIN}"));
}
