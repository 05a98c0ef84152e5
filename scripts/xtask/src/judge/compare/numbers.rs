//! Compares numbers within a tolerance.

use crate::judge::lines::{lines, shortened};
use crate::site::Site;
use itertools::Itertools;

/// Whether both are finite numbers, and differ by at most `tolerance`. That error is absolute on
/// LeetCode, and absolute or relative on Luogu.
pub fn are_close(expected: &str, actual: &str, tolerance: f64, site: Site) -> bool {
    if tolerance == 0.0 {
        return digits(expected).is_some_and(|expected| Some(expected) == digits(actual));
    }
    let (Some(expected), Some(actual)) = (finite(expected), finite(actual)) else {
        return false;
    };
    let size = expected.abs().max(1.0);
    let scale = if site == Site::Luogu { size } else { 1.0 };
    // Without a little slack, rounding would put 0.33334 further than 1e-5 from 0.33333.
    (expected - actual).abs() <= tolerance * scale + 2.0 * f64::EPSILON * size
}

/// A finite number in one spelling, whether it came as `+020.0`, `20` or `2e1`. An `f64` would lose
/// the last digits of a long integer.
fn digits(word: &str) -> Option<String> {
    let number = finite(word)?;
    let mut text = word.trim_start_matches(['+', '-']).to_string();
    if text.contains(['e', 'E']) {
        text = number.abs().to_string();
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let (whole, fraction) = (
        whole.trim_start_matches('0'),
        fraction.trim_end_matches('0'),
    );
    let sign = if number < 0.0 { "-" } else { "" };
    Some(format!("{sign}{whole}.{fraction}"))
}

fn finite(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The first word that differs, if any does. NaN differs even from itself.
pub fn mistake(expected: &[u8], actual: &[u8], tolerance: f64, site: Site) -> Option<String> {
    let matches = |(expected, actual): (&&[u8], &&[u8])| {
        let [expected_text, actual_text] = [*expected, *actual].map(String::from_utf8_lossy);
        let is_same = expected == actual && !actual_text.parse().is_ok_and(f64::is_nan);
        is_same || are_close(&expected_text, &actual_text, tolerance, site)
    };
    let mut pairs = words(expected).zip_longest(words(actual));
    let (index, pair) = pairs.find_position(|pair| !pair.as_ref().both().is_some_and(matches))?;
    // A word too many has a line only in the output.
    let line = line_of_word(if pair.has_left() { expected } else { actual }, index);
    let [expected, actual] = [pair.clone().left(), pair.right()].map(|word| match word {
        Some(word) => shortened(&String::from_utf8_lossy(word), 60),
        None => "(no such word)".to_string(),
    });
    // As in a manifest: `1e-6`, but `0` and not `0e0`.
    let tolerance = format!("{tolerance:e}").replace("e0", "");
    Some(format!(
        "word {} differs, on line {line}, with a tolerance of {tolerance}\n\
         expected: {expected}\nactual:   {actual}",
        index + 1
    ))
}

/// The number of the line that holds the word at `index`.
fn line_of_word(text: &[u8], index: usize) -> usize {
    let numbered_lines = (1..).zip(lines(text));
    let mut line_of_each =
        numbered_lines.flat_map(|(number, line)| words(line).map(move |_| number));
    line_of_each.nth(index).unwrap_or(1)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words = lines(text).flat_map(|line| line.split(u8::is_ascii_whitespace));
    words.filter(|word| !word.is_empty())
}
