//! Pastes under the build layouts of newer Cargos, which an older one has behind switches.

use crate::sandbox::{Sandbox, assert_holds, text};
use std::process::Command;

/// Cargo 1.88 has no new layout, and takes its switch for a broken setting.
fn has_switch(switch: &str) -> bool {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["-Z", "help"]).env("RUSTC_BOOTSTRAP", "1");
    let help = text(&cargo.output().unwrap().stdout);
    let name = switch.trim_start_matches("CARGO_UNSTABLE_");
    help.contains(&name.to_lowercase().replace('_', "-"))
}

fn assert_pastes_pass_with(switch: &str) {
    let mut sandbox = Sandbox::new();
    // A folder of its own, so that the other tests keep their builds.
    sandbox.target.set_file_name(switch);
    let luogu = "fn main() { proconio::input!(n: u8); print!(\"{}\", summing::double(n)) }";
    let proconio = "proconio = { workspace = true, features = ['derive'] }";
    sandbox.solution("summing", "luogu", proconio, luogu);
    let own_library = "pub fn double(n: u8) -> u8 { 2 * n }";
    sandbox.write("crates/summing/src/lib.rs", own_library);
    sandbox.case("summing/case", "2", "4");

    let leetcode = r#"struct Solution;
        impl Solution {
            pub fn rows(rows: Vec<String>) -> String {
                itertools::join(gridutil::Grid::from_bytes(&rows).text().lines(), "+")
            }
        }
        fn main() { judgeio::leetcode::call(Solution::rows) }"#;
    let libraries = ["gridutil", "itertools", "judgeio"].map(|it| format!("{it}.workspace = true"));
    sandbox.solution("joining", "leetcode", &libraries.join("\n"), leetcode);
    sandbox.case("joining/case", r#"["ab","cd"]"#, r#""ab+cd""#);

    let mut xtask = sandbox.command("test --pasted");
    if has_switch(switch) {
        xtask.env("RUSTC_BOOTSTRAP", "1").env(switch, "true");
    }
    let report = text(&xtask.output().unwrap().stdout);
    assert_holds(&report, &["2 passed, 0 failed"]);
}

#[test]
fn each_library_may_have_a_folder_of_its_own() {
    assert_pastes_pass_with("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT");
}

#[test]
fn an_rlib_may_hold_no_metadata() {
    assert_pastes_pass_with("CARGO_UNSTABLE_NO_EMBED_METADATA");
}
