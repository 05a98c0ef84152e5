use oracle::program::Program;

#[test]
fn reads_answers_and_refuses() {
    let program = Program(env!("CARGO_BIN_EXE_lc130-bits"));
    program.check_manners("3 4\nXXXO\nXOXO\nXXOX\n", "XXXO\nXXXO\nXXOX\n");
    program.check_largest_board('O', "", 'O');
}
