//! Luogu {name}: the title and the link.
//!
//! The idea, the trap it avoids, and the time and memory it takes.

use proconio::input;

fn main() {
    input! {
        n: usize,
        values: [i64; n],
    }
    println!("{}", values.iter().sum::<i64>());
}
