//! The standard streams and the limits, through the `echo` example.
#![cfg(target_os = "linux")]

use oracle::program::{Program, assert_refusal};
use std::process::Command;
use std::sync::LazyLock;

/// Only Cargo knows where it puts an example.
static ECHO: LazyLock<String> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    // A relative `CARGO_TARGET_DIR` is meant from the workspace's root.
    cargo.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    // With these two, it reuses what `cargo test --workspace` built.
    cargo.args(["build", "--workspace", "--profile=test"]);
    cargo.args(["--example=echo", "--message-format=json"]);
    let output = cargo.output().unwrap();
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let mut paths = messages
        .flatten()
        .filter_map(|message: serde_json::Value| Some(message["executable"].as_str()?.to_string()));
    let log = String::from_utf8_lossy(&output.stderr);
    paths.next().expect(&log)
});

fn echo() -> Program {
    Program(&ECHO)
}

#[test]
fn input_stops_at_128_mib() {
    let padded = |len: usize| "1 1\nX".to_string() + &"\n".repeat(len - 5);
    echo().answers(&[], &padded(128 << 20), "X\n");
    echo().refuses(&[], &padded((128 << 20) + 1), "at most 128 MiB");
    assert_refusal(
        &mut echo().in_shell("\"$0\" < /dev/zero"),
        "at most 128 MiB",
    );
}

#[test]
fn five_of_the_largest_boards_are_answered_within_1_gib() {
    let board = format!("[{}]\n", format!("\"{}\",", "O".repeat(5000)).repeat(5000));
    let row_len = 5000 * "\"O\",".len() + 1;
    let answer_len = 5000 * (row_len + 1) + 1 + "\n".len();
    let mut command = echo().in_shell("ulimit -v 1048576; \"$0\" | wc -c");
    let run = command.write_stdin(board.repeat(5)).assert();
    run.stderr("").stdout(format!("{}\n", 5 * answer_len));
}

#[test]
fn a_failed_read_is_an_error() {
    assert_refusal(&mut echo().in_shell("\"$0\" < /"), "cannot read the input");
}

#[test]
fn a_failed_write_is_an_error_and_a_closed_pipe_is_not() {
    echo().check_writing(&"[\"XO\"]\n".repeat(100_000));
    assert_refusal(
        &mut echo().in_shell("\"$0\" -h > /dev/full"),
        "cannot write",
    );
}

#[test]
fn a_broken_stderr_is_no_panic() {
    echo().in_shell("\"$0\" 2> /dev/full").assert().code(1);
}

#[test]
fn a_terminal_is_told_how_to_end_the_input() {
    let terminal = nix::pty::openpty(None, None).unwrap();
    nix::unistd::write(&terminal.master, b"1 2\nXO\n\x04").unwrap();
    let mut echo = Command::new(echo().0);
    let output = echo.stdin(terminal.slave).output().unwrap();
    assert_eq!(output.stdout, b"XO\n");
    assert_eq!(
        output.stderr,
        b"Type the input, then Ctrl-D on a new line.\n"
    );
}
