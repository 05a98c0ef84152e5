//! Tells a board in the plain form from other text. That decides which examples are judged.

use super::lines::lines;
use itertools::Itertools;
use judgeio::runner::{self, Example};

pub type Board = Vec<Vec<char>>;

/// A grid's size is looked for in this much of the input, so no more need be read.
pub const SIZE_BYTES: usize = 100;

/// Whether the example's input starts with a board in the plain form.
pub fn is_plain(example: &Example) -> bool {
    runner::plain_rows(&example.input).is_some()
}

/// Whether the example's answer is a board in the plain form.
pub fn gives_board(example: &Example) -> bool {
    is_plain(example) && is_grid(&board(example.output.as_bytes()), example.input.as_bytes())
}

pub fn board(text: &[u8]) -> Board {
    let symbols = |line: &[u8]| String::from_utf8_lossy(line).chars().collect();
    lines(text).map(symbols).collect()
}

/// The lines `10` and `20` may be a grid or two numbers. They are a grid if the input starts with
/// that size: `2 2` or `2,2`, in full-width characters too.
pub fn is_grid(answer: &Board, input: &[u8]) -> bool {
    let Ok(cols) = answer.iter().map(Vec::len).all_equal_value() else {
        return false;
    };
    let start = String::from_utf8_lossy(&input[..input.len().min(SIZE_BYTES)]);
    let words = start.split(|symbol: char| symbol.is_whitespace() || ",，".contains(symbol));
    let sides = words.filter(|word| !word.is_empty()).take(2);
    let size = sides.filter_map(|side| runner::values(side)?[0].to_string().parse::<usize>().ok());
    let is_number = |row: &Vec<char>| String::from_iter(row).parse::<f64>().is_ok();
    answer.iter().flatten().all(char::is_ascii_graphic)
        && (size.eq([answer.len(), cols]) || answer.len() > 1 && !answer.iter().all(is_number))
}
