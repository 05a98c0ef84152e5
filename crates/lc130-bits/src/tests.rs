use super::*;
use oracle::{Board, boards, naive};

/// On both sides of each half word.
const WIDTHS: [usize; 16] = [
    31, 32, 33, 63, 64, 65, 95, 96, 97, 127, 128, 129, 191, 192, 193, 257,
];

fn check(board: &Board) {
    let mut answer = board.clone();
    Solution::solve(&mut answer);
    assert_eq!(answer, naive::lc130(board), "{board:?}");
}

#[test]
fn every_small_board_matches_the_reference() {
    boards::every_small(['X', 'O']).for_each(|board| check(&board));
}

#[test]
fn boards_around_each_word_length_match_the_reference() {
    boards::check_widths(WIDTHS, 'O', "X", check);
}

#[test]
fn a_winding_corridor_floods_from_either_end_and_not_without_a_door() {
    for cols in WIDTHS {
        let inside = |row: usize, col: usize| (1..8).contains(&row) && (1..cols - 1).contains(&col);
        let by_rows = |row: usize, col: usize| row % 2 == 1 || col == [1, cols - 2][row / 2 % 2];
        let by_cols = |row: usize, col: usize| col % 2 == 1 || row == [1, 7][col / 2 % 2];
        for shape in [&by_rows as &dyn Fn(_, _) -> _, &by_cols] {
            for door in [None, Some((1, 0)), Some((7, cols - 1)), Some((8, 1))] {
                let is_open = |r, c| inside(r, c) && shape(r, c) || door == Some((r, c));
                let cell = |r, c| if is_open(r, c) { 'O' } else { 'X' };
                check(&Vec::from_iter(
                    (0..9).map(|r| (0..cols).map(|c| cell(r, c)).collect()),
                ));
            }
        }
    }
}

#[test]
fn a_board_without_cells_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        Solution::solve(&mut board);
        assert_eq!(board, empty);
    }
}
