//! Each statement, followed word for word with no thought for speed.

use crate::{Board, Place, places};
use itertools::iproduct;

fn around(board: &Board, at: Place) -> impl Iterator<Item = Place> + use<> {
    let rows = at.row.saturating_sub(1)..board.len().min(at.row + 2);
    let cols = at.col.saturating_sub(1)..board[0].len().min(at.col + 2);
    iproduct!(rows, cols)
        .map(|(row, col)| Place { row, col })
        .filter(move |&place| place != at)
}

fn count_around(board: &Board, at: Place, mines: &[char]) -> char {
    let count = around(board, at).filter(|near| mines.contains(&board[near.row][near.col]));
    char::from_digit(count.count() as u32, 10).unwrap()
}

pub fn p2670(field: &Board) -> Board {
    let mut answer = field.clone();
    for at in places(field).filter(|at| field[at.row][at.col] != '*') {
        answer[at.row][at.col] = count_around(field, at, &['*']);
    }
    answer
}

/// The textbook recursion. `order` receives each empty cell as it is revealed.
pub fn lc529(board: &mut Board, click: Place, order: &mut Vec<Place>) {
    match board[click.row][click.col] {
        'M' => board[click.row][click.col] = 'X',
        'E' => {
            order.push(click);
            let count = count_around(board, click, &['M', 'X']);
            board[click.row][click.col] = if count == '0' { 'B' } else { count };
            if count == '0' {
                around(board, click).for_each(|near| lc529(board, near, order));
            }
        }
        _ => {}
    }
}

/// Captures every `O`, then frees those on the edge or beside a free one until none is left.
pub fn lc130(board: &Board) -> Board {
    let (rows, cols) = (board.len(), board[0].len());
    let mut answer = vec![vec!['X'; cols]; rows];
    loop {
        let before = answer.clone();
        for at in places(board).filter(|at| board[at.row][at.col] == 'O') {
            let on_edge = [0, rows - 1].contains(&at.row) || [0, cols - 1].contains(&at.col);
            let mut beside =
                around(board, at).filter(|near| near.row == at.row || near.col == at.col);
            if on_edge || beside.any(|near| answer[near.row][near.col] == 'O') {
                answer[at.row][at.col] = 'O';
            }
        }
        if answer == before {
            return answer;
        }
    }
}

/// The `O`s in the order that the textbook recursion marks them. It starts from both ends of each
/// row, then of each column, and tries up, down, left and right.
pub fn lc130_order(board: &Board) -> Vec<Place> {
    fn visit(board: &mut Board, row: usize, col: usize, order: &mut Vec<Place>) {
        if board.get(row).and_then(|cells| cells.get(col)) == Some(&'O') {
            board[row][col] = 'S';
            order.push(Place { row, col });
            visit(board, row.wrapping_sub(1), col, order);
            visit(board, row + 1, col, order);
            visit(board, row, col.wrapping_sub(1), order);
            visit(board, row, col + 1, order);
        }
    }
    let (rows, cols) = (board.len(), board[0].len());
    let (mut board, mut order) = (board.clone(), Vec::new());
    for (row, col) in iproduct!(0..rows, [0, cols - 1]) {
        visit(&mut board, row, col, &mut order);
    }
    for (col, row) in iproduct!(0..cols, [0, rows - 1]) {
        visit(&mut board, row, col, &mut order);
    }
    order
}
