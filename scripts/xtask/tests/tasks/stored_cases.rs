//! The shipped cases give a user's own solution the judge's verdict.

use crate::sandbox::{Sandbox, assert_holds, line_of};
use crate::solutions::shipped;

const DEPENDENCIES: &str = "itertools.workspace = true\njudgeio.workspace = true";

/// A crate `mine` that shares the cases of `problem`.
fn write_mine(sandbox: &Sandbox, problem: &str, program: &str) {
    sandbox.solution("mine", "leetcode", DEPENDENCIES, program);
    let (file, cases) = ("crates/mine/Cargo.toml", format!("cases = '{problem}'"));
    sandbox.write(file, sandbox.read(file).replace("cases = 'mine'", &cases));
}

#[test]
fn a_130_that_walks_any_edge_by_the_other_sides_length_fails() {
    let (sandbox, right) = (shipped(), include_str!("programs/edges.rs"));
    let judge = |program: &str, status| {
        write_mine(&sandbox, "lc130", program);
        sandbox.xtask("test mine", status)
    };
    assert_holds(&judge(right, 0), &["\n18 passed, 0 failed"]);
    for (length, mistake, edge, case) in [
        ("n", "m", "|col| (0, col)", "wide-with-far-doors"),
        ("n", "m", "|col| (m - 1, col)", "wide-with-far-doors"),
        ("m", "n", "|row| (row, 0)", "tall-with-far-doors"),
        ("m", "n", "|row| (row, n - 1)", "tall-with-far-doors"),
    ] {
        let walk = |length: &str| format!("(0..{length}).map({edge})");
        let report = judge(&right.replace(&walk(length), &walk(mistake)), 1);
        assert_eq!(line_of(&report, case)[0], "WA", "{report}");
    }
}

#[test]
fn a_529_that_trusts_a_table_of_visits_fails_only_where_no_game_leads() {
    let (sandbox, program) = (shipped(), include_str!("programs/visits.rs"));
    write_mine(&sandbox, "lc529", program);
    assert_holds(&sandbox.xtask("test mine", 0), &["\n16 passed, 0 failed"]);
    let report = sandbox.xtask("test mine --cases testcases/outside", 1);
    assert_eq!(line_of(&report, "revealed-wall")[0], "WA");
}
