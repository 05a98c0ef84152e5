use std::hint::black_box;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;

struct Solution;

static TOTAL: AtomicI32 = AtomicI32::new(0);

impl Solution {
    /// Gives `n` back, unless `mood` names a way to go wrong.
    pub fn echo(mood: String, n: i32) -> i32 {
        match mood.as_str() {
            "sleep" => std::thread::sleep(Duration::from_millis(n as u64)),
            "hoard" => _ = black_box(vec![1_u8; 100 << 20]),
            "flood" => loop {
                println!("{}", "flood\n".repeat(100_000));
            },
            "recurse" => return black_box(Self::echo(mood, n)),
            "panic" => panic!("out of cheese"),
            "square" => return n * n,
            "add" => return TOTAL.fetch_add(n, Ordering::Relaxed) + n,
            _ => {}
        }
        n
    }
}

fn main() {
    judgeio::leetcode::call(Solution::echo);
}
