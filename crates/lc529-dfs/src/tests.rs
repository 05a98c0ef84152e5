use super::*;
pub use oracle::lc529::record;
use oracle::{Place, boards, lc529, naive};

#[test]
fn every_small_game_matches_the_reference() {
    lc529::check_every_small_game(Solution::update_board);
}

#[test]
fn large_games_match_the_reference() {
    lc529::check_large_games(Solution::update_board);
}

#[test]
fn reveals_in_the_order_of_the_recursion() {
    boards::check_large('E', "MMB", |board| {
        let click = Place {
            row: board.len() / 2,
            col: board[0].len() / 2,
        };
        let (grid, mut order) = (Grid::new(board), Vec::new());
        naive::lc529(&mut board.clone(), click, &mut order);
        let flood: Vec<_> = order
            .iter()
            .skip(1)
            .map(|at| grid.cell(at.row, at.col))
            .collect();

        assert_eq!(lc529::trace(Solution::update_board, board, click), flood);
    });
}
