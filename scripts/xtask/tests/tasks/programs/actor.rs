// Earns whichever verdict its input asks for.
use std::{hint::black_box, process::Command, thread::sleep, time::Duration};

fn main() {
    if std::env::args().len() > 1 {
        return sleep(Duration::from_secs(60));
    }
    let order = std::io::read_to_string(std::io::stdin()).unwrap();
    match order.split_once(' ').unwrap() {
        ("say", text) => print!("{text}"),
        ("grumble", text) => eprint!("{text}"),
        ("square", number) => print!("{}", number.parse::<i32>().unwrap() * 100_000),
        ("sum", number) => print!("{}", [number.parse().unwrap(); 2].iter().sum::<i32>()),
        ("panic", text) => panic!("{text}"),
        ("recurse", _) => print!("{}", depth()),
        ("exit", text) => {
            print!("{text}");
            std::process::exit(3);
        }
        ("flood", text) => loop {
            println!("{}", text.repeat(1000));
        },
        ("hog", seconds) => {
            let memory = black_box(vec![1_u8; 56 << 20]);
            sleep(Duration::from_secs(seconds.parse().unwrap()));
            drop(memory);
        }
        (mode, file) => {
            let child = Command::new(std::env::current_exe().unwrap())
                .arg("idle")
                .spawn();
            let ids = format!("{} {}\n", std::process::id(), child.unwrap().id());
            std::fs::write(file, ids).unwrap();
            if mode == "hang" {
                eprintln!("about to hang");
                sleep(Duration::from_secs(60));
            }
        }
    }
}

fn depth() -> usize {
    black_box(depth as fn() -> usize)() + 1
}
