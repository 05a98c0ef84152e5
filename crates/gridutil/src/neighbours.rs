//! Neighbour counts, a row at a time.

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
