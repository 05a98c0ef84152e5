//! The headings that show a case or an answer to be hidden in prose.

use super::found::{Fault, STRAY_EXPECTED};
use crate::runner::json::skip_arguments;
use crate::text::clean::is_blank;
use crate::text::heading::Heading::{Button, Expected, Output, Prose};
use crate::text::reader::Reader;

/// The first line of skipped `prose` that gives a case's answer, below the prose's own heading.
pub fn find_answer(prose: &str) -> Option<&str> {
    let mut lines = prose.trim_start_matches(is_blank).lines().skip(1);
    lines.find(|line| gives_answer(line))
}

/// The first line of a LeetCode file's `prose` that starts with `Expected:`. Statements have
/// `expected:` in lower case, and a method may print either under a panel's `Stdout`.
pub fn find_expected(prose: &str) -> Option<Fault<'_>> {
    let is_prose_heading = |line: &str| Reader(line).heading() == Some(Prose);
    let mut lines = prose.lines().skip_while(|line| !is_prose_heading(line));
    let line = lines.find(|line| {
        let line = without_markdown(line);
        let mut reader = Reader(&line);
        reader.heading() == Some(Expected) && reader.name().is_some_and(|it| it != "expected")
    });
    line.map(|line| Fault::new(line, STRAY_EXPECTED))
}

/// Whether `line` has an `Output` heading, even in Markdown or after a case's input, or is one of
/// a result panel's. `expected: [1,2]` is neither, since explanations have such lines.
pub fn gives_answer(line: &str) -> bool {
    let line = without_markdown(line);
    let mut reader = Reader(&line);
    if matches!(reader.heading(), Some(Button | Expected)) {
        return !line.contains([':', '：']);
    }
    if !reader.open_example() && reader.heading().is_none() {
        // `Input:` may be mistyped.
        reader.name();
    }
    // In prose, `1.` starts an item of a list.
    let is_item = skip_arguments(&mut reader).trim().ends_with('.');
    !is_item && reader.heading() == Some(Output)
}

pub fn without_markdown(line: &str) -> String {
    let line = line.replace("<strong>", "").replace(['*', '_', '`'], "");
    line.trim_start_matches(['#', '>', '-', ' ']).into()
}

/// Whether `line` starts the panel that LeetCode shows after a crash or past a limit. Only the
/// panel's button and arguments may follow its title: anything else makes the line a sentence.
pub fn opens_crash_panel(line: &&str) -> bool {
    let buttons = ["open testcase", "查看测试用例"];
    let without_bold = line.replace('*', "");
    let mut rest = Reader(without_bold.trim_matches(' '));
    if !rest.eat_keyword("last executed input") && !rest.eat_keyword("最后执行的输入") {
        return false;
    }
    rest.eat(':');
    let _ = rest.eat_heading(&[Button]) || buttons.iter().any(|it| rest.eat_keyword(it));
    !skip_arguments(&mut rest).ends_with(['.', '。']) && rest.is_finished()
}
