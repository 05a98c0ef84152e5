//! What the solutions are tested against. Nothing here uses `gridutil` or a solution's code.

pub mod boards;
pub mod lc529;
pub mod naive;
pub mod program;

pub type Board = Vec<Vec<char>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub row: usize,
    pub col: usize,
}

/// Every place on `board`, in reading order.
pub fn places(board: &Board) -> impl Iterator<Item = Place> + use<> {
    itertools::iproduct!(0..board.len(), 0..board[0].len()).map(|(row, col)| Place { row, col })
}

/// A board from rows written as the statements do: `XO / OX`.
pub fn board(rows: &str) -> Board {
    rows.split(" / ").map(|row| row.chars().collect()).collect()
}
