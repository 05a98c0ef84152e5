//! What stands around the input when a statement's example, or a result panel, is copied whole.

use crate::text::board::plain_pair;
use crate::text::heading::Heading::{self, Button, Expected, Input, Output, Prose, Stdout, Title};
use crate::text::reader::Reader;

/// What stands after an example's input.
#[derive(Default)]
pub(crate) struct Ending<'a> {
    /// The example's `Output`, or a panel's `Expected`.
    pub answer: Option<&'a str>,
    /// Whether it has a line that only a result panel has.
    pub is_panel: bool,
    pub has_expected: bool,
    /// The prose and the comments that were skipped below the answer.
    pub tail: &'a str,
    /// Each passage of prose in the tail, with its heading.
    pub prose: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    /// Skips titles and `Input:`, and says whether there were any.
    pub(crate) fn open_example(&mut self) -> bool {
        let mut found = false;
        while self.eat_heading(&[Title, Input]) {
            found = true;
        }
        found
    }

    /// Skips all that follows an example's input. An output has a plain board's rows, or else one
    /// line, and more while a bracket is open, so that a case after it is not lost.
    pub(crate) fn close_example(&mut self, plain_rows: Option<usize>) -> Ending<'a> {
        let (lines, is_plain) = (plain_rows.unwrap_or(1), plain_rows.is_some());
        self.skip_comments_above(Output, is_plain);
        // Under a numbered label, what looks like a title may be a maze's row, such as `# S .`.
        let is_numbered = self.is_at_numbered(Output);
        let is_title =
            |at: Self| !is_numbered || at.is_at_titled_example() || at.is_at_titled_board();

        let mut ending = Ending::default();
        loop {
            if self.eat_heading(&[Button]) || self.skip_stdout() {
                ending.is_panel = true;
                self.skip_comments_above(Output, is_plain);
            } else if ending.answer.is_none() && self.eat_heading(&[Output]) {
                ending.answer = Some(self.value_lines(lines, is_title));
            } else {
                break;
            }
        }
        if self.eat_heading(&[Expected]) || self.eat_older_expected() {
            let expected = self.value_lines(lines, is_title);
            (ending.answer, ending.has_expected) = (Some(expected), !expected.trim().is_empty());
        }
        let below_answer = *self;
        let prose = Some(self.skip_prose(is_title)).filter(|prose| !prose.is_empty());
        ending.prose.extend(prose);
        ending.prose.extend(self.skip_commented_prose(is_plain));
        ending.tail = self.since(below_answer);
        ending
    }

    /// Skips comments and the prose below them, such as an example that is commented out above its
    /// explanation. Gives each passage of that prose.
    pub(crate) fn skip_commented_prose(&mut self, hash_starts_row: bool) -> Vec<&'a str> {
        let mut prose = Vec::new();
        while self.skip_comments_above(Prose, hash_starts_row) && !self.is_finished() {
            prose.push(self.skip_prose(|_| true));
        }
        prose
    }

    /// Prose has no length to go by, so it runs to the next `Input:`, or to a title that
    /// `is_title` confirms. A `Stdout` that comes after its panel's answer is skipped the same way.
    pub(crate) fn skip_prose(&mut self, is_title: impl Fn(Self) -> bool) -> &'a str {
        let start = *self;
        if self.eat_heading(&[Prose, Stdout]) {
            self.lines_until(|at| match at.heading() {
                Some(Title) => is_title(at),
                heading => heading == Some(Input),
            });
        }
        self.since(start)
    }

    /// Skips comments that stand above the `wanted` heading or at the end, and says whether there
    /// were any. A title directly above a comment goes with it. If `hash_starts_row`, as below a
    /// plain board, a line that starts with `#` is no comment, since it may be a row too many.
    pub(crate) fn skip_comments_above(&mut self, wanted: Heading, hash_starts_row: bool) -> bool {
        let (mut ahead, mut below) = (*self, None);
        loop {
            if !ahead.is_at_comment() {
                ahead.eat_heading(&[Title]);
            }
            if !ahead.is_at_comment() || hash_starts_row && ahead.eat('#') {
                break;
            }
            ahead.line();
            below = Some(ahead);
        }
        let below = below.filter(|at| at.ahead().is_finished() || at.heading() == Some(wanted));
        below.map(|below| *self = below).is_some()
    }

    /// Whether a title is next, directly above `Input:` or above an input with an `Output:`.
    pub(crate) fn is_at_titled_example(mut self) -> bool {
        if self.boundary() != Some(Title) {
            return false;
        }
        self.eat_heading(&[Title]);
        let input = self.lines_until(|at| at.boundary().is_some());
        match input.trim() {
            "" => self.heading() == Some(Input),
            _ => self.heading() == Some(Output),
        }
    }

    /// Whether the title that is next stands above a board: its size, such as `2 3`, or its JSON.
    fn is_at_titled_board(mut self) -> bool {
        self.eat_heading(&[Title]);
        self.name();
        if self.eat('[') {
            return matches!(self.peek(), Some('[' | '"'));
        }
        plain_pair::<usize>(self.line()).is_some()
    }

    /// Reads `lines` lines, and more while a bracket is open, but stops at a heading.
    fn value_lines(&mut self, lines: usize, is_title: impl Fn(Self) -> bool) -> &'a str {
        let is_end = |at: Self| {
            at.is_at_older_answer() || at.heading().is_some_and(|it| it != Title || is_title(at))
        };
        let (start, mut skipped, mut depth) = (*self, 0, 0);
        while (skipped < lines || depth > 0) && !self.is_finished() && !is_end(*self) {
            depth = open_brackets(depth, self.line());
            skipped += 1;
        }
        self.since(start)
    }

    /// Skips a panel's `Stdout`, if it is next. A method may print `Input: 5` or `output:`, so a
    /// heading ends it only if written as the panel's own are, or as an `Output` above `Expected`.
    fn skip_stdout(&mut self) -> bool {
        if !self.eat_heading(&[Stdout]) {
            return false;
        }
        let headings_stand_alone = self.is_at_line_end();
        self.lines_until(|mut at| {
            let is_older_answer = at.is_at_older_answer();
            let mut line = Reader(at.line());
            let is_result = line.heading() == Some(Output)
                && (at.heading() == Some(Expected) || at.is_at_older_answer());
            let is_heading = !line.0.starts_with(char::is_lowercase)
                && (line.eat_heading(&[Input, Output, Expected])
                    || is_older_answer && line.eat_older_expected());
            is_result || is_heading && (line.is_finished() || !headings_stand_alone)
        });
        true
    }
}

/// How many brackets are open after `line`, if `depth` were open before it. Those in a string, or
/// in a comment after the value, do not count.
fn open_brackets(mut depth: isize, line: &str) -> isize {
    let mut rest = Reader(line);
    while let Some(symbol) = rest.peek().filter(|_| depth != 0 || !rest.is_at_comment()) {
        if symbol != '"' {
            depth += isize::from(symbol == '[') - isize::from(symbol == ']');
            rest.eat(symbol);
        } else if rest.string().is_none() {
            break;
        }
    }
    depth
}
