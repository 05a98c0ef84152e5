//! Finds the user's own line in a panic's backtrace.

use itertools::Itertools;
use std::str::Lines;

const LIBRARY_FOLDERS: [&str; 4] = ["/rustc/", "cargo/registry/", "./vendor/", "crates/judgeio/"];
const UNKNOWN_LINE: &str = "at an unknown line, inside a call such as `sum` or `pow`";

/// The message and the place of an arithmetic overflow.
///
/// A panic is a heading with its place, its message, and then a backtrace. What the program itself
/// printed may look like a part of that, so all three must be there.
pub fn overflow_in(stderr: &str, solution: &str) -> Option<String> {
    let is_overflow = |&(heading, message, below): &(&str, &str, &str)| {
        heading.contains(" panicked at ")
            && message.ends_with(" with overflow")
            && below == "stack backtrace:"
    };
    let mut lines = stderr.lines();
    let (heading, message, _) = lines.by_ref().tuple_windows().find(is_overflow)?;
    // `sum` and `pow` overflow inside the standard library, so the backtrace has to name their caller.
    let place = own_place(heading).or_else(|| own_caller(lines, solution, UNKNOWN_LINE));
    Some(format!(
        "{message} {}",
        place.as_deref().unwrap_or(UNKNOWN_LINE)
    ))
}

/// The place of the user's call, if the first panic is inside a library. A later one is only its
/// result, as when `main` joins the thread that panicked.
pub fn library_call_in(stderr: &str, solution: &str) -> Option<String> {
    let (above, below) = stderr.split_once("\nstack backtrace:\n")?;
    let heading = above.lines().rfind(|line| line.contains(" panicked at "))?;
    // A note closes the backtrace, unless the run was killed while printing it.
    let backtrace = below.split("\nnote: ").next()?.lines();
    own_caller(backtrace, solution, "at an unknown line").filter(|_| own_place(heading).is_none())
}

/// The innermost frame that is the user's. A frame is a line such as `4: p1::norm`, with
/// `at ./crates/p1/src/main.rs:7:13` below it if its place is known. If not, `unknown` stands in.
fn own_caller(backtrace: Lines, solution: &str, unknown: &str) -> Option<String> {
    let own_module = solution.replace('-', "_") + "::";
    let mut lines = backtrace.map(str::trim).peekable();
    while let Some(frame) = lines.next() {
        let function = frame.split_once(": ").map_or(frame, |(_number, name)| name);
        let found = match lines.next_if(|below| below.starts_with("at ")) {
            Some(place) => own_place(place),
            None if function.contains(&own_module) => {
                Some(format!("{unknown}, in `{function}` or its helpers"))
            }
            None => None,
        };
        if found.is_some() {
            return found;
        }
    }
    None
}

/// The place that ends `line`, from the workspace's root, unless it is in a library.
fn own_place(line: &str) -> Option<String> {
    let line = line.replace('\\', "/");
    if LIBRARY_FOLDERS.iter().any(|folder| line.contains(folder)) {
        return None;
    }
    let start = line.rfind("crates/").or(line.find(" ./"))?;
    Some(format!("at {}", line[start..].trim_matches([' ', ':'])))
}

#[cfg(test)]
mod tests;
