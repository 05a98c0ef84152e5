use oracle::{lc529, program::Program};

const PROGRAM: Program = Program(env!("CARGO_BIN_EXE_lc529-dfs"));

#[test]
fn reads_answers_and_refuses() {
    lc529::check_program(PROGRAM);
}

#[test]
fn order_shows_this_search() {
    lc529::check_order(PROGRAM);
    let game = "3 3\nEEE\nEEE\nEEE\n0 0\n";
    PROGRAM.answers(&["--order"], game, "1 2 3\n5 4 8\n6 7 9\n");
}
