//! Runs a solution's binary as a person would.

use assert_cmd::Command;

/// The path of a binary.
#[derive(Clone, Copy)]
pub struct Program(pub &'static str);

impl Program {
    pub fn answers(self, arguments: &[&str], input: &str, answer: &str) {
        let run = Command::new(self.0)
            .args(arguments)
            .write_stdin(input)
            .assert();
        run.success().stdout(answer.to_string()).stderr("");
    }

    pub fn refuses(self, arguments: &[&str], input: &str, complaint: &str) {
        assert_refusal(
            Command::new(self.0).args(arguments).write_stdin(input),
            complaint,
        );
    }

    /// What every binary owes its user, given one good `input` and its `answer`.
    pub fn check_manners(self, input: &str, answer: &str) {
        self.answers(&[], input, answer);
        self.answers(
            &[],
            &format!("\u{feff}```\r\n{}```", input.to_lowercase()),
            answer,
        );
        self.refuses(&[], "", "the input is empty");
        self.refuses(&[], &format!("{input}junk"), "`junk` is left over");
        self.refuses(&["in.txt"], input, "unknown argument `in.txt`");
        for flag in ["--help", "-h"] {
            let run = Command::new(self.0).arg(flag).assert().success().stderr("");
            let help = String::from_utf8_lossy(&run.get_output().stdout);
            assert!(
                help.starts_with("Usage: ") && help.contains("rows cols"),
                "{help}"
            );
        }
    }

    /// A 5000×5000 board of `cell`, then `rest`, gives a board of `answer` within 1 GiB.
    pub fn check_largest_board(self, cell: char, rest: &str, answer: char) {
        let rows = |cell: char| format!("{}\n", cell.to_string().repeat(5000)).repeat(5000);
        let mut command = match cfg!(target_os = "linux") {
            true => self.in_shell("ulimit -v 1048576; exec \"$0\""),
            false => Command::new(self.0),
        };
        let input = format!("5000 5000\n{}{rest}", rows(cell));
        let run = command.write_stdin(input).assert().success();
        assert!(run.get_output().stdout == rows(answer).as_bytes());
    }

    /// On Linux, given an `input` whose answer is too long for a pipe to hold.
    pub fn check_writing(self, input: &str) {
        for script in ["\"$0\" > /dev/full", "\"$0\" 1< /dev/null"] {
            assert_refusal(self.in_shell(script).write_stdin(input), "cannot write");
        }
        // A file size limit fails the write midway.
        let script = "trap '' XFSZ; ulimit -f 1; f=$(mktemp); exec > \"$f\"; rm \"$f\"; \"$0\"";
        assert_refusal(self.in_shell(script).write_stdin(input), "cannot write");
        let mut piped = self.in_shell("{ \"$0\"; echo status $? >&2; } | head -c 3");
        piped.write_stdin(input).assert().stderr("status 0\n");
    }

    /// A shell `script` in which `$0` is the binary.
    pub fn in_shell(self, script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script, self.0]);
        command
    }
}

/// Exit status 1, nothing on stdout, and one line on stderr that holds `complaint`.
pub fn assert_refusal(command: &mut Command, complaint: &str) {
    let run = command.assert().code(1).stdout("");
    let error = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(
        error.starts_with("error: ") && error.contains(complaint),
        "{error}"
    );
    assert_eq!(error.lines().count(), 1, "{error}");
}
