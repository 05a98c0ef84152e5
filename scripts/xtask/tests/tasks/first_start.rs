//! A new program may be slow to start, so a crate's first run gets a second chance.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, line_of, peak_mib};

const REPEATED: &str = "its first start timed out, so it was run again";

/// A crate whose first `slow_starts` starts run past the limit. It logs each input in `NAME.log`.
fn add_sleeper(sandbox: &Sandbox, name: &str, slow_starts: usize) {
    let main = format!(
        r#"fn main() {{
            let input = std::io::read_to_string(std::io::stdin()).unwrap();
            // The search for an overflow is no judged run.
            if std::env::var("RUST_BACKTRACE").unwrap() == "1" {{ return }}
            let log = std::fs::read_to_string("{name}.log").unwrap_or_default();
            std::fs::write("{name}.log", log.clone() + &input).unwrap();
            if log.lines().count() < {slow_starts} || input == "slow\n" {{
                (0..30_000).for_each(|_| eprintln!("{{}}", "x".repeat(1000)));
                std::thread::sleep(std::time::Duration::from_secs(60));
            }}
            print!("{{input}}");
        }}"#
    );
    sandbox.solution(name, "luogu", "", &main);
}

#[test]
fn each_crates_slow_first_start_is_forgiven() {
    let sandbox = Sandbox::new();
    for name in ["one", "two"] {
        add_sleeper(&sandbox, name, 1);
        sandbox.case(&format!("{name}/{name}-a"), "a\n", "a\n");
        sandbox.case(&format!("{name}/{name}-b"), "b\n", "b\n");
    }
    for task in BOTH_BUILDS {
        let report = sandbox.xtask(task, 0);
        assert_eq!(report.matches(REPEATED).count(), 2, "{report}");
        for name in ["one", "two"] {
            assert_holds(
                &report,
                &[&format!("note: {name}: {REPEATED}\nAC   {name}")],
            );
            let log = format!("{name}.log");
            assert_eq!(sandbox.read(&log), "a\na\nb\n");
            std::fs::remove_file(sandbox.path(log)).unwrap();
            let [repeated, plain] = ["a", "b"].map(|it| peak_mib(&report, &format!("{name}-{it}")));
            assert!(repeated < plain + 10.0, "{report}");
        }
    }
}

#[test]
fn the_second_verdict_stands() {
    let sandbox = Sandbox::new();
    for (name, slow_starts) in [("asleep", 9), ("wrong", 1)] {
        add_sleeper(&sandbox, name, slow_starts);
        sandbox.case(&format!("{name}/{name}-a"), "a\n", "b\n");
    }
    let report = sandbox.xtask("test", 1);
    assert_eq!(report.matches(REPEATED).count(), 2, "{report}");
    for (name, verdict) in [("asleep", "TLE"), ("wrong", "WA")] {
        assert_eq!(line_of(&report, &format!("{name}-a"))[0], verdict);
        assert_eq!(sandbox.read(&format!("{name}.log")), "a\na\n");
    }
}

#[test]
fn no_other_run_is_repeated() {
    let sandbox = Sandbox::new();
    add_sleeper(&sandbox, "echo", 0);
    let samples = "输入 #1\na\n输出 #1\na\n输入 #2\nslow\n输出 #2\nslow\n";
    sandbox.write("testcases/echo/a.in", samples);
    sandbox.case("echo/b", "slow\n", "slow\n");
    let report = sandbox.xtask("test", 1);
    assert_eq!(["a", "b"].map(|case| line_of(&report, case)[0]), ["TLE"; 2]);
    assert_eq!(sandbox.read("echo.log"), "a\nslow\nslow\n");
    assert!(!report.contains(REPEATED), "{report}");
}

#[test]
fn the_repeat_is_told_when_a_later_sample_gives_the_verdict() {
    let sandbox = Sandbox::new();
    add_sleeper(&sandbox, "echo", 1);
    let samples = "输入 #1\na\n输出 #1\na\n输入 #2\nb\n输出 #2\nc\n";
    sandbox.write("testcases/echo/a.in", samples);
    let report = sandbox.xtask("test", 1);
    assert_eq!(line_of(&report, "a")[0], "WA");
    assert_holds(&report, &[REPEATED]);
}
