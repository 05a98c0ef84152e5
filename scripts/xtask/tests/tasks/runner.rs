use crate::sandbox::{Sandbox, assert_holds, assert_lacks, line_of, peak_mib, text};

fn with_actor() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("actor", "luogu", "", include_str!("programs/actor.rs"));
    sandbox
}

#[test]
fn each_verdict_is_earned() {
    let sandbox = with_actor();
    let cases = [
        ("AC", "exact", "say ab\ncd\n"),
        ("AC", "loose-ends", "say ab \r\ncd\n\n"),
        ("WA", "wrong-cell", "say ab\ncX\n"),
        ("WA", "silent", "say "),
        ("RE", "panic", "panic out of cheese"),
        ("RE", "right-but-failing", "exit ab\ncd\n"),
        ("TLE", "hang", "hang ids"),
        ("MLE", "brief-hog", "hog 0"),
        ("MLE", "lasting-hog", "hog 60"),
        ("OLE", "flood", "flood x"),
    ];
    for (_, name, input) in cases {
        sandbox.case(&format!("actor/{name}"), input, "ab\ncd\n");
    }
    sandbox.solution("broken", "luogu", "", "fn main() { undefined() }");

    let report = sandbox.xtask("test", 1);
    for (verdict, name, _) in cases {
        assert_eq!(line_of(&report, name)[0], verdict, "{report}");
    }
    let rerun = "rerun: cargo run --release -p actor < testcases/actor/wrong-cell.in";
    assert_holds(
        &report,
        &[
            "row 2, column 2",
            "c [X]",
            rerun,
            "out of cheese",
            "CE   broken",
            "`undefined`",
        ],
    );
    assert_lacks(&report, &["\x1b"]);
    assert!(report.ends_with("\n2 passed, 9 failed\n"), "{report}");
    #[cfg(target_os = "linux")]
    family::assert_gone(&sandbox);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let (sandbox, full) = (Sandbox::new(), std::fs::File::create("/dev/full").unwrap());
    let output = sandbox.command("test").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_holds(&text(&output.stderr), &["error: cannot write to stdout"]);
}

#[test]
fn nothing_passes_by_accident() {
    let sandbox = with_actor();
    assert_holds(
        &sandbox.xtask("test", 1),
        &["no cases in testcases/actor", "0 passed, 1 failed"],
    );
    for stray in ["README.md", "._mac.in", "folder.in/file"] {
        sandbox.write(format!("testcases/actor/{stray}"), "");
    }
    assert_holds(
        &sandbox.xtask("test", 1),
        &["no cases in testcases/actor", "0 passed, 1 failed"],
    );

    sandbox.write("testcases/actor/good.in", "say 1");
    sandbox.write("testcases/actor/good.ans", "1");
    assert!(sandbox.xtask("test", 0).ends_with("\n1 passed, 0 failed\n"));
    assert_holds(
        &sandbox.xtask("test actor typo", 1),
        &["no solution is named `typo`", "1 passed, 1 failed"],
    );

    sandbox.write("testcases/actor/question.in", "say 1");
    sandbox.write("testcases/actor/reply.out", "1");
    sandbox.case("actor/torn", "say 1", "1");
    sandbox.write("testcases/actor/torn.ans", "2");
    sandbox.package("unlabelled", "");
    sandbox.write("crates/unlabelled/src/main.rs", "fn main() {}");
    let faults = [
        "question.in has no answer",
        "reply.out has no input",
        "torn.out differ",
        "unlabelled/Cargo.toml has no [package.metadata.judge]",
        "1 passed, 4 failed",
    ];
    assert_holds(&sandbox.xtask("test", 1), &faults);
}

#[test]
fn other_cases_are_found_from_where_the_user_stands_and_run_in_order() {
    let sandbox = with_actor();
    for name in ["10", "9"] {
        sandbox.write(format!("home/extra/actor/{name}.in"), "say 1");
        sandbox.write(format!("home/extra/actor/{name}.out"), "1");
    }
    let mut xtask = sandbox.command("test --cases extra");
    let report = text(
        &xtask
            .current_dir(sandbox.path("home"))
            .output()
            .unwrap()
            .stdout,
    );
    let names: Vec<_> = report
        .lines()
        .map(|line| line.split_whitespace().nth(2).unwrap())
        .collect();
    assert_eq!(names[..2], ["9", "10"]);
    assert!(report.ends_with("\n2 passed, 0 failed\n"));
}

#[test]
fn the_memory_that_checking_takes_is_not_charged_to_the_next_case() {
    let sandbox = with_actor();
    let answer = "x".to_string() + &" ".repeat(20 << 20);
    for name in ["big-1", "big-2"] {
        sandbox.case(&format!("actor/{name}"), "say x", &answer);
    }
    sandbox.case("actor/small", "say 1", "1");
    let report = sandbox.xtask("test", 0);
    assert!(peak_mib(&report, "small") < 15.0, "{report}");
}

#[cfg(target_os = "linux")]
mod family {
    use super::*;
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;
    use std::{fs, thread, time::Duration};

    fn wait_until(what: &str, condition: impl Fn() -> bool) {
        let holds = (0..12_000).any(|_| {
            thread::sleep(Duration::from_millis(2));
            condition()
        });
        assert!(holds, "gave up waiting until {what}");
    }

    pub fn assert_gone(sandbox: &Sandbox) {
        for id in sandbox.read("ids").split_whitespace() {
            let state = || fs::read_to_string(format!("/proc/{id}/stat"));
            wait_until("it is gone", || {
                state().ok().is_none_or(|state| state.contains(") Z "))
            });
        }
    }

    #[test]
    fn neither_success_nor_ctrl_c_leaves_a_process_behind() {
        let sandbox = with_actor();
        sandbox.case("actor/only", "leave ids", "");
        sandbox.xtask("test", 0);
        assert_gone(&sandbox);

        sandbox.write("ids", "");
        sandbox.case("actor/only", "hang ids", "");
        let mut xtask = sandbox.command("test").spawn().unwrap();
        wait_until("it starts", || sandbox.read("ids").ends_with('\n'));
        kill(Pid::from_raw(xtask.id() as i32), Signal::SIGINT).unwrap();
        assert_eq!(xtask.wait().unwrap().code(), Some(130));
        assert_gone(&sandbox);
    }
}
