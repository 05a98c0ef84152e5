//! A verdict goes by what the sources hold, whatever their file times say.

use crate::sandbox::{Sandbox, line_of};
use std::time::{Duration, SystemTime};

const MAIN: &str = "crates/stale/src/main.rs";
const LIBRARY: &str = "crates/digits/src/lib.rs";
const RIGHT_MAIN: &str = r#"fn main() { print!("{}", digits::ONE) }"#;
const WRONG_MAIN: &str = r#"fn main() { print!("{}", digits::ONE + 1) }"#;

fn write_old(sandbox: &Sandbox, file: &str, text: &str) {
    sandbox.write(file, text);
    sandbox.set_time(file, SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30));
}

fn clone_with(main: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.package("digits", "");
    sandbox.solution("stale", "luogu", "digits.path = '../digits'", "");
    write_old(&sandbox, LIBRARY, "pub const ONE: u8 = 1;");
    write_old(&sandbox, MAIN, main);
    sandbox.case("stale/case", "", "1");
    sandbox
}

#[test]
fn an_older_file_moved_over_a_source_is_built() {
    let sandbox = clone_with(RIGHT_MAIN);
    let built = || {
        sandbox
            .target
            .join("release/stale")
            .metadata()
            .and_then(|it| it.modified())
            .ok()
    };
    sandbox.xtask("test", 0);
    let first = built();
    sandbox.xtask("test", 0);
    assert_eq!(built(), first, "nothing changed, so nothing is built");

    write_old(&sandbox, MAIN, WRONG_MAIN);
    assert_eq!(line_of(&sandbox.xtask("test", 1), "case")[0], "WA");
    write_old(&sandbox, LIBRARY, "pub const ONE: u8 = 0;");
    sandbox.xtask("test", 0);
}

#[test]
fn another_clones_build_is_not_judged() {
    let (right, mut wrong) = (clone_with(RIGHT_MAIN), clone_with(WRONG_MAIN));
    wrong.target = right.target.clone();
    right.xtask("test", 0);
    assert_eq!(line_of(&wrong.xtask("test", 1), "case")[0], "WA");
    right.xtask("test", 0);
}
