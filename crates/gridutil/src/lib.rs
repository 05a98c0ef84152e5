//! The grid that solutions share. A paste carries the parts of it that the solution uses, and every
//! trait `impl`, which is why [`Grid::text`] stands in for `Display`.
//!
//! Whatever touches every cell takes O(cells), and the rest O(1). Most mistakes panic at your line,
//! in a release build too. A paste drops some checks, and a [`Cell`] of another grid is not caught.

#![warn(missing_docs)]

use std::ops::{Index, IndexMut};

/// A place in a [`Grid`], which must hold fewer than 2³² cells, its border included.
pub type Cell = u32;

/// A row and a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

/// A board in one flat vector. A border one cell wide surrounds it, so every
/// cell has all its neighbours and a search needs no edge checks.
///
/// ```
/// let mut grid = gridutil::Grid::from_rows(&[[1, 2], [3, 4]], 0);
/// // Two lines, since `grid[grid.cell(0, 1)] = 9` would borrow the grid twice.
/// let cell = grid.cell(0, 1);
/// grid[cell] = 9;
/// dbg!(grid.to_rows()); // `dbg!(&grid)` would show the flat vector, border and all.
/// assert_eq!(grid.neighbours4(cell).map(|next| grid[next]), [0, 4, 1, 0]);
/// ```
///
/// # Panics
///
/// If it is indexed with a cell that lies beyond the border.
#[derive(Clone, Debug)]
pub struct Grid<T = u8> {
    values: Vec<T>,
    stride: usize,
}

impl Grid {
    /// Copies a board of ASCII characters into a border of zero bytes.
    ///
    /// # Panics
    ///
    /// If the rows differ in length or, outside a paste, hold any other character.
    #[track_caller]
    pub fn new(board: &[Vec<char>]) -> Self {
        #[cfg(not(pasted))]
        check_ascii(board.iter().map(String::from_iter));
        let cols = board.first().map_or(0, Vec::len);
        check_widths(board, cols);
        let stride = cols + 2;
        let mut values = vec![0; (board.len() + 2) * stride];
        for (line, row) in values.chunks_mut(stride).skip(1).zip(board) {
            for (byte, &symbol) in line[1..].iter_mut().zip(row) {
                *byte = symbol as u8;
            }
        }
        Self { values, stride }
    }

    /// Copies rows of ASCII, such as proconio's `Bytes` or `String`s, into a border of zero bytes.
    ///
    /// # Panics
    ///
    /// If the rows differ in length or, outside a paste, hold any other byte.
    #[track_caller]
    pub fn from_bytes(rows: &[impl AsRef<[u8]>]) -> Self {
        #[cfg(not(pasted))]
        check_ascii(rows.iter().map(|row| String::from_utf8_lossy(row.as_ref())));
        Self::from_rows(rows, 0)
    }

    /// The rows to print, with a newline between them.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.to_rows().join(&b'\n')).into_owned()
    }

    /// Writes the cells back over `board`.
    ///
    /// # Panics
    ///
    /// If `board` has another size.
    #[track_caller]
    pub fn copy_to(&self, board: &mut [Vec<char>]) {
        let (len, rows) = (board.len(), self.rows());
        assert!(len == rows, "the board has height {len}, expected {rows}");
        check_widths(board, self.cols());
        for (line, row) in self.values.chunks(self.stride).skip(1).zip(board) {
            for (&byte, symbol) in line[1..].iter().zip(row) {
                *symbol = byte as char;
            }
        }
    }

    /// Replaces every byte, the border's too.
    ///
    /// ```
    /// // A plain `-` overflows on the border's zeros. `wrapping_sub` gives 208, which no digit is.
    /// let digits = gridutil::Grid::from_bytes(&["12"]).map(|byte| byte.wrapping_sub(b'0'));
    /// assert_eq!(digits.to_rows(), [[1, 2]]);
    /// ```
    pub fn map(mut self, change: impl Fn(u8) -> u8) -> Self {
        for byte in &mut self.values {
            *byte = change(*byte);
        }
        self
    }
}

impl<T: Copy> Grid<T> {
    /// Copies `rows` into a border of `border`. Choose a value that your search will not enter.
    ///
    /// # Panics
    ///
    /// If the rows differ in length.
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[T]>], border: T) -> Self {
        let cols = rows.first().map_or(0, |row| row.as_ref().len());
        check_widths(rows, cols);
        let stride = cols + 2;
        let mut values = vec![border; (rows.len() + 2) * stride];
        for (line, row) in values.chunks_mut(stride).skip(1).zip(rows) {
            line[1..=cols].copy_from_slice(row.as_ref());
        }
        Self { values, stride }
    }

    /// A board with `value` in every cell, in a border of `border`.
    ///
    /// ```
    /// let is_wall = gridutil::Grid::filled(1, 2, false, true);
    /// assert_eq!(is_wall.to_rows(), [[false, false]]);
    /// ```
    ///
    /// # Panics
    ///
    /// If it would hold 2³² cells or more, its border included.
    #[track_caller]
    pub fn filled(rows: usize, cols: usize, value: T, border: T) -> Self {
        let stride = cols.saturating_add(2);
        let size = rows.saturating_add(2).saturating_mul(stride);
        assert!(size <= Cell::MAX as usize, "{rows}×{cols} is too large");
        let values = vec![value; size];
        Self { values, stride }.with_border(border)
    }

    /// The rows without their border.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        let lines = self.values.chunks(self.stride).skip(1).take(self.rows());
        lines.map(|line| line[1..=self.cols()].to_vec()).collect()
    }

    /// Makes the border of `wall`, so that a search which stops at walls stays on the board.
    ///
    /// ```
    /// let maze = gridutil::Grid::from_bytes(&["S.", "#."]).with_border(b'#');
    /// let start = maze.cells().find(|&cell| maze[cell] == b'S').unwrap();
    /// assert_eq!(maze.neighbours4(start).map(|next| maze[next]), *b"###.");
    /// ```
    pub fn with_border(mut self, wall: T) -> Self {
        let bottom = self.values.len() - self.stride;
        self.values[..self.stride].fill(wall);
        self.values[bottom..].fill(wall);
        for line in self.values.chunks_mut(self.stride) {
            (line[0], line[self.stride - 1]) = (wall, wall);
        }
        self
    }

    /// How many of each cell's neighbours on the board are `counted`, in a border of 127.
    ///
    /// ```
    /// let counts = gridutil::Grid::from_bytes(&["*?", "?*"]).counts(|byte| byte == b'*');
    /// assert_eq!(counts.map(|count| b'0' + count).text(), "12\n21");
    ///
    /// let life = gridutil::Grid::from_rows(&[[0, 1, 0], [1, 1, 0]], 0);
    /// assert_eq!(life.counts(|value| value == 1).to_rows(), [[3, 2, 2], [2, 2, 2]]);
    /// ```
    pub fn counts(&self, counted: impl Fn(T) -> bool) -> Grid {
        self.map_counts(counted, |count| count)
    }

    /// The `label` of how many of each cell's neighbours on the board are `counted`. The result's
    /// border is 127: no count can be that, and adding `b'0'` to it does not overflow.
    ///
    /// ```
    /// let field = gridutil::Grid::from_bytes(&["*??"]);
    /// let label = |mines: u8| if mines == 0 { b'.' } else { b'0' + mines };
    /// assert_eq!(field.map_counts(|byte| byte == b'*', label).text(), ".1.");
    /// ```
    #[inline] // So that it is optimised together with the search that follows.
    pub fn map_counts(&self, counted: impl Fn(T) -> bool, label: impl Fn(u8) -> u8) -> Grid {
        let stride = self.stride;
        // Each counted cell of the board is marked 1, and the border stays 0.
        let mut marks = vec![0; self.values.len()];
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                let cell = (row + 1) * stride + col + 1;
                marks[cell] = u8::from(counted(self.values[cell]));
            }
        }
        // The unmarked border keeps the rows apart, so they can be counted as one long row.
        let rows = [0, stride, 2 * stride].map(|start| &marks[start..][..self.rows() * stride]);
        let counts = count_neighbours(rows, |mark| mark == 1);
        let mut values = vec![0; stride];
        values.extend(counts.into_iter().map(label));
        values.resize(self.values.len(), 0);
        Grid { values, stride }.with_border(127)
    }
}

impl<T> Grid<T> {
    /// A grid of the same shape, with `value` in every cell and on the border.
    pub fn table<U: Clone>(&self, value: U) -> Grid<U> {
        Grid {
            values: vec![value; self.values.len()],
            stride: self.stride,
        }
    }

    /// The board's height.
    pub fn rows(&self) -> usize {
        self.values.len() / self.stride - 2
    }

    /// The board's width.
    pub fn cols(&self) -> usize {
        self.stride - 2
    }

    /// The number of cells, the border's included. Every [`Cell`] is less than this.
    pub fn size(&self) -> usize {
        self.values.len()
    }

    /// The cell at `row` and `col`, which count from 0.
    ///
    /// # Panics
    ///
    /// If they are off the board.
    #[track_caller]
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        let (rows, cols) = (self.rows(), self.cols());
        if row >= rows || col >= cols {
            panic!("row {row}, column {col} is off the {rows}×{cols} board, counting from 0");
        }
        ((row + 1) * self.stride + col + 1) as Cell
    }

    /// The row and the column of `cell`.
    ///
    /// # Panics
    ///
    /// If `cell` is on the border or beyond it.
    #[track_caller]
    pub fn position(&self, cell: Cell) -> Position {
        self.check_on_board(cell);
        Position {
            row: cell as usize / self.stride - 1,
            col: cell as usize % self.stride - 1,
        }
    }

    /// The cell that lies `down` rows and `right` columns from `cell`, if that is on the board.
    ///
    /// ```
    /// let board = gridutil::Grid::filled(8, 8, 0, 0);
    /// assert_eq!(board.step(board.cell(0, 1), 2, -1), Some(board.cell(2, 0)));
    /// assert_eq!(board.step(board.cell(0, 1), 1, -2), None);
    /// ```
    ///
    /// # Panics
    ///
    /// If `cell` itself is on the border or beyond it.
    #[track_caller]
    pub fn step(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        let from = self.position(cell);
        let row = from.row.checked_add_signed(down)?;
        let col = from.col.checked_add_signed(right)?;
        (row < self.rows() && col < self.cols()).then(|| self.cell(row, col))
    }

    /// Every cell of the board in reading order. The grid may change during the walk.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let (first, cols) = (self.stride as Cell + 1, self.cols() as Cell);
        let starts = (first..).step_by(self.stride).take(self.rows());
        starts.flat_map(move |start| start..start + cols)
    }

    /// Each cell of the outermost rows and columns, once: the two sides, then the top and bottom.
    ///
    /// ```
    /// let grid = gridutil::Grid::from_bytes(&["abc", "def", "ghi"]);
    /// assert!(grid.edge().iter().map(|&cell| grid[cell]).eq(*b"acdfgibh"));
    /// ```
    pub fn edge(&self) -> Vec<Cell> {
        let (rows, cols) = (self.rows(), self.cols());
        if rows == 0 || cols == 0 {
            return Vec::new();
        }
        let sides = (0..rows).map(|row| [self.cell(row, 0), self.cell(row, cols - 1)]);
        let ends = (1..cols - 1).map(|col| [self.cell(0, col), self.cell(rows - 1, col)]);
        let mut edge: Vec<Cell> = sides.chain(ends).flatten().collect();
        // With one row or one column, opposite cells are the same cell.
        edge.dedup();
        edge
    }

    /// The cells beside `cell`, which must be on the board: up, down, left, right.
    ///
    /// # Panics
    ///
    /// Outside a paste, if `cell` is on the border or beyond it.
    #[cfg_attr(not(pasted), track_caller)]
    pub fn neighbours4(&self, cell: Cell) -> [Cell; 4] {
        #[cfg(not(pasted))]
        self.check_on_board(cell);
        let stride = self.stride as Cell;
        [cell - stride, cell + stride, cell - 1, cell + 1]
    }

    /// The eight cells around `cell`, which must be on the board, in reading order.
    ///
    /// # Panics
    ///
    /// Outside a paste, if `cell` is on the border or beyond it.
    #[cfg_attr(not(pasted), track_caller)]
    pub fn neighbours8(&self, cell: Cell) -> [Cell; 8] {
        #[cfg(not(pasted))]
        self.check_on_board(cell);
        let (n, s) = (cell - self.stride as Cell, cell + self.stride as Cell);
        [n - 1, n, n + 1, cell - 1, cell + 1, s - 1, s, s + 1]
    }

    #[track_caller]
    fn check_on_board(&self, cell: Cell) {
        let (rows, cols) = (self.rows(), self.cols());
        let (line, column) = (cell as usize / self.stride, cell as usize % self.stride);
        assert!(
            (1..=rows).contains(&line) && (1..=cols).contains(&column),
            "cell {cell} is on the border of the {rows}×{cols} board, or beyond it: \
             give the border a value that the search does not enter, with `with_border`"
        );
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[cell as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[cell as usize]
    }
}

/// For each cell in the middle of three rows of one length, how many of its eight neighbours are
/// `counted`. Summing down, then across, lets both loops vectorise.
///
/// ```
/// let rows: [&[u8]; 3] = [b"*??", b"??*", b"?*?"];
/// assert_eq!(gridutil::count_neighbours(rows, |byte| byte == b'*'), [2, 3, 1]);
/// ```
///
/// # Panics
///
/// Outside a paste, if the rows differ in length.
#[cfg_attr(not(pasted), track_caller)]
pub fn count_neighbours(rows: [&[u8]; 3], counted: impl Fn(u8) -> bool) -> Vec<u8> {
    let [above, row, below] = rows;
    #[cfg(not(pasted))]
    check_widths(&rows, row.len());
    let one = |byte: u8| u8::from(counted(byte));
    let mut columns = vec![0; row.len() + 2];
    for col in 0..row.len() {
        columns[col + 1] = one(above[col]) + one(row[col]) + one(below[col]);
    }
    let blocks = columns.windows(3).map(|sums| sums[0] + sums[1] + sums[2]);
    blocks.zip(row).map(|(sum, &own)| sum - one(own)).collect()
}

#[track_caller]
fn check_widths<T>(rows: &[impl AsRef<[T]>], cols: usize) {
    for (row, len) in rows.iter().map(|row| row.as_ref().len()).enumerate() {
        assert!(len == cols, "row {row} has length {len}, expected {cols}");
    }
}

#[track_caller]
fn check_ascii(rows: impl Iterator<Item: AsRef<str>>) {
    for (row, text) in rows.enumerate() {
        if let Some((col, symbol)) = text.as_ref().char_indices().find(|it| !it.1.is_ascii()) {
            panic!("{symbol:?} in row {row}, column {col} is not ASCII");
        }
    }
}

#[cfg(test)]
mod tests;
