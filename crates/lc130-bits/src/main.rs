//! LeetCode 130, Surrounded Regions: <https://leetcode.com/problems/surrounded-regions/>
//!
//! The flood from the edge, on 64 cells at a time. Each row is packed into `u64`
//! words, with a bit for each `O` that is still dry, and the queue holds words.
//! A word's turn floods every run of `O`s in it that the water has touched, and
//! touches the four words around it. What is dry at the end is captured.
//!
//! Adding a touched bit to its run carries to the run's high end in one step:
//!
//! ```text
//! dry              0 1 1 1 1 0 1 1
//! touched          0 0 0 1 0 0 0 0
//! sum              1 0 0 0 1 0 1 1
//! dry & !sum       0 1 1 1 0 0 0 0
//! ```
//!
//! No carry runs the other way, so there the flood jumps 1, 2, 4, ... 32 cells.
//!
//! Every word starts in the queue, in reading order, so one pass down the board
//! does most of the work. A word joins again only to flood at least one more
//! cell, which bounds the turns even in a winding corridor.
//!
//! Time: O(rows × cols). Memory: O(rows × ⌈cols / 64⌉) words.

use std::collections::VecDeque;

const OPEN: char = 'O';
const WALL: char = 'X';

struct Solution;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let cols = board.first().map_or(0, Vec::len);
        if cols == 0 {
            return;
        }
        // Rows are `stride` words apart, within a border of empty words.
        let stride = cols.div_ceil(64) + 1;
        let mut dry = pack(board, stride);
        flood(&mut dry, stride, cols);
        capture(board, &dry, stride);
    }
}

/// A bit for each `O` of the board.
fn pack(board: &[Vec<char>], stride: usize) -> Vec<u64> {
    let mut dry = vec![0; (board.len() + 2) * stride];
    for (words, row) in dry.chunks_mut(stride).skip(1).zip(board) {
        for (word, cells) in words.iter_mut().zip(row.chunks(64)) {
            *word = pack_word(cells);
        }
    }
    dry
}

/// Clears the `dry` bits that the edge reaches.
fn flood(dry: &mut [u64], stride: usize, cols: usize) {
    let board = stride..dry.len() - stride;
    let mut touched = vec![0; dry.len()];
    touched[board.start..][..stride].fill(u64::MAX);
    touched[board.end - stride..].fill(u64::MAX);
    for row in touched.chunks_mut(stride) {
        row[0] |= 1;
        row[(cols - 1) / 64] |= 1 << ((cols - 1) % 64);
    }

    let mut queue = VecDeque::from_iter(board);
    let mut is_queued = vec![true; dry.len()];
    while let Some(word) = queue.pop_front() {
        is_queued[word] = false;
        if dry[word] & touched[word] == 0 {
            continue;
        }
        let flooded = flood_runs(dry[word], touched[word]);
        dry[word] &= !flooded;
        let mut touch = |next: usize, bits: u64| {
            touched[next] |= bits;
            if dry[next] & bits != 0 && !is_queued[next] {
                is_queued[next] = true;
                queue.push_back(next);
            }
        };
        touch(word - stride, flooded);
        touch(word + stride, flooded);
        touch(word - 1, flooded << 63);
        touch(word + 1, flooded >> 63);
    }
}

/// Walls up each cell whose bit is still `dry`.
fn capture(board: &mut [Vec<char>], dry: &[u64], stride: usize) {
    for (words, row) in dry.chunks(stride).skip(1).zip(board) {
        for (&word, cells) in words.iter().zip(row.chunks_mut(64)) {
            if word != 0 {
                capture_word(cells, word);
            }
        }
    }
}

/// A bit for each `O` among up to 64 `cells`, the first cell lowest.
fn pack_word(cells: &[char]) -> u64 {
    let half = |cells: &[char]| {
        let bits = cells.iter().zip(&BIT);
        u64::from(bits.fold(0, |all, (&cell, &bit)| {
            all | if cell == OPEN { bit } else { 0 }
        }))
    };
    // A known length lets the compiler unroll the loop.
    match cells.as_chunks::<32>() {
        ([low, high], _) => half(low) | half(high) << 32,
        ([low], high) => half(low) | half(high) << 32,
        (_, low) => half(low),
    }
}

/// Floods the runs of `dry` bits that hold a `touched` one, and gives their bits.
fn flood_runs(dry: u64, touched: u64) -> u64 {
    let seeds = dry & touched;
    let mut flooded = seeds | (dry & !dry.wrapping_add(seeds));
    // A bit is set here if `jump` bits in a row, counting from it towards the high end, are dry.
    let mut clear = dry;
    for jump in [1, 2, 4, 8, 16, 32] {
        flooded |= (flooded >> jump) & clear;
        clear &= clear >> jump;
    }
    flooded
}

/// Walls up those of up to 64 `cells` that have a bit in `word`.
fn capture_word(cells: &mut [char], word: u64) {
    for (cells, half) in cells.chunks_mut(32).zip([word as u32, (word >> 32) as u32]) {
        for (cell, &bit) in cells.iter_mut().zip(&BIT) {
            *cell = if half & bit == 0 { *cell } else { WALL };
        }
    }
}

/// `1 << col`, looked up. The judge's SSE2 can select four of these at once, but it
/// cannot shift four values by different amounts.
const BIT: [u32; 32] = {
    let (mut bits, mut col) = ([0; 32], 0);
    while col < 32 {
        bits[col] = 1 << col;
        col += 1;
    }
    bits
};

mod local;

fn main() {
    local::main();
}

#[cfg(test)]
mod tests;
