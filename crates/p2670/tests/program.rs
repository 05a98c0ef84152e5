use judgeio::runner::{Form, examples};
use oracle::program::Program;

const P2670: Program = Program(env!("CARGO_BIN_EXE_p2670"));
const SAMPLE: &str = "2 3\n?*?\n*??\n";

#[test]
fn reads_answers_and_refuses() {
    P2670.check_manners(SAMPLE, "2*1\n*21\n");
    P2670.answers(&[], "１　３\n？＊。", "1*1\n");
    P2670.answers(&[], "1 2\n*?\n// done\n", "*1\n");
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
    let with_buttons = examples.replace("#2\n", "#2\r\n复制\r\n");
    P2670.answers(&[], &with_buttons, "*1\n2*1\n*21\n");
    P2670.refuses(
        &[],
        &(examples + "输入 #3\n1 1"),
        "case 3: row 1 is missing",
    );
}

#[test]
fn finds_the_same_samples_as_the_runner() {
    let first = "输入输出样例\n输入 #1复制\n1 2\n*?\n输出 #1复制\n*1\n";
    for between in ["", "# next\n", "限制：\n#S.#\n# S .\n// a\nexample\n略\n"] {
        let file = format!("{first}{between}输入 #2\n{SAMPLE}输出 #2\n2*1\n*21\n说明：\n#S.#\n略");
        P2670.answers(&[], &file, "*1\n2*1\n*21\n");
        let samples = examples(&file, Form::Text).unwrap();
        let samples = Vec::from_iter(samples.iter().map(|it| [&*it.input, &*it.output]));
        assert_eq!(samples, [["1 2\n*?\n", "*1"], [SAMPLE, "2*1\n*21"]]);
    }
    let with_own_board = format!("{first}说明/提示\n略\n# mine\n1 1\n?");
    P2670.answers(&[], &with_own_board, "*1\n0\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error_and_a_closed_pipe_is_not() {
    P2670.check_writing(&("1000 1000\n".to_string() + &("?".repeat(1000) + "\n").repeat(1000)));
}
