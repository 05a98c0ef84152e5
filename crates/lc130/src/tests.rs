use super::*;
use oracle::{Board, boards, naive};

fn check_both_searches(board: &Board) {
    let (mut by_breadth, mut by_depth) = (board.clone(), board.clone());
    Solution::solve(&mut by_breadth);
    capture(&mut by_depth, Range::next_back);
    let expected = naive::lc130(board);
    assert_eq!(by_breadth, expected, "breadth-first on {board:?}");
    assert_eq!(by_depth, expected, "depth-first on {board:?}");
}

#[test]
fn every_small_board_matches_the_reference() {
    boards::every_small(['X', 'O']).for_each(|board| check_both_searches(&board));
}

#[test]
fn large_boards_match_the_reference() {
    boards::check_large('O', "X", check_both_searches);
}

#[test]
fn a_board_without_cells_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        Solution::solve(&mut board);
        assert_eq!(board, empty);
    }
}
