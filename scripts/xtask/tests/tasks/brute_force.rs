//! The manual's recipe for testing against a brute force, run as it is printed.

use crate::sandbox::{Sandbox, assert_holds, assert_lacks, text};
use assert_cmd::Command;

const MANUAL: &str = include_str!("../../../README.md");

/// Runs the recipe's `step`th block for a crate `maze`. Each input is the list `[seed]`.
fn follow(sandbox: &Sandbox, step: usize, seeds: usize, status: i32) -> String {
    let (_, recipe) = MANUAL.split_once("### Testing against a brute").unwrap();
    let mut blocks = recipe.split("```").filter_map(|it| it.strip_prefix("sh"));
    let block = (blocks.nth(step).unwrap())
        .replace("p1115", "maze")
        .replace("seq 100", &format!("seq {seeds}"))
        .replace("scripts/new.sh", "\"$0\" new")
        .replace("scripts/test.sh", "\"$0\" test");
    let script = format!("name=maze; python3() {{ echo 1 $2; }}; {block}");
    let xtask = sandbox.command("");
    let run = Command::new("sh")
        .args(["-c".as_ref(), script.as_ref(), xtask.get_program()])
        .envs(xtask.get_envs().filter_map(|(key, it)| Some((key, it?))))
        .current_dir(sandbox.path(""))
        .assert()
        .code(status);
    text(&run.get_output().stdout)
}

#[test]
fn it_finds_a_bug_and_judges_no_crashed_or_earlier_case() {
    let sandbox = Sandbox::without_taken_names();
    sandbox.xtask("new maze --judge luogu", 0);
    follow(&sandbox, 0, 0, 0);
    let summing = sandbox.read("crates/maze/src/main.rs");

    let wrong_from_3 = summing.replace("<i64>()", "<i64>().min(2)");
    sandbox.write("crates/maze/src/main.rs", wrong_from_3);
    assert_holds(&follow(&sandbox, 1, 3, 1), &["WA", "2 passed, 1 failed"]);
    assert_holds(&follow(&sandbox, 1, 2, 0), &["2 passed, 0 failed"]);

    let crashing_at_2 = summing.replace("println!", "assert!(values[0] != 2); println!");
    sandbox.write("crates/maze-brute/src/main.rs", crashing_at_2);
    assert_lacks(&follow(&sandbox, 1, 3, 101), &["WA", "passed"]);
    assert_eq!(sandbox.read("target/random/maze.in"), "1 2\n");
    let left = sandbox.xtask("test maze --cases target/random", 0);
    assert_holds(&left, &["1 passed, 0 failed"]);
}
