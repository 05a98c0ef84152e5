use super::*;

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
fn ragged_rows_panic_with_a_message() {
    let makers: [fn(); 4] = [
        || drop(Grid::from_rows(&[vec![1, 2], vec![3]], 0)),
        || drop(Grid::from_bytes(&["a", "bc"])),
        || drop(Grid::new(&[vec!['a'], vec!['b', 'c']])),
        || drop(Grid::new(&[vec!['a'], vec![]])),
    ];
    for make in makers {
        let panic = std::panic::catch_unwind(make).unwrap_err();
        assert_eq!(panic.downcast_ref(), Some(&"the rows differ in length"));
    }
}
