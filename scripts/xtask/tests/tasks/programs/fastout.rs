// Tells how many times it has written to the system, as Linux counts them.
use proconio::{fastout, input};

#[proconio::fastout]
fn count_to(last: u32) -> u32 {
    for number in 1..=last {
        println!("{number}");
        if number == 10_000 {
            print!("enough");
            println!();
            return number;
        }
    }
    0
}

#[fastout]
fn report(last: u32) {
    let counts = std::fs::read_to_string("/proc/self/io").unwrap_or_default();
    let writes = counts.lines().find_map(|line| line.strip_prefix("syscw: "));
    let writes: u32 = writes.map_or(0, |count| count.parse().unwrap());
    println!("{last} {}", writes < 100)
}

fn main() {
    input!(last: u32);
    report(count_to(last));
}
