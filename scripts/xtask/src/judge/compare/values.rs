//! LeetCode's comparison: by value, however the answer is spelled.

use super::numbers::are_close;
use crate::judge::picture;
use crate::settings::{Settings, MAX_ANY_ORDER};
use judgeio::runner::Json;
use std::collections::VecDeque;

const SITE_TOLERANCE: f64 = 1e-5;

/// The first example that differs, if any does.
pub fn mistake(expected: &[Json], actual: &[Json], judge: &Settings) -> Option<String> {
    let tolerance = judge.tolerance.unwrap_or(SITE_TOLERANCE);
    let first_wrong = |any_order: u8| {
        (0..expected.len().max(actual.len())).find_map(|index| {
            let pair = [expected, actual].map(|all| all.get(index).map(|it| sorted(it, any_order)));
            let is_right = matches!(&pair, [Some(expected), Some(actual)]
                if matches(expected, actual, any_order, tolerance));
            (!is_right).then_some((index, pair))
        })
    };
    let (index, [expected, actual]) = first_wrong(judge.any_order)?;
    let difference = picture::explain_values(expected.as_ref(), actual.as_ref());
    let sorting = if judge.any_order > 0 { ", sorted" } else { "" };
    let mut mistake = format!("example {}{sorting}: {difference}", index + 1);
    let mut looser = judge.any_order + 1..=MAX_ANY_ORDER;
    if let Some(any_order) = looser.find(|&any_order| first_wrong(any_order).is_none()) {
        mistake += &format!(
            "\nonly the order differs: if the statement allows any order, \
             add `any-order = {any_order}` under [package.metadata.judge]"
        );
    }
    Some(mistake)
}

/// `any_order` counts the levels of lists, from this one inwards, whose order is free.
fn matches(expected: &Json, actual: &Json, any_order: u8, tolerance: f64) -> bool {
    match (expected, actual) {
        (Json::String(expected), Json::String(actual)) => expected == actual,
        (Json::Word(expected), Json::Word(actual)) => {
            let is_float = |word: &str| word.contains(['.', 'e']);
            expected == actual
                || is_float(actual) && are_close(expected, actual, tolerance)
                // An integer result is exact, even where a statement writes it as `2.0`.
                || is_float(expected) && are_close(expected, actual, 0.0)
        }
        (Json::List(expected), Json::List(actual)) if expected.len() == actual.len() => {
            // Free lists come sorted, so an item's partner is first, unless a float is spelled otherwise.
            let candidates = if any_order > 0 { actual.len() } else { 1 };
            let mut unpaired = VecDeque::from_iter(actual);
            expected.iter().all(|item| {
                let fits = |it: &&Json| matches(item, it, any_order.saturating_sub(1), tolerance);
                let partner = unpaired.iter().take(candidates).position(fits);
                partner.and_then(|at| unpaired.remove(at)).is_some()
            })
        }
        _ => false,
    }
}

/// A copy with its outer `levels` of lists sorted.
fn sorted(value: &Json, levels: u8) -> Json {
    match value {
        Json::List(items) if levels > 0 => {
            let mut items = Vec::from_iter(items.iter().map(|item| sorted(item, levels - 1)));
            items.sort_by_cached_key(Json::to_string);
            Json::List(items)
        }
        _ => value.clone(),
    }
}
