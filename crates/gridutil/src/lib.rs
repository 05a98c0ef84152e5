//! The grid that solutions share. A paste carries the parts of it that the solution uses.
//!
//! Whatever touches every cell takes O(cells), and the rest O(1). A mistake panics at the caller's
//! line, in a release build too. A grid must hold fewer than 2³² cells, its border included.

#![warn(missing_docs)]

use std::ops::{Index, IndexMut};

/// A place in a [`Grid`]. Indexing with one that lies beyond the border panics.
pub type Cell = u32;

/// A row and a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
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
/// # use gridutil::Grid;
/// let mut board = [vec!['a', 'b'], vec!['c', 'd']];
/// let mut grid = Grid::new(&board);
/// let corner = grid.cell(0, 0);
/// assert_eq!(grid.neighbours4(corner).map(|cell| grid[cell]), *b"\0c\0b");
/// assert_eq!(grid.neighbours8(corner).map(|cell| grid[cell]), *b"\0\0\0\0b\0cd");
/// assert!(grid.edge().iter().map(|&cell| grid[cell]).eq(*b"abcd"));
///
/// grid[corner] = b'z';
/// grid.map(|byte| byte.to_ascii_uppercase()).copy_to(&mut board);
/// assert_eq!(board, [['Z', 'B'], ['C', 'D']]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T = u8> {
    values: Vec<T>,
    stride: usize,
}

impl Grid {
    /// Copies a board of ASCII characters into a border of zero bytes. Panics if the rows differ
    /// in length or, outside a paste, hold any other character.
    #[track_caller]
    pub fn new(board: &[Vec<char>]) -> Self {
        #[cfg(not(pasted))]
        check_ascii(board.iter().map(String::from_iter));
        let stride = board.first().map_or(0, Vec::len) + 2;
        check_widths(board, stride - 2);
        let mut values = vec![0; (board.len() + 2) * stride];
        for (line, row) in values.chunks_mut(stride).skip(1).zip(board) {
            for (byte, &symbol) in line[1..].iter_mut().zip(row) {
                *byte = symbol as u8;
            }
        }
        Self { values, stride }
    }

    /// As [`Grid::new`], with the same panics, for rows of proconio's `Bytes` or of `String`.
    #[track_caller]
    pub fn from_bytes(rows: &[impl AsRef<[u8]>]) -> Self {
        #[cfg(not(pasted))]
        check_ascii(rows.iter().flat_map(|row| str::from_utf8(row.as_ref())));
        Self::from_rows(rows, 0)
    }

    /// The rows to print, with a newline between them.
    // Not `Display`, since a paste carries every trait `impl` of a type that it uses.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.to_rows().join(&b'\n')).into_owned()
    }

    /// Writes the cells back over `board`. Panics if it has another size.
    #[track_caller]
    pub fn copy_to(&self, board: &mut [Vec<char>]) {
        let (len, rows) = (board.len(), self.rows());
        assert!(len == rows, "the board has height {len}, expected {rows}");
        check_widths(board, self.stride - 2);
        for (line, row) in self.values.chunks(self.stride).skip(1).zip(board) {
            for (&byte, symbol) in line[1..].iter().zip(row) {
                *symbol = byte as char;
            }
        }
    }

    /// Replaces every byte, the border's too.
    pub fn map(mut self, change: impl Fn(u8) -> u8) -> Self {
        for byte in &mut self.values {
            *byte = change(*byte);
        }
        self
    }

    /// How many of each cell's eight neighbours are `counted`, in a border of 127, which no count
    /// can be. Neighbours on the border count too, so `counted` should be false for its byte.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let grid = Grid::from_bytes(&["*?", "?*"]);
    /// assert_eq!(grid.counts(|byte| byte == b'*').to_rows(), [[1, 2], [2, 1]]);
    /// let digits = grid.map_counts(|byte| byte == b'*', |count| b'0' + count);
    /// assert_eq!(digits.text(), "12\n21");
    /// ```
    pub fn counts(&self, counted: impl Fn(u8) -> bool) -> Self {
        self.map_counts(counted, |count| count)
    }

    /// The `label` of how many of each cell's eight neighbours are `counted`, in a border of 127.
    #[inline] // The search that follows it then runs about 4% faster.
    pub fn map_counts(&self, counted: impl Fn(u8) -> bool, label: impl Fn(u8) -> u8) -> Self {
        // The border keeps the rows apart, so they can be counted as one long row.
        let (stride, len) = (self.stride, self.values.len() - 2 * self.stride);
        let rows = [0, stride, 2 * stride].map(|start| &self.values[start..][..len]);
        let border = 127; // Not 255, so that a later `map` can add `b'0'` to every byte.
        let mut values = vec![border; stride];
        values.extend(count_neighbours(rows, counted).into_iter().map(label));
        values.resize(self.values.len(), border);
        for line in values.chunks_mut(stride) {
            (line[0], line[stride - 1]) = (border, border);
        }
        Self { values, stride }
    }
}

impl<T: Copy> Grid<T> {
    /// Copies `rows` into a border of `border`. Choose a value that your search will not enter.
    /// Panics if the rows differ in length.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let heights = Grid::from_rows(&[vec![5, 3], vec![8, 1]], i32::MAX);
    /// let start = heights.cell(0, 0);
    /// let mut distance = heights.table(-1);
    /// distance[start] = 0;
    /// for next in heights.neighbours4(start) {
    ///     if heights[next] < heights[start] {
    ///         distance[next] = 1;
    ///     }
    /// }
    /// assert_eq!(distance.to_rows(), [[0, 1], [-1, -1]]);
    /// ```
    #[track_caller]
    pub fn from_rows(rows: &[impl AsRef<[T]>], border: T) -> Self {
        let stride = rows.first().map_or(0, |row| row.as_ref().len()) + 2;
        check_widths(rows, stride - 2);
        let mut values = vec![border; (rows.len() + 2) * stride];
        for (line, row) in values.chunks_mut(stride).skip(1).zip(rows) {
            line[1..stride - 1].copy_from_slice(row.as_ref());
        }
        Self { values, stride }
    }

    /// The rows without their border, to return or to `dbg!`.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        let lines = self.values.chunks(self.stride).skip(1).take(self.rows());
        let rows = lines.map(|line| line[1..self.stride - 1].to_vec());
        rows.collect()
    }

    /// Makes the border of `wall`, so that a search which stops at walls stays on the board.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let maze = Grid::from_bytes(&["S.", "#."]).with_border(b'#');
    /// let start = maze.cells().find(|&cell| maze[cell] == b'S').unwrap();
    /// assert_eq!(maze.neighbours4(start).map(|next| maze[next]), *b"###.");
    /// ```
    pub fn with_border(mut self, wall: T) -> Self {
        let last = self.rows() + 1;
        for (row, line) in self.values.chunks_mut(self.stride).enumerate() {
            (line[0], line[self.stride - 1]) = (wall, wall);
            if row == 0 || row == last {
                line.fill(wall);
            }
        }
        self
    }
}

impl<T> Grid<T> {
    /// A grid of the same shape, with `value` in every cell and on the border.
    pub fn table<U: Clone>(&self, value: U) -> Grid<U> {
        let (values, stride) = (vec![value; self.values.len()], self.stride);
        Grid { values, stride }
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

    /// The cell at `row` and `col`, which count from 0. Panics if they are off the board.
    #[track_caller]
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        let (rows, cols) = (self.rows(), self.stride - 2);
        if row >= rows || col >= cols {
            panic!("row {row}, column {col} is off the {rows}×{cols} board, counting from 0");
        }
        ((row + 1) * self.stride + col + 1) as Cell
    }

    /// The inverse of [`Grid::cell`]. Panics if `cell` is on the border or beyond it.
    #[track_caller]
    pub fn position(&self, cell: Cell) -> Position {
        let (rows, cols) = (self.rows(), self.cols());
        let row = (cell as usize / self.stride).wrapping_sub(1);
        let col = (cell as usize % self.stride).wrapping_sub(1);
        if row >= rows || col >= cols {
            panic!("cell {cell} is on the border of the {rows}×{cols} board, or beyond it");
        }
        Position { row, col }
    }

    /// Every cell of the board in reading order. The grid may change during the walk.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        let (first, cols) = (self.stride as Cell + 1, self.cols() as Cell);
        let starts = (first..).step_by(self.stride).take(self.rows());
        starts.flat_map(move |start| start..start + cols)
    }

    /// Each cell of the outermost rows and columns, once: the two sides, then the top and bottom.
    pub fn edge(&self) -> Vec<Cell> {
        let (rows, cols) = (self.rows(), self.cols());
        if cols == 0 {
            return Vec::new();
        }
        let sides = (0..rows).map(|row| [self.cell(row, 0), self.cell(row, cols - 1)]);
        let ends = (1..cols - 1).map(|col| [self.cell(0, col), self.cell(rows - 1, col)]);
        let mut edge: Vec<Cell> = sides.chain(ends).flatten().collect();
        // With one row or one column, opposite cells are the same cell.
        edge.dedup();
        edge
    }

    /// The cells beside `cell`: up, down, left, right. Outside a paste, panics on a border cell.
    #[cfg_attr(not(pasted), track_caller)]
    pub fn neighbours4(&self, cell: Cell) -> [Cell; 4] {
        #[cfg(not(pasted))]
        self.position(cell);
        let stride = self.stride as Cell;
        [cell - stride, cell + stride, cell - 1, cell + 1]
    }

    /// The eight cells around `cell`, in reading order. Outside a paste, panics on a border cell.
    #[cfg_attr(not(pasted), track_caller)]
    pub fn neighbours8(&self, cell: Cell) -> [Cell; 8] {
        #[cfg(not(pasted))]
        self.position(cell);
        let (n, s) = (cell - self.stride as Cell, cell + self.stride as Cell);
        [n - 1, n, n + 1, cell - 1, cell + 1, s - 1, s, s + 1]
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

/// For each cell in the middle row, how many of its eight neighbours are `counted`. Summing down,
/// then across, lets both loops vectorise. Outside a paste, panics if the rows differ in length.
///
/// ```
/// let rows: [&[u8]; 3] = [b"*??", b"??*", b"?*?"];
/// assert_eq!(gridutil::count_neighbours(rows, |byte| byte == b'*'), [2, 3, 1]);
/// ```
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
