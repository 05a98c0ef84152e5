//! Shows how an answer is wrong: two grids side by side, or else the first line that differs.

use super::boards::{Board, board, is_grid};
use super::lines::{counted, shortened};
use crate::output::BAD;
use judgeio::runner::Json;
use std::ops::Range;

/// Two windows of this many cells a side fit in 80 columns.
const WINDOW: usize = 11;
const LINE_WINDOW: usize = 60;

/// Where two lists differ. Their texts may part sooner, as `[1.0,2.0]` and `[1.00000,3.00000]` do.
#[derive(Default)]
pub struct Place {
    pub heading: Option<String>,
    /// How many characters of the expected text, and of the actual one, come before it.
    pub starts: [usize; 2],
}

/// `line` is the index of the first line that differs.
pub fn explain(input: &[u8], expected: &[u8], actual: &[u8], line: usize) -> String {
    let [expected, actual] = [expected, actual].map(board);
    let picture = is_grid(&expected, input).then(|| draw(&expected, &actual));
    let mut text = picture.flatten().unwrap_or_else(|| {
        quote_both([expected.get(line), actual.get(line)], [0, 0], |column| {
            format!("first difference at line {}, column {column}", line + 1)
        })
    });
    if expected.len() != actual.len() {
        let [wanted, given] = [expected.len(), actual.len()].map(|count| counted(count, "line"));
        let heading_end = text.find('\n').unwrap_or(text.len());
        text.insert_str(heading_end, &format!("; expected {wanted}, got {given}"));
    }
    text
}

/// Draws nothing unless both values are lists of lists of characters.
pub fn draw_values(expected: Option<&Json>, actual: Option<&Json>) -> Option<String> {
    let board = |value: Option<&Json>| serde_json::from_str(&value?.to_string()).ok();
    draw(&board(expected)?, &board(actual)?)
}

/// Either value may be missing, if there are more answers than results or fewer.
pub fn quote_values(expected: Option<&Json>, actual: Option<&Json>, place: Place) -> String {
    let texts = [expected, actual].map(|value| value.map(Json::to_string));
    let Place { heading, starts } = place;
    let [expected, actual] = texts.map(|json| json.map(|json| json.chars().collect()));
    quote_both([expected.as_ref(), actual.as_ref()], starts, |column| {
        heading.unwrap_or(format!("first difference at column {column}"))
    })
}

/// At most `len` of `0..total`, around `centre`.
fn window(centre: usize, len: usize, total: usize) -> Range<usize> {
    let start = centre
        .saturating_sub(len / 2)
        .min(total.saturating_sub(len));
    start..total.min(start + len)
}

/// Draws nothing if no cell differs.
fn draw(expected: &Board, actual: &Board) -> Option<String> {
    let cell = |board: &Board, row: usize, col: usize| board.get(row)?.get(col).copied();
    let differs = |row: usize, col: usize| cell(expected, row, col) != cell(actual, row, col);
    let row_len = |board: &Board, row: usize| board.get(row).map_or(0, Vec::len);
    let width = |row: usize| row_len(expected, row).max(row_len(actual, row));
    let height = expected.len().max(actual.len());
    let (row, col) =
        (0..height).find_map(|row| Some((row, (0..width(row)).find(|&col| differs(row, col))?)))?;

    let rows = window(row, WINDOW, height);
    let full_width = rows.clone().map(width).max()?;
    let cols = window(col, WINDOW, full_width);
    let mut picture = format!("first difference at row {}, column {}", row + 1, col + 1);
    if rows.len() < height || cols.len() < full_width {
        picture += &format!(" (showing columns {} to {})", cols.start + 1, cols.end);
    }
    let gap = " ".repeat(3 + "expected".len().saturating_sub(3 * cols.len()));
    picture += &format!(
        "\n{:6}{:panel$}actual",
        "",
        "expected",
        panel = 3 * cols.len() + gap.len()
    );
    for row in rows {
        let [left, right] = [expected, actual].map(|board| {
            let drawn = cols.clone().map(|col| {
                let symbol = cell(board, row, col).unwrap_or(' ');
                let symbol = if symbol.is_control() {
                    char::REPLACEMENT_CHARACTER
                } else {
                    symbol
                };
                match differs(row, col) {
                    true => format!("{BAD}[{symbol}]{BAD:#}"),
                    false => format!(" {symbol} "),
                }
            });
            String::from_iter(drawn)
        });
        picture += format!("\n{:4} {left}{gap}{right}", row + 1).trim_end();
    }
    Some(picture)
}

/// Two lines around the column where they part after their `starts`, below a `heading` for it.
fn quote_both(
    lines: [Option<&Vec<char>>; 2],
    starts: [usize; 2],
    heading: impl FnOnce(usize) -> String,
) -> String {
    let [wanted, given] = [0, 1].map(|side| lines[side].into_iter().flatten().skip(starts[side]));
    let same_len = wanted.zip(given).take_while(|(a, b)| a == b).count();
    let [expected, actual] = [0, 1].map(|side| {
        let start = (starts[side] + same_len).saturating_sub(LINE_WINDOW / 2);
        lines[side].map_or("(no such line)".into(), |line| quote_from(line, start))
    });
    let heading = heading(starts[0] + same_len + 1);
    format!("{heading}\nexpected: {expected}\nactual:   {actual}")
}

/// A part of `line`, with anything invisible spelled out and `...` wherever it is cut.
fn quote_from(line: &[char], start: usize) -> String {
    if line.is_empty() {
        return "(an empty line)".into();
    }
    let part = shortened(&String::from_iter(&line[start..]), LINE_WINDOW);
    let escaped = part.chars().map(|symbol| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    });
    let dots = if start > 0 { "..." } else { "" };
    format!("{dots}{}", String::from_iter(escaped))
}

#[cfg(test)]
mod tests;
