//! LeetCode's comparison: by value, however the answer is spelled.

use super::numbers::are_close;
use crate::judge::lines::{counted, shortened};
use crate::judge::picture::{self, Place};
use crate::judge::verdict::Reason;
use crate::settings::{LEETCODE_TOLERANCE, Settings};
use crate::site::Site::LeetCode;
use judgeio::runner::Json;
use std::collections::VecDeque;
use std::iter;

/// Enough to show any integer whole.
const ELEMENT_WIDTH: usize = 20;

/// The first example that differs, if any does.
pub fn mistake(expected: &[Json], actual: &[Json], settings: &Settings) -> Option<Reason> {
    let tolerance = settings.tolerance.unwrap_or(LEETCODE_TOLERANCE);
    let pair = |index: usize, any_order: u8| {
        [expected, actual].map(|all| all.get(index).map(|it| normalised(it, any_order)))
    };
    let is_right = |index: usize, any_order: u8| {
        matches!(pair(index, any_order), [Some(expected), Some(actual)]
            if matches(&expected, &actual, any_order, tolerance))
    };
    let count = expected.len().max(actual.len());
    let index = (0..count).find(|&index| !is_right(index, settings.any_order))?;
    let [expected, actual] = pair(index, settings.any_order);
    let mut place = match (&expected, &actual) {
        (Some(expected), Some(actual)) => place_in_list(expected, actual, tolerance),
        _ => Place::default(),
    };
    if settings.any_order > 0 {
        place.heading = None; // Its index would be one into the sorted list.
    }
    let drawing = picture::draw_values(expected.as_ref(), actual.as_ref());
    // A looser order would hide a bug in a board, or where `any-order` was set from the statement.
    let may_loosen = drawing.is_none() && settings.any_order == 0;
    let mut text =
        drawing.unwrap_or_else(|| picture::quote_values(expected.as_ref(), actual.as_ref(), place));
    if may_loosen && is_right(index, 2) {
        let (any_order, allowed) = match is_right(index, 1) {
            true => (1, "any order"),
            false => (
                2,
                "any order inside each inner list too (for permutations it does not)",
            ),
        };
        text += &format!(
            "\nonly the order differs: if the statement allows {allowed}, \
             add `any-order = {any_order}` under [package.metadata.judge]"
        );
    }
    Some(Reason {
        example: Some(index),
        is_sorted: settings.any_order > 0,
        text,
    })
}

/// Where two values first differ. It has a heading only if both are lists.
fn place_in_list(mut expected: &Json, mut actual: &Json, tolerance: f64) -> Place {
    let (mut path, mut starts) = (String::new(), [0, 0]);
    while let (Json::List(wanted), Json::List(given)) = (expected, actual) {
        let agrees = |&(wanted, given): &(&Json, &Json)| matches(wanted, given, 0, tolerance);
        let index = iter::zip(wanted, given).take_while(agrees).count();
        for (start, list) in iter::zip(&mut starts, [wanted, given]) {
            // A `[` opens the list, and a `,` follows each element.
            let width = |item: &Json| item.to_string().chars().count() + 1;
            *start += 1 + list[..index].iter().map(width).sum::<usize>();
        }
        if index == wanted.len().min(given.len()) {
            let list = if path.is_empty() { "list" } else { "list at " };
            let (wanted, given) = (wanted.len(), given.len());
            let fault = if given < wanted { "short" } else { "long" };
            let wanted = counted(wanted, "element");
            let heading = Some(format!(
                "the {list}{path} is too {fault}: expected {wanted}, got {given}"
            ));
            return Place { heading, starts };
        }
        path += &format!("[{index}]");
        (expected, actual) = (&wanted[index], &given[index]);
    }
    let [wanted, given] = [expected, actual].map(|it| shortened(&it.to_string(), ELEMENT_WIDTH));
    let heading = (!path.is_empty())
        .then(|| format!("first difference at {path}: expected {wanted}, got {given}"));
    Place { heading, starts }
}

/// `any_order` counts the levels of lists, from this one inwards, whose order is free.
fn matches(expected: &Json, actual: &Json, any_order: u8, tolerance: f64) -> bool {
    match (expected, actual) {
        (Json::String(expected), Json::String(actual)) => expected == actual,
        (Json::Word(expected), Json::Word(actual)) => {
            let is_float = |word: &str| word.contains(['.', 'e']);
            expected == actual
                || is_float(actual) && are_close(expected, actual, tolerance, LeetCode)
                // An integer result is exact, even where a statement writes it as `2.0`.
                || is_float(expected) && are_close(expected, actual, 0.0, LeetCode)
        }
        (Json::List(expected), Json::List(actual)) if expected.len() == actual.len() => {
            let fits = |expected: &Json, actual: &Json| {
                matches(expected, actual, any_order.saturating_sub(1), tolerance)
            };
            match any_order {
                0 => iter::zip(expected, actual).all(|(expected, actual)| fits(expected, actual)),
                _ => pair_up(expected, actual, fits),
            }
        }
        _ => false,
    }
}

/// Whether each item has a partner that `fits`. Both lists come sorted, so their first items are
/// partners unless a float is spelled in two ways. If they are not, each has to find a partner
/// further on, so a wrong list ends the search at its first wrong item.
fn pair_up(expected: &[Json], actual: &[Json], fits: impl Fn(&Json, &Json) -> bool) -> bool {
    let [mut expected, mut actual] = [expected, actual].map(VecDeque::from_iter);
    while let (Some(wanted), Some(given)) = (expected.pop_front(), actual.pop_front()) {
        if fits(wanted, given) {
            continue;
        }
        let for_wanted = actual.iter().position(|item| fits(wanted, item));
        let for_given = expected.iter().position(|item| fits(item, given));
        let (Some(for_wanted), Some(for_given)) = (for_wanted, for_given) else {
            return false;
        };
        actual.remove(for_wanted);
        expected.remove(for_given);
    }
    true
}

/// A copy with its outer `levels` of lists sorted, and with no `null` at the end of a tree.
fn normalised(value: &Json, levels: u8) -> Json {
    let Json::List(items) = value else {
        return value.clone();
    };
    let inner = |item: &Json| normalised(item, levels.saturating_sub(1));
    let mut items = Vec::from_iter(items.iter().map(inner));
    // A longer list that starts with `null` is no tree, but the results of a series of calls.
    let is_null = |item: &Json| matches!(item, Json::Word(word) if word == "null");
    if !matches!(&items[..], [first, _, ..] if is_null(first)) {
        while items.pop_if(|last| is_null(last)).is_some() {}
    }
    if levels > 0 {
        items.sort_by_cached_key(Json::to_string);
    }
    Json::List(items)
}

#[cfg(test)]
mod tests;
