use super::*;
use proptest::collection::vec;
use proptest::test_runner::TestRunner;
use std::collections::HashSet;

const SHAPES: [&[&str]; 6] = [&[], &[""], &["a"], &["abc"], &["a", "b"], &["abc", "def"]];

#[test]
fn bytes_and_chars_make_the_same_grid_which_prints_as_it_came() {
    for rows in SHAPES {
        let chars = Vec::from_iter(rows.iter().map(|row| row.chars().collect()));
        let bytes = Vec::from_iter(rows.iter().map(|row| row.as_bytes().to_vec()));
        let grid = Grid::from_bytes(&bytes);
        assert_eq!(format!("{grid:?}"), format!("{:?}", Grid::new(&chars)));
        assert_eq!(grid.text(), rows.join("\n"));
        assert_eq!(grid.rows(), rows.len());
        assert_eq!(grid.cols(), rows.first().map_or(0, |row| row.len()));
    }
}

#[test]
fn cells_come_in_reading_order_and_know_their_position() {
    for rows in SHAPES {
        let grid = Grid::from_bytes(rows);
        let walked = Vec::from_iter(grid.cells().map(|cell| grid[cell]));
        assert_eq!(walked, rows.concat().as_bytes());
        for cell in grid.cells() {
            let Position { row, col } = grid.position(cell);
            assert_eq!(grid[cell], rows[row].as_bytes()[col]);
            assert_eq!(grid.cell(row, col), cell);
        }
    }
}

#[test]
fn a_clone_may_change_during_a_walk_and_leaves_the_original_alone() {
    let original = Grid::from_bytes(&["ab", "cd"]);
    let mut copy = original.clone();
    for cell in copy.cells() {
        copy[cell] += 1;
    }
    assert_eq!([original.text(), copy.text()], ["ab\ncd", "bc\nde"]);
}

#[test]
fn a_wall_fills_the_whole_border_and_nothing_else() {
    for rows in SHAPES {
        let grid = Grid::from_bytes(rows).with_border(b'#');
        let walls = (0..grid.size()).filter(|&cell| grid[cell as Cell] == b'#');
        assert_eq!(walls.count(), grid.size() - rows.concat().len());
        assert_eq!(grid.text(), rows.join("\n"));
    }
}

#[test]
fn numbers_keep_their_shape_and_their_border() {
    let heights = vec![vec![1, -2, 3], vec![4, 5, 300]];
    let grid = Grid::from_rows(&heights, i32::MAX);
    assert_eq!(grid.to_rows(), heights);
    let around = grid.neighbours4(grid.cell(0, 2)).map(|cell| grid[cell]);
    assert_eq!(around, [i32::MAX, 300, -2, i32::MAX]);

    let mut labels = grid.table(String::new());
    for cell in labels.cells() {
        labels[cell] += &grid[cell].to_string();
    }
    assert_eq!(labels[grid.cell(1, 2)], "300");
    assert_eq!(labels.edge(), grid.edge());
    assert_eq!(grid.table(false).to_rows(), [[false; 3]; 2]);
}

#[test]
fn the_edge_holds_each_outermost_cell_once() {
    for (rows, cols) in (0..6).flat_map(|rows| (0..6).map(move |cols| (rows, cols))) {
        let grid = Grid::filled(rows, cols, 0, 0);
        let outermost = grid.cells().filter(|&cell| {
            let Position { row, col } = grid.position(cell);
            row == 0 || col == 0 || row == rows - 1 || col == cols - 1
        });
        let mut edge = grid.edge();
        edge.sort();
        assert_eq!(edge, Vec::from_iter(outermost), "{rows}×{cols}");
    }
    let grid = Grid::from_bytes(&["abc", "def", "ghi"]);
    let letters = grid.edge().into_iter().map(|cell| grid[cell]);
    assert_eq!(Vec::from_iter(letters), b"acdfgibh");
}

#[test]
fn the_border_of_counts_is_127_and_can_still_be_mapped() {
    for rows in SHAPES {
        let grid = Grid::from_bytes(rows);
        let board = Vec::from_iter(grid.cells());
        let digits = grid.map_counts(|byte| byte == b'a', |count| b'0' + count);
        let counts = grid.counts(|byte| byte == b'a');
        for cell in (0..grid.size() as Cell).filter(|cell| !board.contains(cell)) {
            assert_eq!([counts[cell], digits[cell]], [127; 2], "{rows:?}");
        }
        assert_eq!(counts.map(|count| b'0' + count).text(), digits.text());
    }
}

#[test]
fn the_border_is_never_counted() {
    let grid = Grid::from_bytes(&["...", ".#.", "..."]);
    let ring = [[1, 1, 1], [1, 0, 1], [1, 1, 1]];
    assert_eq!(grid.counts(|byte| byte != b'.').to_rows(), ring);
    let walled = grid.with_border(b'#');
    assert_eq!(walled.counts(|byte| byte == b'#').to_rows(), ring);
}

#[test]
fn counted_is_never_asked_about_the_border() {
    let counts = Grid::from_bytes(&["19", "73"]).counts(|byte| byte - b'0' > 4);
    assert_eq!(counts.to_rows(), [[2, 1], [1, 2]]);
}

#[test]
fn a_grid_of_any_copied_value_is_counted_into_bytes() {
    // 257 would pass for 1 if it were cut down to a byte.
    let numbers = Grid::from_rows(&[vec![1, 257, -1], vec![0, 1, 1]], 1);
    let counts = numbers.counts(|value| value == 1);
    assert_eq!(counts.to_rows(), [[1_u8, 3, 2], [2, 2, 1]]);
    let flags = Grid::from_rows(&[[true, false]], true);
    let digits = flags.map_counts(|is_set| is_set, |count| b'0' + count);
    assert_eq!(digits.text(), "01");
}

#[test]
fn counts_match_a_naive_model_for_any_border_and_predicate() {
    // With four kinds of byte, four booleans spell every predicate.
    let (bytes, answers) = (vec(vec(0..4_u8, 6), 0..7), vec(proptest::bool::ANY, 4));
    let boards = (bytes, 0..7_usize, 0..4_u8, answers);
    let outcome = TestRunner::deterministic().run(&boards, |(bytes, cols, border, answers)| {
        let board = Vec::from_iter(bytes.iter().map(|row| &row[..cols]));
        let counted = |byte: u8| answers[byte as usize];
        let places = (0..board.len()).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let model = places.clone().map(|(row, col)| {
            let around = places
                .clone()
                .filter(|it| it.0.abs_diff(row).max(it.1.abs_diff(col)) == 1);
            around.filter(|it| counted(board[it.0][it.1])).count() as u8
        });
        let grid = Grid::from_rows(&board, border);
        let counts = grid.counts(counted).to_rows().concat();
        assert_eq!(counts, Vec::from_iter(model.clone()));
        let letter = |count| b'a' + count;
        let letters = grid.map_counts(counted, letter).to_rows().concat();
        assert_eq!(letters, Vec::from_iter(model.map(letter)));
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn bytes_that_are_no_text_need_from_rows() {
    assert_eq!(Grid::from_rows(&[[255, 7]], 0_u8).to_rows(), [[255, 7]]);
}

#[test]
fn neighbours_come_in_their_stated_order() {
    let grid = Grid::from_bytes(&["ab", "cd"]);
    let corner = grid.cell(0, 0);
    assert_eq!(grid.neighbours4(corner).map(|cell| grid[cell]), *b"\0c\0b");
    assert_eq!(
        grid.neighbours8(corner).map(|cell| grid[cell]),
        *b"\0\0\0\0b\0cd"
    );
}

#[test]
fn a_mapped_grid_is_copied_back() {
    let mut board = [vec!['a', 'b'], vec!['c', 'd']];
    let upper = Grid::new(&board).map(|byte| byte.to_ascii_uppercase());
    upper.copy_to(&mut board);
    assert_eq!(board, [['A', 'B'], ['C', 'D']]);
}

#[test]
fn a_filled_board_matches_nested_vectors() {
    let marks = vec((0..6_usize, 0..6_usize, 0..9), 0..12);
    let boards = (0..6_usize, 0..6_usize, 0..9, marks);
    let outcome = TestRunner::deterministic().run(&boards, |(rows, cols, value, marks)| {
        let mut grid = Grid::filled(rows, cols, value, -1);
        let mut model = vec![vec![value; cols]; rows];
        for (row, col, mark) in marks.into_iter().filter(|it| it.0 < rows && it.1 < cols) {
            let cell = grid.cell(row, col);
            (grid[cell], model[row][col]) = (mark, mark);
        }
        assert_eq!((grid.rows(), grid.cols()), (rows, cols));
        assert_eq!(grid.to_rows(), model);
        assert!(grid.cells().map(|cell| grid[cell]).eq(model.concat()));
        let border = (0..grid.size() as Cell).filter(|&cell| grid[cell] == -1);
        assert_eq!(border.count(), 2 * (rows + cols) + 4);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_step_lands_where_a_search_of_all_cells_finds_the_offset() {
    let extremes = [(isize::MAX, 0), (0, isize::MAX), (isize::MIN, isize::MIN)];
    let offsets = vec((-7..=7_isize, -7..=7_isize), 40);
    let boards = (0..6_usize, 0..6_usize, offsets);
    let outcome = TestRunner::deterministic().run(&boards, |(rows, cols, offsets)| {
        let grid = Grid::filled(rows, cols, (), ());
        let places = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        for (row, col) in places.clone() {
            for &(down, right) in offsets.iter().chain(&extremes) {
                let landing = places.clone().find(|to| {
                    (to.0 as isize - row as isize, to.1 as isize - col as isize) == (down, right)
                });
                let expected = landing.map(|(row, col)| grid.cell(row, col));
                assert_eq!(grid.step(grid.cell(row, col), down, right), expected);
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_position_can_be_a_key() {
    let grid = Grid::filled(2, 2, 0, 0);
    let twice = grid.cells().chain(grid.edge());
    let positions: HashSet<Position> = twice.map(|cell| grid.position(cell)).collect();
    assert_eq!(positions.len(), 4);
}
