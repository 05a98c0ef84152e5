use super::*;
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
        let mut calls = Vec::new();
        naive::lc529(&mut board.clone(), click, &mut calls);
        if board[click.row][click.col] == 'M' {
            calls.push(click);
        }
        let mut grid = Grid::new(board);
        let expected = Vec::from_iter(calls.iter().map(|at| grid.cell(at.row, at.col)));

        let (click, mut order) = (grid.cell(click.row, click.col), Vec::new());
        play(&mut grid, click, |cell| order.push(cell));
        assert_eq!(order, expected);
    });
}
