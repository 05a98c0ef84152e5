use oracle::program::Program;

const LC130: Program = Program(env!("CARGO_BIN_EXE_lc130"));
const SAMPLE: &str = "4 4\nXXXX\nXOOX\nXXOX\nXOXX\n";
const ANSWER: &str = "XXXX\nXXXX\nXXXX\nXOXX\n";

#[test]
fn reads_answers_and_refuses() {
    LC130.check_manners(SAMPLE, ANSWER);
    LC130.answers(&[], "[]", "[]\n");
    LC130.answers(&[], "[[\"O\"]]\n# done\n", "[[\"O\"]]\n");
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

#[test]
fn order_shows_the_search_that_was_asked_for() {
    let room = "5 5\nXOXXX\nXOOOX\nXOOOX\nXOOOX\nXXXXX\n";
    let by_breadth =
        " .  1  .  .  .\n .  2  4  7  .\n .  3  6  9  .\n .  5  8 10  .\n .  .  .  .  .\n";
    LC130.answers(&["--order"], room, by_breadth);
    LC130.answers(&["--bfs", "--order"], room, by_breadth);
    let by_depth =
        " .  1  .  .  .\n .  2  7  8  .\n .  3  6  9  .\n .  4  5 10  .\n .  .  .  .  .\n";
    LC130.answers(&["--order", "--dfs"], room, by_depth);
    let open = "3 3\nOOO\nOOO\nOOO\n";
    LC130.answers(&["--order", "--dfs"], open, "1 6 7\n2 5 8\n3 4 9\n");
}
