use std::hint::black_box;
use std::sync::atomic::{AtomicI32, Ordering};
use std::time::Duration;
use std::{env, fs};

struct Solution;

static TOTAL: AtomicI32 = AtomicI32::new(0);

impl Solution {
    /// Gives `n` back, unless `mood` names a way to go wrong. A mood such as `panic then calm`
    /// stands in for luck: its first part holds only until the file `first run` is gone.
    pub fn echo(mood: String, n: i32) -> i32 {
        let mood = match mood.split_once(" then ") {
            Some((first, _)) if fs::remove_file("first run").is_ok() => first,
            Some((_, later)) => later,
            None => &mood,
        };
        match mood {
            "sleep" => std::thread::sleep(Duration::from_millis(n as u64)),
            "hoard" => _ = black_box(vec![1_u8; 100 << 20]),
            "flood" => loop {
                println!("{}", "flood\n".repeat(100_000));
            },
            "recurse" => return black_box(Self::echo(mood.into(), n)),
            "panic" => panic!("out of cheese"),
            "vanish" => fs::remove_file(env::current_exe().unwrap()).unwrap(),
            "count" => (0..n as usize - 2).for_each(|at| _ = black_box(at)),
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
