use super::*;
use oracle::{board, lc529};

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
    let mut grid = Grid::new(&board("EEEEE / EEEEE / EEEEE"));
    // Each letter is a cell's turn, and `a` is the click.
    let turns = Grid::new(&board("jbcdl / keafm / nghio"));
    let mut order = Vec::new();
    play(&mut grid, turns.cell(1, 2), |cell| order.push(turns[cell]));
    assert_eq!(order, b"abcdefghijklmno");
}
