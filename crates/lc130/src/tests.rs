use super::*;
use oracle::{Board, boards, naive};

fn check_both_searches(board: &Board) {
    let (mut by_breadth, mut by_depth) = (board.clone(), board.clone());
    Solution::solve(&mut by_breadth);
    capture(&mut by_depth, VecDeque::pop_back, |_| {});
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
fn each_end_of_the_queue_gives_its_own_order() {
    // Each letter is a cell's turn, worked out on paper.
    let oldest_first = ".a... / .bdg. / .cfi. / .ehj. / .....";
    let newest_first = ".a... / .bdf. / .ceg. / .jih. / .....";
    let takes = [VecDeque::pop_front, VecDeque::pop_back];
    for (take, turns) in takes.into_iter().zip([oldest_first, newest_first]) {
        let mut room = oracle::board("XOXXX / XOOOX / XOOOX / XOOOX / XXXXX");
        let (turns, mut order) = (Grid::new(&oracle::board(turns)), Vec::new());
        capture(&mut room, take, |cell| order.push(turns[cell]));
        assert_eq!(order, b"abcdefghij");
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
