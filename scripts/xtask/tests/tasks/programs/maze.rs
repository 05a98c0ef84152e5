//! The fewest steps from `S` to `E`, or -1.

use gridutil::Grid;
use proconio::{fastout, input, marker::Bytes};
use std::collections::VecDeque;

#[fastout]
fn main() {
    input! { rows: usize, cols: usize, maze: [Bytes; rows] }
    let mut maze = Grid::from_bytes(&maze).with_border(b'#');
    let find = |mark: u8| maze.cells().find(|&cell| maze[cell] == mark).unwrap();
    let (mut queue, end) = (VecDeque::from([(find(b'S'), 0)]), find(b'E'));
    while let Some((cell, steps)) = queue.pop_front() {
        if cell == end {
            println!("{steps}");
            return;
        }
        for next in maze.neighbours4(cell) {
            if maze[next] != b'#' {
                maze[next] = b'#';
                queue.push_back((next, steps + 1));
            }
        }
    }
    println!("-1");
}
