//! Its input's first word picks a mistake, and a comment marks that mistake's line.

use proconio::{input, marker::Usize1, read_value};

fn read_twice() -> i32 {
    input!(first: i32); // first
    input!(second: i32); // second
    first + second
}

fn main() {
    input!(mistake: String);
    match mistake.as_str() {
        "first" | "second" => println!("{}", read_twice()),
        "list" => println!("{:?}", read_value!([i32; 3])), // list
        "zero" => println!("{}", read_value!(Usize1)),     // zero
        "word" => println!("{}", read_value!(i64)),        // word
        "step" => println!("{:?}", (0..9).step_by(read_value!(usize))), // step
        "thread" => {
            let reader = std::thread::spawn(|| read_value!(u8)); // thread
            println!("{}", reader.join().unwrap());
        }
        "caught" => _ = std::panic::catch_unwind(|| read_value!(u16)),
        "index" => println!("{}", [1, 2][read_value!(usize)]),
        _ => std::process::exit(3),
    }
}
