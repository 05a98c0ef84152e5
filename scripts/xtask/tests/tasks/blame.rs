//! Which example a failure is put down to, in a file copied from LeetCode.

use crate::sandbox::{BOTH_BUILDS, Sandbox, assert_holds, assert_lacks, line_of};

const EARLIER_CASE: &str = "testcases/echo/a.in";

fn with_main(main: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.solution("echo", "leetcode", "judgeio.workspace = true", main);
    sandbox
}

fn with_moods() -> Sandbox {
    with_main(include_str!("programs/moods.rs"))
}

fn example(mood: &str, n: i32, answer: &str) -> String {
    format!("Example:\nInput: mood = '{mood}', n = {n}\nOutput: {answer}\nExplanation: It is so.\n")
}

fn panel(mood: &str, n: i32, answer: &str) -> String {
    format!("Input\nmood =\n'{mood}'\nn =\n{n}\nUse Testcase\nOutput\n0\nExpected\n{answer}\n")
}

fn right() -> String {
    example("innocent", 1, "1")
}

/// The report on `file`, which has to get `verdict` and to show no example that is right.
#[track_caller]
fn report(sandbox: &Sandbox, task: &str, file: impl AsRef<[u8]>, verdict: &str) -> String {
    sandbox.write("testcases/echo/examples.in", file);
    sandbox.write("first run", "");
    let report = sandbox.xtask(task, 1);
    assert_eq!(line_of(&report, "examples")[0], verdict, "{report}");
    assert_lacks(&report, &["innocent", "Explanation", "Use Testcase"]);
    let other_cases = usize::from(sandbox.path(EARLIER_CASE).exists());
    let totals = format!("\n{other_cases} passed, 1 failed\n");
    assert!(report.ends_with(&totals), "{report}");
    report
}

#[test]
fn a_wrong_answer_shows_its_own_input_however_long_the_file_is() {
    let sandbox = with_moods();
    let others = panel("innocent", 4, "4").repeat(2);
    let file = right().repeat(2) + &panel("calm", 3, "30") + &others;
    let shown = [
        "example 3: first difference",
        "actual:   3\n     input:\n       mood =\n       'calm'\n       n =\n       3\n     rerun: ",
    ];
    for task in BOTH_BUILDS {
        assert_holds(&report(&sandbox, task, &file, "WA"), &shown);
    }
    let wordy = file.replace("It is so.", &"It is so.\n".repeat(100));
    let from_notepad = format!("\u{feff}{}", wordy.replace('\n', "\r\n"));
    for file in [wordy, from_notepad] {
        assert_holds(&report(&sandbox, "test", file, "WA"), &shown);
    }
}

#[test]
fn an_input_is_shown_whole_up_to_the_limit() {
    let sandbox = with_moods();
    let (wide, too_wide) = ("w".repeat(984), "w".repeat(985));
    let told = report(&sandbox, "test", right() + &example(&wide, 3, "4"), "WA");
    assert_holds(&told, &[&format!("mood = '{wide}', n = 3\n")]);
    let told = report(&sandbox, "test", example(&too_wide, 3, "4"), "WA");
    assert_holds(&told, &["example 1: ", "its input is over 1000 bytes"]);
    assert_lacks(&told, &["www"]);
}

#[test]
fn the_third_of_five_is_blamed_for_a_crash_or_a_broken_limit() {
    let sandbox = with_moods();
    for (mood, verdict, reason) in [
        ("sleep", "TLE", "example 3: the limit is 2000 ms"),
        ("hoard", "MLE", "example 3: the limit is 48 MiB"),
        ("flood", "OLE", "example 3: the limit is 64 MiB"),
        ("recurse", "RE", "the stack overflowed"),
        ("panic", "RE", "out of cheese"),
    ] {
        // A wrong answer is not why the run was cut short.
        let before = right() + &example("innocent", 2, "20");
        let file = before + &example(mood, 999_999, "3") + &right().repeat(2);
        let input = format!("input:\n       mood = '{mood}', n = 999999\n");
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, &file, verdict);
            assert_holds(&told, &["example 3: ", reason, &input]);
        }
    }
}

#[test]
fn one_among_many_is_found() {
    let sandbox = with_moods();
    for (prose, mood, verdict) in [
        ("Explanation: It is so.\n", "recurse", "RE"),
        ("", "recurse", "RE"),
        ("", "flood", "OLE"),
    ] {
        let file = right().repeat(776) + &example(mood, 3, "3") + &right().repeat(500);
        let file = file.replace("Explanation: It is so.\n", prose);
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, &file, verdict);
            assert_holds(&told, &["example 777: ", &format!("mood = '{mood}'")]);
        }
    }
}

#[test]
fn an_endless_loop_that_prints_may_meet_either_limit() {
    let sandbox = with_moods();
    // A crate's first run would be repeated after a TLE, so another case comes first.
    sandbox.write(EARLIER_CASE, right());
    for (mood, verdict, reason) in [
        ("sleep then flood", "TLE", "example 2: the limit is 2000 ms"),
        ("flood then sleep", "OLE", "example 2: the limit is 64 MiB"),
    ] {
        let file = right() + &example(mood, 999_999, "3") + &right();
        for task in BOTH_BUILDS {
            assert_holds(&report(&sandbox, task, &file, verdict), &[reason, mood]);
        }
    }
}

#[test]
fn a_failure_that_does_not_recur_is_put_down_to_state_only_after_another_example() {
    let sandbox = with_moods();
    for (mood, verdict, seen) in [
        ("square then calm", "WA", "it passed when run again alone"),
        ("panic then calm", "RE", "it passed when run again alone"),
        ("square then panic", "WA", "it failed in another way"),
    ] {
        let unlucky = example(mood, 3, "3");
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, unlucky.clone() + &right(), verdict);
            assert_holds(&told, &["example 1: ", seen, "`HashMap`", "randomness"]);
            assert_lacks(&told, &["state"]);
        }
        let told = report(&sandbox, "test", right() + &unlucky, verdict);
        assert_holds(&told, &["example 2: ", seen, "`HashMap`", "look for state"]);
    }
    let file = right() + &example("recurse then calm", 3, "3");
    let told = report(&sandbox, "test", file, "RE");
    assert_holds(&told, &["none failed this way", "`HashMap`"]);
    assert_lacks(&told, &["limits"]);
}

#[test]
fn an_example_that_was_right_in_the_judged_run_is_not_blamed() {
    let unlucky_later = example("innocent then square", 3, "3");
    let file = unlucky_later + &example("add", 2, "2") + &example("add", 3, "3");
    let told = report(&with_moods(), "test", file, "WA");
    assert_holds(&told, &["example 3: ", "it passed when run again alone"]);
}

#[test]
fn a_refused_case_is_left_to_the_readers_own_message() {
    let guesses = ["no single example", "alone", "limits", "state", "`HashMap`"];
    let misspelt = example("calm", 3, "3").replace("n =", "m =");
    let one_too_many = panel("calm", 3, "3").replace("Use", "k =\n4\nUse");
    let sandbox = with_moods();
    for (second, cause) in [
        (misspelt, "error: case 2, argument 2"),
        (one_too_many, "error: case 3, argument 1"),
    ] {
        // The last example is refused alone too, but the judged run never came to it.
        let file = right() + &second + &right() + &right().replace("n = 1", "n = []");
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, &file, "RE");
            assert_holds(&told, &["example 2: ", "'calm'", cause]);
            assert_lacks(&told, &guesses);
        }
    }

    let main = r#"fn main() {
        judgeio::leetcode::run("board", "XO", |board, case| Ok(case.show(&board)))
    }"#;
    sandbox.write("crates/echo/src/main.rs", main);
    let file = "Input: [['X']]\nOutput: [['X']]\nInput:\n1 1\nO\nOutput:\nO\n";
    let told = report(&sandbox, "test", file, "RE");
    assert_holds(&told, &["example 2: ", "1 1\n", "error: case 2: "]);
    assert_lacks(&told, &guesses);
}

#[test]
#[cfg(unix)]
fn an_error_in_the_search_leaves_the_report_standing() {
    let (sandbox, file) = (with_moods(), right() + &example("vanish", 3, "4"));
    for task in BOTH_BUILDS {
        let told = report(&sandbox, task, &file, "WA");
        let excuse = "could not be run again: cannot run";
        assert_holds(&told, &["example 2: first", excuse, "'vanish'", "rerun: "]);
        assert_lacks(&told, &["FAIL", "alone"]);
    }
}

#[test]
fn a_crash_panel_below_prose_is_not_passed_over() {
    let sandbox = with_moods();
    for panel in [
        "Last Executed Input\nOpen Testcase\nmood =\n'panic'\nn =\n1\n",
        "**Last Executed Input:** mood = 'panic', n = 1\n",
    ] {
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, right() + panel, "FAIL");
            assert_holds(&told, &["line 5, ", "starts a panel that has no answer"]);
        }
    }
}

#[test]
fn an_answer_that_is_not_a_value_is_named() {
    let (sandbox, long) = (with_moods(), "x".repeat(60));
    for (second, answer) in [
        (example("calm", 3, "3 (exact)"), "3 (exact)"),
        (panel("calm", 3, "[2,3,..."), "[2,3,..."),
        (example("calm", 2, "2, nums = [1,2,_]"), "2, nums = [1,2,_]"),
        (example("calm", 2, &long), &long),
        (
            example("calm", 2, &format!("{long}y")),
            &format!("{long}..."),
        ),
    ] {
        let file = example("innocent", 2, "2.0") + &second + &right();
        let cause = format!("example 2: its answer, `{answer}`, is not a value");
        for task in BOTH_BUILDS {
            let told = report(&sandbox, task, &file, "WA");
            assert_holds(&told, &[&cause, "README.md#two-recipes", "'calm'"]);
        }
    }
}

#[test]
fn a_board_in_the_plain_form_is_a_sound_answer() {
    let sandbox = with_main("fn main() { judgeio::leetcode::call(|board: Vec<Vec<char>>| board) }");
    let board = |rows: &str, answer: &str| format!("Input:\n2 2\n{rows}\nOutput:\n{answer}\n");
    for (rows, answer) in [
        ("12\n34", "12\n3X"),
        ("12\n34", "12\n35"),
        ("AB\nCD", "AB\nCE"),
    ] {
        let file = board("11\n11", "11\n11").repeat(2) + &board(rows, answer);
        let told = report(&sandbox, "test", file, "WA");
        assert_holds(&told, &["example 3: first difference", &rows[..2]]);
        assert_lacks(&told, &["not a value", "11\n"]);
    }
}

#[test]
fn an_overflow_is_looked_for_in_the_failing_example_only() {
    let sandbox = with_moods();
    let (wraps, wrong) = (example("square", 65_536, "0"), example("calm", 3, "4"));
    for second in [wrong, example("square then calm", 3, "3")] {
        let told = report(&sandbox, "test", wraps.clone() + &second, "WA");
        assert_lacks(&told, &["overflow:"]);
    }
    let file = right() + &example("square", 65_536, "4294967296");
    assert_holds(&report(&sandbox, "test", file, "WA"), &["overflow:"]);

    let told = report(&sandbox, "test", wraps + &example("count", 1, "1"), "TLE");
    assert_holds(&told, &["example 2: ", "overflow: attempt to subtract"]);
}

#[test]
fn examples_still_share_their_state_and_their_limit() {
    let sandbox = with_moods();
    let file = example("add", 2, "2") + &example("add", 3, "3");
    let told = report(&sandbox, "test", file, "WA");
    assert_holds(&told, &["example 2: ", "look for state", "n = 3\n"]);

    // Each takes a fifth of the limit, so a search through 60 would take twelve times the limit.
    for (count, excuse) in [(6, "they share its limits"), (60, "took too long")] {
        let file = example("sleep", 400, "400").repeat(count);
        let told = report(&sandbox, "test", file, "TLE");
        assert_holds(&told, &["no single example can be blamed", excuse]);
        assert_lacks(&told, &["input:"]);
    }
}

#[test]
fn more_cases_than_outputs_are_named_as_the_cause() {
    let sandbox = with_main("fn main() { judgeio::leetcode::call(|n: i32| 2 * n) }");
    let cause = "the file holds more cases than outputs: start each case with `Input:`\n";
    for (file, blamed) in [
        ("1\n2\nOutput: 4\n", 1),
        ("1\n1\nOutput: 2\nInput: 3\nOutput: 6\n", 1),
        ("Input: 3\nOutput: 6\n1\n2\nOutput: 4\n", 2),
    ] {
        let told = report(&sandbox, "test", file, "WA");
        assert_holds(&told, &[&format!("example {blamed}: "), cause]);
        assert_lacks(&told, &["HashMap"]);
    }
    for (main, file) in [
        ("judgeio::leetcode::call(|n: i32| n)", "2\nOutput: 4"),
        ("print!(\"2\\n4\")", "2\nOutput: 4"),
        (
            "judgeio::leetcode::call(|board: Vec<Vec<char>>| board)",
            "2 1\n1\n2\nOutput:\n1\n3",
        ),
        (
            "judgeio::leetcode::call(|board: Vec<Vec<char>>| board)",
            "2 2\n11\n11\nOutput:\n11\n",
        ),
    ] {
        sandbox.write("crates/echo/src/main.rs", format!("fn main() {{ {main} }}"));
        assert_lacks(&report(&sandbox, "test", file, "WA"), &["more cases"]);
    }
}
