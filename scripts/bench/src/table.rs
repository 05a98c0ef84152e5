//! Times a paste beside its baseline, and prints a row of medians for each shape.

use crate::boards::Board;
use std::hint::black_box;
use std::io::{self, Write};
use std::process;
use std::time::Instant;

/// Seconds for one board.
#[derive(Clone, Copy)]
pub struct Times {
    pub baseline: f64,
    pub solution: f64,
    pub copy: f64,
}

/// Stops measuring once nobody reads, as after `| head`.
fn print(line: String) {
    match writeln!(io::stdout(), "{line}") {
        Ok(()) => return,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => eprintln!("error: cannot write the table: {error}"),
    }
    process::exit(1)
}

pub fn heading() {
    print(format!(
        "  {:<30}{:>13}{:>13}{:>8}{:>10}{:>9}",
        "", "baseline µs", "solution µs", "ratio", "copy µs", "ns/cell"
    ));
}

/// Prints the medians of `rounds` calls of `measure`, and returns that of their ratios.
pub fn row(shape: &str, cells: usize, rounds: usize, mut measure: impl FnMut() -> Times) -> f64 {
    let rounds: Vec<Times> = (0..rounds).map(|_| measure()).collect();
    let median = |figure: fn(&Times) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    };
    let baseline = median(|times| times.baseline * 1e6);
    let solution = median(|times| times.solution * 1e6);
    let copy = median(|times| times.copy * 1e6);
    let ratio = median(|times| times.baseline / times.solution);
    let per_cell = solution * 1e3 / cells as f64;
    print(format!(
        "  {shape:<30}{baseline:>13.2}{solution:>13.2}{ratio:>7.2}×{copy:>10.2}{per_cell:>9.2}"
    ));
    ratio
}

pub fn geometric_mean(ratios: &[f64]) {
    let mean = ratios
        .iter()
        .product::<f64>()
        .powf(1.0 / ratios.len() as f64);
    print(format!(
        "  {:<56}{mean:>7.2}×",
        "geometric mean of the above"
    ));
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// A [`row`] for two functions that change a board, run in turn on fresh copies of `boards`.
pub fn race(
    shape: &str,
    boards: &[Board],
    baseline: &dyn Fn(&mut Board),
    solution: &dyn Fn(&mut Board),
) -> f64 {
    let count = boards.len() as f64;
    let time = |solve: &dyn Fn(&mut Board), boards: &mut [Board]| {
        seconds(|| boards.iter_mut().for_each(|board| solve(black_box(board)))) / count
    };
    row(shape, boards[0].len().pow(2), 41, || {
        let mut expected = boards.to_vec();
        let baseline = time(baseline, &mut expected);
        let mut answers = boards.to_vec();
        let solution = time(solution, &mut answers);
        assert!(answers == expected, "{shape}: the answers differ");
        let copy = seconds(|| black_box(&mut answers).clone_from_slice(boards)) / count;
        Times {
            baseline,
            solution,
            copy,
        }
    })
}
