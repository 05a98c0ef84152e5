use oracle::program::Program;

const P2670: Program = Program(env!("CARGO_BIN_EXE_p2670"));
const SAMPLE: &str = "2 3\n?*?\n*??\n";

#[test]
fn reads_answers_and_refuses() {
    P2670.check_manners(SAMPLE, "2*1\n*21\n");
    P2670.answers(&[], "１　３\n？＊。", "1*1\n");
    P2670.refuses(
        &[],
        "2 3\n?*?\n*?",
        "error: row 2 has 2 cells, expected 3\n",
    );
    P2670.check_largest_board('?', "", '0');
}

/// All four binaries share their handling of streams, so one stands for all.
#[cfg(target_os = "linux")]
mod streams {
    use super::*;
    use oracle::program::assert_refusal;

    #[test]
    fn input_stops_at_128_mib() {
        let padded = |len: usize| "1 1\n*".to_string() + &"\n".repeat(len - 5);
        P2670.answers(&[], &padded(128 << 20), "*\n");
        P2670.refuses(&[], &padded((128 << 20) + 1), "at most 128 MiB");
        assert_refusal(&mut P2670.in_shell("\"$0\" < /dev/zero"), "at most 128 MiB");
    }

    #[test]
    fn a_failed_read_or_write_is_an_error() {
        assert_refusal(&mut P2670.in_shell("\"$0\" < /"), "cannot read the input");
        for script in [
            "\"$0\" > /dev/full",
            "\"$0\" 1< /dev/null",
            "\"$0\" -h > /dev/full",
        ] {
            assert_refusal(P2670.in_shell(script).write_stdin(SAMPLE), "cannot write");
        }
    }

    #[test]
    fn a_broken_stderr_is_no_panic() {
        P2670.in_shell("\"$0\" 2> /dev/full").assert().code(1);
    }

    #[test]
    fn a_closed_pipe_ends_quietly() {
        let field = "1000 1000\n".to_string() + &("?".repeat(1000) + "\n").repeat(1000);
        let mut command = P2670.in_shell("{ \"$0\"; echo status $? >&2; } | head -c 3");
        command
            .write_stdin(field)
            .assert()
            .stdout("000")
            .stderr("status 0\n");
    }
}
