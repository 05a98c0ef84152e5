use crate::sandbox::{Sandbox, assert_holds, assert_lacks, line_of, peak_mib, text};

pub fn with_actor() -> Sandbox {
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
        ("WA", "tab", "say ab\t\ncd\n"),
        ("WA", "debugging", "grumble x = 1"),
        ("RE", "panic", "panic out of cheese"),
        ("RE", "right-but-failing", "exit ab\ncd\n"),
        ("TLE", "endless", "hang ids"),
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
    assert_holds(
        &report,
        &["stderr:\n       x = 1\n", "CE   broken", "`undefined`"],
    );
    assert_holds(&report, &["stderr:\n       about to hang\n"]);
    assert_lacks(&report, &["\x1b"]);
    if cfg!(unix) {
        let reruns = ["brief-hog", "endless"]
            .map(|it| format!("rerun: scripts/test.sh actor --only {it}\n"));
        assert_holds(&report, &[&reruns[0], &reruns[1]]);
    }
    assert!(report.ends_with("\n2 passed, 11 failed\n"), "{report}");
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
    for stray in ["README.md", "._mac.in", "folder.in/notes"] {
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

    sandbox.write("testcases/actor/question.in", "say 42");
    sandbox.write("testcases/actor/reply.out", "1");
    sandbox.case("actor/torn", "say 1", "1");
    sandbox.write("testcases/actor/torn.ans", "2");
    sandbox.package("unlabelled", "");
    sandbox.write("crates/unlabelled/src/main.rs", "fn main() {}");
    let faults = [
        "question.in has no answer: add question.out\n     stdout:\n       42\n",
        "reply.out has no input",
        "torn.out differ",
        "unlabelled/Cargo.toml has no [package.metadata.judge]",
        "1 passed, 4 failed",
    ];
    assert_holds(&sandbox.xtask("test", 1), &faults);
    assert_holds(
        &sandbox.xtask("test actor --only good", 0),
        &["\n1 passed, 0 failed"],
    );
    assert_holds(
        &sandbox.xtask("test actor --only goo", 1),
        &["is named `goo`", "0 passed"],
    );
}

#[test]
fn files_as_people_save_them_are_run() {
    let sandbox = with_actor();
    let checked = sandbox.target.join("xtask/overflow/release/actor");
    let _ = std::fs::remove_file(&checked);
    sandbox.case("actor/notepad", "\u{feff}say 雷", "\u{feff}雷\r\n");
    sandbox.write(
        "testcases/actor/powershell.in",
        b"\xfe\xff\0s\0a\0y\0 \x96\xf7",
    );
    sandbox.write(
        "testcases/actor/powershell.out",
        b"\xff\xfe\xf7\x96\r\0\n\0",
    );
    assert_holds(&sandbox.xtask("test", 0), &["2 passed, 0 failed"]);
    assert!(!checked.exists());

    #[cfg(target_os = "linux")]
    for (stem, answer) in [(b"\xfe", "1"), (b"\xff", "2")] {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::Path};
        let case = Path::new("testcases/actor").join(OsStr::from_bytes(stem));
        sandbox.write(case.with_extension("in"), format!("say {answer}"));
        sandbox.write(case.with_extension("out"), answer);
    }
    let passed = if cfg!(target_os = "linux") {
        "4 passed"
    } else {
        "2 passed"
    };
    assert_holds(&sandbox.xtask("test", 0), &[passed]);
}

#[test]
fn examples_copied_from_luogu_are_run_one_by_one() {
    let sandbox = with_actor();
    sandbox.set("actor", "tolerance = 1e-6");
    let examples = "输入 #1\nsay 0.5000001\n输出 #1\n0.5\n输入 #2\nsay 2\n输出 #2\n2\n";
    sandbox.write("testcases/actor/right.in", examples);
    sandbox.write(
        "testcases/actor/wrong.in",
        examples.replace("say 2", "say 3"),
    );
    let report = sandbox.xtask("test", 1);
    assert_holds(
        &report,
        &[
            "MiB  2 examples\n",
            "example 2: word 1 differs",
            "actor: wrong\n1 passed",
        ],
    );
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

#[test]
fn an_accepted_line_has_the_longest_time_and_the_highest_memory_of_its_runs() {
    let sandbox = Sandbox::new();
    // It sleeps in its first run, and takes memory in run number `hungry_run`.
    let work = r#"fn work(log: &str, hungry_run: usize) -> usize {
        let runs = std::fs::read_to_string(log).unwrap_or_default() + "x";
        std::fs::write(log, &runs).unwrap();
        if runs.len() == 1 { std::thread::sleep(std::time::Duration::from_millis(300)) }
        if runs.len() == hungry_run { std::hint::black_box(vec![1_u8; 30 << 20]); }
        1
    }"#;
    let main = format!(r#"{work} fn main() {{ print!("{{}}", work("luogu.log", 2)) }}"#);
    sandbox.solution("luogu", "luogu", "", &main);
    let samples = "输入 #1\n1\n输出 #1\n1\n".repeat(3);
    sandbox.write("testcases/luogu/samples.in", samples);
    let main = format!(r#"{work} fn main() {{ judgeio::leetcode::call(|n| work("lc.log", n)) }}"#);
    sandbox.solution("lc", "leetcode", "judgeio.workspace = true", &main);
    sandbox.case("lc/twice", "Input: n = 1\nOutput: 1", "1");
    let report = sandbox.xtask("test", 0);
    for case in ["samples", "twice"] {
        let millis: f64 = line_of(&report, case)[3].parse().unwrap();
        assert!(
            millis >= 300.0 && peak_mib(&report, case) >= 30.0,
            "{report}"
        );
    }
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
