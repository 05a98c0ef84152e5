//! Luogu P1046: how many of ten apples can be reached from a 30 cm stool.

use proconio::input;

fn main() {
    input! { apples: [u32; 10], reach: u32 }
    let picked = apples.iter().filter(|&&height| height <= reach + 30);
    println!("{}", picked.count());
}
