//! The grid that solutions share. A paste carries the parts of it that the solution uses.
//!
//! Whatever touches every cell takes O(cells), and the rest O(1).

#![warn(missing_docs)]

use std::ops::{Index, IndexMut};

// Solutions may name these through this crate too.
#[doc(hidden)]
pub use judgeio::{BadInput, cli, leetcode, plain};

/// A place in a [`Grid`].
pub type Cell = u32;

/// A row and a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    /// From the top.
    pub row: usize,
    /// From the left.
    pub col: usize,
}

/// ASCII cells in one flat vector. A border, of zero bytes at first, surrounds
/// them, so every cell has all its neighbours and a search needs no edge checks.
///
/// ```
/// # use gridutil::Grid;
/// let mut board = [vec!['a', 'b'], vec!['c', 'd']];
/// let mut grid = Grid::new(&board);
/// let corner = grid.cell(0, 0);
/// assert_eq!(grid.neighbours4(corner).map(|cell| grid[cell]), *b"\0c\0b");
/// assert_eq!(grid.neighbours8(corner).map(|cell| grid[cell]), *b"\0\0\0\0b\0cd");
///
/// grid[corner] = b'z';
/// grid.map(|byte| byte.to_ascii_uppercase()).copy_to(&mut board);
/// assert_eq!(board, [['Z', 'B'], ['C', 'D']]);
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    bytes: Vec<u8>,
    stride: usize,
}

impl Grid {
    /// Copies a rectangular board of fewer than 2³² cells, border included.
    pub fn new(board: &[Vec<char>]) -> Self {
        let stride = board.first().map_or(0, Vec::len) + 2;
        let mut bytes = vec![0; (board.len() + 2) * stride];
        for (line, row) in bytes.chunks_mut(stride).skip(1).zip(board) {
            for (byte, &symbol) in line[1..].iter_mut().zip(row) {
                *byte = symbol as u8;
            }
        }
        Self { bytes, stride }
    }

    /// As [`Grid::new`], for rows of proconio's `Bytes` or of `String`. Ragged rows panic.
    pub fn from_bytes(rows: &[impl AsRef<[u8]>]) -> Self {
        let stride = rows.first().map_or(0, |row| row.as_ref().len()) + 2;
        let mut bytes = vec![0; (rows.len() + 2) * stride];
        for (line, row) in bytes.chunks_mut(stride).skip(1).zip(rows) {
            line[1..stride - 1].copy_from_slice(row.as_ref());
        }
        Self { bytes, stride }
    }

    /// Makes the border of `wall`, so that a search which stops at walls stays on the board.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let maze = Grid::from_bytes(&["S.", "#."]).with_border(b'#');
    /// let start = maze.cells().find(|&cell| maze[cell] == b'S').unwrap();
    /// assert_eq!(maze.neighbours4(start).map(|next| maze[next]), *b"###.");
    /// ```
    pub fn with_border(mut self, wall: u8) -> Self {
        let last = self.rows() + 1;
        for (row, line) in self.bytes.chunks_mut(self.stride).enumerate() {
            (line[0], line[self.stride - 1]) = (wall, wall);
            if row == 0 || row == last {
                line.fill(wall);
            }
        }
        self
    }

    /// The rows to print, with a newline between them.
    // Not `Display`, since a paste carries every trait `impl` of a type that it uses.
    pub fn text(&self) -> String {
        let lines = self.bytes.chunks(self.stride).skip(1).take(self.rows());
        let rows: Vec<&[u8]> = lines.map(|line| &line[1..self.stride - 1]).collect();
        String::from_utf8_lossy(&rows.join(&b'\n')).into_owned()
    }

    /// Writes the cells back over a board of the same size.
    pub fn copy_to(&self, board: &mut [Vec<char>]) {
        for (line, row) in self.bytes.chunks(self.stride).skip(1).zip(board) {
            for (&byte, symbol) in line[1..].iter().zip(row) {
                *symbol = byte as char;
            }
        }
    }

    /// The board's height.
    pub fn rows(&self) -> usize {
        self.bytes.len() / self.stride - 2
    }

    /// The board's width.
    pub fn cols(&self) -> usize {
        self.stride - 2
    }

    /// The number of cells, the border's included: the length of a table indexed by [`Cell`].
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    /// The cell at `row` and `col`, which count from 0 and must be on the board.
    pub fn cell(&self, row: usize, col: usize) -> Cell {
        ((row + 1) * self.stride + col + 1) as Cell
    }

    /// The inverse of [`Grid::cell`].
    pub fn position(&self, cell: Cell) -> Position {
        let row = cell as usize / self.stride - 1;
        let col = cell as usize % self.stride - 1;
        Position { row, col }
    }

    /// Every cell of the board in reading order. The grid may change during the walk.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (first, cols) = (self.cell(0, 0), self.cols() as Cell);
        let starts = (first..).step_by(self.stride).take(self.rows());
        starts.flat_map(move |start| start..start + cols)
    }

    /// The cells of the outermost rows and columns; a corner comes more than once.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let grid = Grid::new(&["abc", "def", "ghi"].map(|row| row.chars().collect()));
    /// let mut edge: Vec<u8> = grid.edge().iter().map(|&cell| grid[cell]).collect();
    /// edge.sort();
    /// assert_eq!(edge, b"aabccdfgghii");
    /// ```
    pub fn edge(&self) -> Vec<Cell> {
        let (rows, cols) = (self.bytes.len() / self.stride - 2, self.stride - 2);
        if cols == 0 {
            return Vec::new();
        }
        let sides = (0..rows).map(|row| [self.cell(row, 0), self.cell(row, cols - 1)]);
        let ends = (0..cols).map(|col| [self.cell(0, col), self.cell(rows - 1, col)]);
        sides.chain(ends).flatten().collect()
    }

    /// The cells that share a side with `cell`: up, down, left, right.
    pub fn neighbours4(&self, cell: Cell) -> [Cell; 4] {
        let stride = self.stride as Cell;
        [cell - stride, cell + stride, cell - 1, cell + 1]
    }

    /// The cells that share a side or a corner with `cell`, in reading order.
    pub fn neighbours8(&self, cell: Cell) -> [Cell; 8] {
        let (n, s) = (cell - self.stride as Cell, cell + self.stride as Cell);
        [n - 1, n, n + 1, cell - 1, cell + 1, s - 1, s, s + 1]
    }

    /// Replaces every byte, the border's too.
    pub fn map(mut self, change: impl Fn(u8) -> u8) -> Self {
        self.bytes.iter_mut().for_each(|byte| *byte = change(*byte));
        self
    }

    /// How many of each cell's eight neighbours are `counted`.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let grid = Grid::new(&[vec!['*', '?'], vec!['?', '*']]);
    /// let mines = grid.counts(|byte| byte == b'*');
    /// assert_eq!((mines[grid.cell(0, 0)], mines[grid.cell(0, 1)]), (1, 2));
    /// ```
    pub fn counts(&self, counted: impl Fn(u8) -> bool) -> Self {
        self.map_counts(counted, |count| count)
    }

    /// For each cell, the `label` of how many of its eight neighbours are `counted`.
    ///
    /// ```
    /// # use gridutil::Grid;
    /// let grid = Grid::new(&[vec!['*', '?'], vec!['?', '*']]);
    /// let mines = grid.map_counts(|byte| byte == b'*', |count| b'0' + count);
    /// assert_eq!((mines[grid.cell(0, 0)], mines[grid.cell(0, 1)]), (b'1', b'2'));
    /// ```
    pub fn map_counts(&self, counted: impl Fn(u8) -> bool, label: impl Fn(u8) -> u8) -> Self {
        // The border keeps the rows apart, so they can be counted as one long row.
        let (stride, len) = (self.stride, self.bytes.len() - 2 * self.stride);
        let rows = [0, stride, 2 * stride].map(|start| &self.bytes[start..][..len]);
        let mut bytes = vec![0; stride];
        bytes.extend(count_neighbours(rows, counted).into_iter().map(label));
        bytes.resize(self.bytes.len(), 0);
        Self { bytes, stride }
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.bytes[cell as usize]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.bytes[cell as usize]
    }
}

/// For each cell in the middle of three equally long rows, how many of its eight
/// neighbours are `counted`. Summing down, then across, lets both loops vectorise.
///
/// ```
/// let rows: [&[u8]; 3] = [b"*??", b"??*", b"?*?"];
/// assert_eq!(gridutil::count_neighbours(rows, |byte| byte == b'*'), [2, 3, 1]);
/// ```
pub fn count_neighbours(rows: [&[u8]; 3], counted: impl Fn(u8) -> bool) -> Vec<u8> {
    let [above, row, below] = rows;
    let one = |byte: u8| u8::from(counted(byte));
    let mut columns = vec![0; row.len() + 2];
    for col in 0..row.len() {
        columns[col + 1] = one(above[col]) + one(row[col]) + one(below[col]);
    }
    let blocks = columns.windows(3).map(|sums| sums[0] + sums[1] + sums[2]);
    blocks.zip(row).map(|(sum, &own)| sum - one(own)).collect()
}

#[cfg(test)]
mod tests;
