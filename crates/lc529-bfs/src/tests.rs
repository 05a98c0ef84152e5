use super::*;
pub use oracle::lc529::record;
use oracle::{Place, board, lc529};

#[test]
fn every_small_game_matches_the_reference() {
    lc529::check_every_small_game(Solution::update_board);
}

#[test]
fn large_games_match_the_reference() {
    lc529::check_large_games(Solution::update_board);
}

#[test]
fn reveals_ring_by_ring() {
    let board = board("EEEEE / EEEEE / EEEEE");
    let grid = Grid::new(&board);
    // Each letter is a cell's turn, and `a` is the click.
    let turns = oracle::board("jbcdl / keafm / nghio");
    let mut expected: Vec<_> = oracle::places(&board).collect();
    expected.sort_by_key(|at| turns[at.row][at.col]);
    let flood: Vec<_> = expected[1..]
        .iter()
        .map(|at| grid.cell(at.row, at.col))
        .collect();

    let click = Place { row: 1, col: 2 };
    assert_eq!(lc529::trace(Solution::update_board, &board, click), flood);
}
