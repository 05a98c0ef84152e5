//! Surrounded Regions.

use crate::boards::{Board, Dice, draw};
use crate::table;
use std::collections::VecDeque;

const SIDE: usize = 200;
const CELLS_A_ROUND: usize = 480_000;

pub fn run(solve: fn(&mut Board)) {
    let race = |shape: &str, side: usize, is_open: &mut dyn FnMut(usize, usize) -> bool| {
        let count = (CELLS_A_ROUND / side.pow(2)).max(1);
        let boards: Vec<Board> = (0..count)
            .map(|_| draw(side, ['O', 'X'], &mut *is_open))
            .collect();
        table::race(
            &format!("{side}×{side} {shape}"),
            &boards,
            &baseline,
            &solve,
        )
    };
    let mut dice = Dice::new();
    let mut strewn = |side: usize, percent: f64| {
        race(&format!("{percent}% O"), side, &mut |_, _| {
            dice.chance(percent)
        })
    };
    let inside = |at: usize| (1..SIDE - 1).contains(&at);
    let room = |row: usize, col: usize| inside(row) && inside(col) || (row, col) == (1, 0);
    let corridor = |across: usize, along: usize| {
        let turn = if across % 4 == 2 { SIDE - 2 } else { 1 };
        room(across, along) && (across % 2 == 1 || along == turn)
    };

    table::heading();
    table::geometric_mean(&[100.0, 80.0, 65.0, 50.0].map(|percent| strewn(SIDE, percent)));
    race("corridor by rows", SIDE, &mut |row, col| corridor(row, col));
    race("corridor by columns", SIDE, &mut |row, col| {
        corridor(col, row)
    });
    race("one-door room", SIDE, &mut |row, col| room(row, col));
    strewn(SIDE, 5.0);
    strewn(632, 80.0);
    strewn(2000, 80.0);
}

/// The usual answer: a breadth-first flood on the board itself.
fn baseline(board: &mut Board) {
    let [height, width] = [board.len(), board[0].len()];
    let mut queue = VecDeque::new();
    let mut rescue = |row: usize, col: usize, queue: &mut VecDeque<[usize; 2]>| {
        if row < height && board[row].get(col) == Some(&'O') {
            board[row][col] = 'S';
            queue.push_back([row, col]);
        }
    };
    for row in 0..height {
        let step = if row == 0 || row == height - 1 {
            1
        } else {
            width - 1
        };
        (0..width)
            .step_by(step)
            .for_each(|col| rescue(row, col, &mut queue));
    }
    while let Some([row, col]) = queue.pop_front() {
        rescue(row.wrapping_sub(1), col, &mut queue);
        rescue(row + 1, col, &mut queue);
        rescue(row, col.wrapping_sub(1), &mut queue);
        rescue(row, col + 1, &mut queue);
    }
    for row in board {
        row.iter_mut()
            .for_each(|cell| *cell = if *cell == 'S' { 'O' } else { 'X' });
    }
}
