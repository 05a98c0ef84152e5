// Every form of `input!` that the stand-in covers.
use proconio::input;
use proconio::marker::{self, Chars, Isize1, Usize1};
use std::num::NonZero;

mod word {
    pub fn length() -> usize {
        proconio::input!(word: proconio::marker::Bytes);
        word.len()
    }
}

fn main() {
    input! {
        n: usize, mut total: i128, real: f64, letter: char, name: String,
        address: std::net::Ipv4Addr, positive: NonZero<u8>, _: u8,
        (from, to): (Usize1, Isize1),
        mut matrix: [[i32; n + 1]; n],
        edges: [(Usize1, marker::Usize1, [u8; 2], (bool,)); n],
        counted: [[NonZero<u8>]],
        rows: [Chars; 2],
        raw: [marker::Bytes; 1],
        none: [u8; 0],
    }
    total += 1;
    matrix.reverse();
    println!("{total} {real} {letter} {name} {address} {positive} {from} {to}");
    println!("{matrix:?} {edges:?} {counted:?} {rows:?} {raw:?} {none:?}");
    input!(words: usize);
    println!("{:?}", Vec::from_iter((0..words).map(|_| word::length())));
}
