use oracle::{lc529, program::Program};

#[test]
fn reads_answers_and_refuses() {
    lc529::check_program(Program(env!("CARGO_BIN_EXE_lc529-dfs")));
}
