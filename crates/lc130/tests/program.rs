use oracle::program::Program;

const LC130: Program = Program(env!("CARGO_BIN_EXE_lc130"));
const SAMPLE: &str = "4 4\nXXXX\nXOOX\nXXOX\nXOXX\n";
const ANSWER: &str = "XXXX\nXXXX\nXXXX\nXOXX\n";

#[test]
fn reads_answers_and_refuses() {
    LC130.check_manners(SAMPLE, ANSWER);
    LC130.answers(&[], "[]", "[]\n");
    LC130.refuses(&[], "1 2\nX0", "the letter O, not the digit zero");
    LC130.check_largest_board('O', "", 'O');
}

#[test]
fn offers_either_search_but_not_both() {
    for flags in [&["--bfs"][..], &["--dfs"], &["--dfs", "--dfs"]] {
        LC130.answers(flags, SAMPLE, ANSWER);
    }
    LC130.refuses(
        &["--bfs", "--dfs"],
        SAMPLE,
        "--bfs and --dfs were both given",
    );
}
