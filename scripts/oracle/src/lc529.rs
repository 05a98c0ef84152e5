//! The checks that both Minesweeper searches must pass, and a trace of the order they take.

use crate::program::Program;
use crate::{Board, Place, boards, naive, places};
use std::cell::RefCell;

pub type UpdateBoard = fn(Board, Vec<i32>) -> Board;

fn play(update: UpdateBoard, board: &Board, click: Place) -> Board {
    update(board.clone(), vec![click.row as i32, click.col as i32])
}

fn check(update: UpdateBoard, board: &Board, click: Place) -> Board {
    let mut expected = board.clone();
    naive::lc529(&mut expected, click, &mut Vec::new());
    assert_eq!(
        play(update, board, click),
        expected,
        "{click:?} on {board:?}"
    );
    expected
}

pub fn check_every_small_game(update: UpdateBoard) {
    for board in boards::every_small(['E', 'M']) {
        for click in places(&board) {
            check(update, &board, click);
        }
    }
}

/// Several clicks in a row, on fresh boards and on boards strewn with revealed cells.
pub fn check_large_games(update: UpdateBoard) {
    for rare in ["M", "MMXBBB12345678"] {
        boards::check_large('E', rare, |board| {
            let clicks = places(board).step_by(board.len() * board[0].len() / 6 + 1);
            clicks.fold(board.clone(), |board, click| check(update, &board, click));
        });
    }
}

pub fn check_program(program: Program) {
    program.check_manners("1 2\nEM\n0 0\n", "1M\n");
    program.answers(
        &[],
        "[[\"E\",\"X\",\"B\",\"8\"]]\n[0,0]",
        "[[\"1\",\"X\",\"B\",\"8\"]]\n",
    );
    program.refuses(
        &[],
        "1 1\n9\n0 0",
        "expected one of M E B X 1 2 3 4 5 6 7 8",
    );
    program.refuses(
        &[],
        "[[\"E\"]]\n[0,0]\n[[\"E\"]]\n[0,1]",
        "case 2: the click `[0,1]` is off",
    );
    program.check_largest_board('E', "0 0", 'B');
}

/// What `--order` shows whichever the search: a count, a mine and a cell already revealed.
pub fn check_order(program: Program) {
    program.answers(
        &["--order"],
        "[\"EEEM\"] [0,1] [\"EM\"] [0,1] [\"B\",\"E\"] [0,0]",
        "2 1 3 .\n\n. 1\n\n.\n.\n",
    );
}

thread_local! {
    static TRACE: RefCell<Option<Vec<u32>>> = const { RefCell::new(None) };
}

/// For a search that takes no closure: its test build calls this with each cell that it reveals.
pub fn record(cell: u32) {
    TRACE.with_borrow_mut(|trace| trace.as_mut().map(|cells| cells.push(cell)));
}

/// The cells that a click [`record`]s, in order.
pub fn trace(update: UpdateBoard, board: &Board, click: Place) -> Vec<u32> {
    TRACE.set(Some(Vec::new()));
    play(update, board, click);
    TRACE.take().unwrap()
}
