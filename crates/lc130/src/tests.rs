use super::*;
use oracle::{Board, boards, naive};

fn check_both_searches(board: &Board) {
    let (mut by_breadth, mut by_depth) = (board.clone(), board.clone());
    Solution::solve(&mut by_breadth);
    local::solve_depth_first(&mut by_depth);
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
fn breadth_first_marks_ring_by_ring() {
    let mut room = Grid::new(&oracle::board("XOXXX / XOOOX / XOOOX / XOOOX / XXXXX"));
    // Each letter is a cell's turn, worked out on paper.
    let turns = Grid::new(&oracle::board(".a... / .bdg. / .cfi. / .ehj. / ....."));
    let mut order = Vec::new();
    flood_breadth_first(&mut room, |cell| order.push(turns[cell]));
    assert_eq!(order, b"abcdefghij");
}

#[test]
fn depth_first_marks_in_the_order_of_the_recursion() {
    boards::check_large('O', "X", |board| {
        let (mut grid, calls) = (Grid::new(board), naive::lc130_order(board));
        let expected = Vec::from_iter(calls.iter().map(|at| grid.cell(at.row, at.col)));
        let mut order = Vec::new();
        flood_depth_first(&mut grid, |cell| order.push(cell));
        assert_eq!(order, expected, "{board:?}");
    });
}

#[test]
fn a_board_without_cells_is_left_alone() {
    for empty in [vec![], vec![vec![]]] {
        let mut board = empty.clone();
        Solution::solve(&mut board);
        assert_eq!(board, empty);
    }
}
