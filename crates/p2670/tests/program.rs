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

#[test]
fn answers_the_examples_copied_whole() {
    let examples = format!("输入 #1\n1 2\n*?\n输出 #1\n*1\n\n输入 #2\n{SAMPLE}输出 #2\n2*1\n*21\n");
    P2670.answers(&[], &examples, "*1\n2*1\n*21\n");
    P2670.refuses(
        &[],
        &(examples + "输入 #3\n1 1"),
        "case 3: row 1 is missing",
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error_and_a_closed_pipe_is_not() {
    P2670.check_writing(&("1000 1000\n".to_string() + &("?".repeat(1000) + "\n").repeat(1000)));
}
