//! Minesweeper, clicked in the middle.

use crate::boards::{Board, Dice, draw};
use crate::table;
use std::collections::VecDeque;
use std::mem;

const SIDE: usize = 50;
const CELLS_A_ROUND: usize = 500_000;

pub fn run(update_board: fn(Board, Vec<i32>) -> Board) {
    let pasted = |board: &mut Board| {
        let middle = board.len() as i32 / 2;
        *board = update_board(mem::take(board), vec![middle, middle]);
    };
    let race = |shape: &str, side: usize, is_mine: &mut dyn FnMut(usize, usize) -> bool| {
        let boards: Vec<Board> = (0..CELLS_A_ROUND / side.pow(2))
            .map(|_| draw(side, ['M', 'E'], &mut *is_mine))
            .collect();
        table::race(
            &format!("{side}×{side} {shape}"),
            &boards,
            &baseline,
            &pasted,
        )
    };
    let mut dice = Dice::new();
    let mut strewn = |side: usize, percent: f64| {
        // No mine lies beside the click, so that it starts a flood.
        let is_far = |at: usize| at.abs_diff(side / 2) > 1;
        race(&format!("{percent}% mines"), side, &mut |row, col| {
            (is_far(row) || is_far(col)) && dice.chance(percent)
        })
    };
    // Walls of mines, open at alternate ends, leave a path of blanks one cell wide.
    let corridor = |across: usize, along: usize| match across % 8 {
        3 => along < SIDE - 3,
        7 => along >= 3,
        _ => false,
    };
    let room = |row: usize, col: usize| {
        row.abs_diff(25).max(col.abs_diff(25)) == 20 && !(row == 5 && col.abs_diff(25) <= 1)
    };

    table::heading();
    table::geometric_mean(&[0.0, 1.0, 5.0, 10.0].map(|percent| strewn(SIDE, percent)));
    race("corridor by rows", SIDE, &mut |row, col| corridor(row, col));
    race("corridor by columns", SIDE, &mut |row, col| {
        corridor(col, row)
    });
    race("one-door room", SIDE, &mut |row, col| room(row, col));
    race("one cell revealed", SIDE, &mut |row, col| {
        (row, col) == (24, 24)
    });
    strewn(SIDE, 30.0);
    strewn(158, 1.0);
    strewn(500, 1.0);
}

/// The usual answer: a search on the board itself, counting around each cell that it takes.
fn baseline(board: &mut Board) {
    let board = board.as_mut_slice();
    let middle = board.len() / 2;
    board[middle][middle] = 'B';
    let mut queue = VecDeque::with_capacity(4 * board.len());
    queue.push_back([middle, middle]);
    while let Some([row, col]) = queue.pop_front() {
        let [north, south, west, east] =
            [row.wrapping_sub(1), row + 1, col.wrapping_sub(1), col + 1];
        let ring = [
            [north, west],
            [north, col],
            [north, east],
            [row, west],
            [row, east],
            [south, west],
            [south, col],
            [south, east],
        ];
        let is_mine =
            |&&[row, col]: &&[usize; 2]| row < board.len() && board[row].get(col) == Some(&'M');
        let mines = ring.iter().filter(is_mine).count() as u8;
        if mines != 0 {
            board[row][col] = (b'0' + mines) as char;
            continue;
        }
        for [row, col] in ring {
            if row < board.len() && col < board[row].len() && board[row][col] == 'E' {
                board[row][col] = 'B';
                queue.push_back([row, col]);
            }
        }
    }
}
