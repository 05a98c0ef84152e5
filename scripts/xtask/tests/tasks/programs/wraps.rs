// Overflows as its input asks. Each line that can overflow ends with the word that leads to it.
use std::hint::black_box;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (word, number) = input.split_once(' ').unwrap();
    let number: i32 = number.parse().unwrap();
    let len = number as usize;
    let mut kept = Vec::new();
    match word {
        "step" => print!("{}", len + !0),         // step
        "hash" => print!("{}", number * 131 + 7), // hash
        "previous" => print!("{}", len - 1),      // previous
        "negate" => print!("{}", -number),        // negate
        "shift" => print!("{}", 1 << number),     // shift
        "index" => print!("{}", [7][len - 1]),    // index
        "search" => print!("{}", first_bad_version(number)),
        "hoard" => (0..len - 2).for_each(|_| kept.push(vec![1_u8; 1 << 20])), // hoard
        "flood" => (0..len - 2).for_each(|_| println!("{:9999}", 0)),         // flood
        _ => while black_box(true) {},
    }
    black_box(kept);
}

/// Only the last of the versions is bad.
fn first_bad_version(last: i32) -> i32 {
    let (mut low, mut high) = (1, last);
    while low < high {
        let middle = (low + high) / 2; // search
        match black_box(middle) >= last {
            true => high = middle,
            false => low = middle + 1,
        }
    }
    low
}
