//! A verdict goes by what the sources hold, whatever their file times say.

use crate::sandbox::{Sandbox, assert_holds, line_of, text};
use std::process::Command;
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

#[test]
fn other_cargo_settings_hide_no_older_file() {
    let rustc = Command::new("rustc")
        .args(["--print", "host-tuple"])
        .output();
    let host = text(&rustc.unwrap().stdout);
    for (variable, value) in [
        ("CARGO_BUILD_DEP_INFO_BASEDIR", "crates"),
        ("CARGO_BUILD_TARGET", host.trim()),
        ("CARGO_TARGET_DIR", "relative"),
    ] {
        let sandbox = clone_with(RIGHT_MAIN);
        let verdict = || {
            let run = sandbox.command("test").env(variable, value).output();
            line_of(&text(&run.unwrap().stdout), "case")[0].to_string()
        };
        assert_eq!(verdict(), "AC", "{variable}");
        write_old(&sandbox, MAIN, WRONG_MAIN);
        assert_eq!(verdict(), "WA", "{variable}");
        write_old(&sandbox, LIBRARY, "pub const ONE: u8 = 0;");
        assert_eq!(verdict(), "AC", "{variable}");
    }
}

#[test]
fn a_relative_build_directory_starts_where_the_user_stands() {
    let sandbox = clone_with(RIGHT_MAIN);
    let mut xtask = sandbox.command("test");
    xtask.current_dir(sandbox.path("testcases"));
    xtask.env("CARGO_MANIFEST_DIR", sandbox.path("scripts/xtask"));
    assert!(
        xtask
            .env("CARGO_TARGET_DIR", "out")
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(sandbox.path("testcases/out/xtask/lock").exists());
    assert!(sandbox.path("testcases/out/release").exists());
    assert!(!sandbox.path("scripts/xtask/out").exists());
}

#[test]
#[cfg(unix)]
fn a_program_with_a_new_time_is_not_built_again() {
    let sandbox = clone_with(RIGHT_MAIN);
    sandbox.xtask("test", 0);
    // Where there are no hard links, every run of Cargo gives it a new time.
    let program = sandbox.target.join("release/stale");
    sandbox.set_time(&program, SystemTime::now());
    let time = || program.metadata().unwrap().modified().unwrap();
    let copied = time();
    sandbox.xtask("test", 0);
    assert_eq!(time(), copied);
}

#[test]
fn an_older_build_script_is_built() {
    let sandbox = clone_with(r#"fn main() { print!("{}", env!("DIGIT")) }"#);
    for (digit, status) in [(1, 0), (2, 1)] {
        let script = format!(r#"fn main() {{ println!("cargo::rustc-env=DIGIT={digit}") }}"#);
        write_old(&sandbox, "crates/stale/build.rs", &script);
        let passed = format!("{} passed", 1 - status);
        assert_holds(&sandbox.xtask("test", status), &[&passed]);
    }
}

#[test]
fn an_older_file_that_only_a_build_script_reads_is_built() {
    let sandbox =
        clone_with(r#"fn main() { print!("{}", include!(concat!(env!("OUT_DIR"), "/digit"))) }"#);
    let script = r#"fn main() {
        std::fs::copy("data/digit", std::env::var("OUT_DIR").unwrap() + "/digit").unwrap();
    }"#;
    write_old(&sandbox, "crates/stale/build.rs", script);
    for (digit, status) in [("1", 0), ("2", 1), ("1", 0)] {
        write_old(&sandbox, "crates/stale/data/digit", digit);
        sandbox.xtask("test", status);
    }
    let built = || {
        sandbox
            .target
            .join("release/stale")
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
    let first = built();
    sandbox.xtask("test", 0);
    assert_eq!(built(), first, "nothing changed, so nothing is built");
}

#[test]
#[cfg(unix)]
fn an_older_file_put_in_place_during_a_build_is_built_by_the_next_run() {
    use std::os::unix::fs::PermissionsExt;
    for swap in [
        "mv new/main.rs src",
        "cp -p new/main.rs src",
        "mv src old && mv new src",
    ] {
        let sandbox = clone_with(RIGHT_MAIN);
        write_old(&sandbox, "crates/stale/new/main.rs", WRONG_MAIN);
        let wrapper = format!(
            "#!/bin/sh\n\"$@\" || exit\n\
            if [ \"$CARGO_PKG_NAME\" = stale ] && rm once; then cd crates/stale && {swap}; fi"
        );
        sandbox.write("wrapper", wrapper);
        sandbox.write("once", "");
        std::fs::set_permissions(sandbox.path("wrapper"), PermissionsExt::from_mode(0o755))
            .unwrap();
        let verdict = || {
            let mut xtask = sandbox.command("test");
            let run = xtask
                .env("RUSTC_WORKSPACE_WRAPPER", sandbox.path("wrapper"))
                .output();
            line_of(&text(&run.unwrap().stdout), "case")[0].to_string()
        };
        assert_eq!([verdict(), verdict()], ["AC", "WA"], "{swap}");
    }
}
