//! The minefield, timed as whole processes from start to exit.

use crate::boards::{Dice, draw};
use crate::table::{self, Times, seconds};
use std::env;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};

const INPUT: &str = "field.txt";

/// Compares the two programs that its arguments name, pasted and local. It starts itself again
/// to be the baseline and the copy.
pub fn run() -> io::Result<()> {
    let arguments: Vec<String> = env::args().collect();
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [_, "baseline"] => baseline(),
        [_, "copy"] => copy(),
        [this, pasted, local] => compare(this, pasted, local),
        _ => Err(io::Error::other(
            "expected the pasted and the local program",
        )),
    }
}

fn compare(this: &str, pasted: &str, local: &str) -> io::Result<()> {
    let start = |words: &[&str], stdout: fn() -> Stdio| {
        let input = File::open(INPUT).expect("the field was just written");
        let output = Command::new(words[0])
            .args(&words[1..])
            .stdin(input)
            .stdout(stdout())
            .output();
        output
            .ok()
            .filter(|output| output.status.success())
            .expect("a program failed")
            .stdout
    };
    let time = |words: &[&str]| seconds(|| drop(start(words, Stdio::null)));

    table::heading();
    let mut dice = Dice::new();
    for side in [100, 316, 1000, 5000] {
        let field = draw(side, ['*', '?'], |_, _| dice.chance(20.0));
        let rows: Vec<String> = field.into_iter().map(String::from_iter).collect();
        fs::write(INPUT, format!("{side} {side}\n{}\n", rows.join("\n")))?;
        let expected = start(&[this, "baseline"], Stdio::piped);
        for (name, program) in [("pasted", pasted), ("cargo --release", local)] {
            assert!(
                start(&[program], Stdio::piped) == expected,
                "{name}: the answers differ"
            );
            table::row(&format!("{side}×{side} {name}"), side * side, 21, || {
                Times {
                    baseline: time(&[this, "baseline"]),
                    solution: time(&[program]),
                    copy: time(&[this, "copy"]),
                }
            });
        }
    }
    fs::remove_file(INPUT)
}

/// The usual answer: look at the 3×3 block around each safe cell.
fn baseline() -> io::Result<()> {
    let text = io::read_to_string(io::stdin())?;
    let field: Vec<Vec<char>> = text
        .lines()
        .skip(1)
        .map(|line| line.chars().collect())
        .collect();
    let block = |at: usize, len: usize| at.max(1) - 1..(at + 2).min(len);
    let mut answer = Vec::new();
    for (row, cells) in field.iter().enumerate() {
        for (col, &cell) in cells.iter().enumerate() {
            let mut digit = b'0';
            for near in &field[block(row, field.len())] {
                for near_col in block(col, cells.len()) {
                    digit += u8::from(near[near_col] == '*');
                }
            }
            answer.push(if cell == '*' { b'*' } else { digit });
        }
        answer.push(b'\n');
    }
    io::stdout().write_all(&answer)
}

/// `io::copy` could leave the work to the kernel, which no solution can.
fn copy() -> io::Result<()> {
    let mut buffer = vec![0; 1 << 16];
    loop {
        match io::stdin().read(&mut buffer)? {
            0 => return Ok(()),
            len => io::stdout().write_all(&buffer[..len])?,
        }
    }
}
