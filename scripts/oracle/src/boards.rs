//! Boards to test on: every small one, and seeded large ones.

use crate::Board;
use itertools::iproduct;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use proptest::{collection::vec, sample::select};

/// Every board of two symbols up to 4×4.
pub fn every_small(symbols: [char; 2]) -> impl Iterator<Item = Board> {
    iproduct!(1..=4, 1..=4).flat_map(move |(rows, cols)| {
        (0..1_usize << (rows * cols)).map(move |bits| {
            let cell = |row: usize, col: usize| symbols[bits >> (row * cols + col) & 1];
            (0..rows)
                .map(|row| (0..cols).map(|col| cell(row, col)).collect())
                .collect()
        })
    })
}

/// [`check_widths`] up to 70, which is both sides of each vector width that the compiler may choose.
pub fn check_large(common: char, rare: &str, check: impl Fn(&Board)) {
    check_widths(1..=70, common, rare, check);
}

/// Checks boards of `common` sprinkled with `rare`, thinly to thickly, at each of `widths`.
pub fn check_widths(
    widths: impl IntoIterator<Item = usize>,
    common: char,
    rare: &str,
    check: impl Fn(&Board),
) {
    let rare: Vec<char> = rare.chars().collect();
    for (cols, percent) in iproduct!(widths, [1, 5, 20, 40, 80]) {
        let cell = (0..100_usize, select(rare.clone()))
            .prop_map(|(roll, rare)| if roll < percent { rare } else { common });
        let boards = vec(vec(cell, cols), 1..30);
        let seed = (cols * 100 + percent) as u64;
        let outcome = TestRunner::new(seeded(seed, 3)).run(&boards, |board| {
            check(&board);
            Ok(())
        });
        outcome.unwrap();
    }
}

/// A proptest set-up that tries the same cases on every run.
pub fn seeded(seed: u64, cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    }
}
