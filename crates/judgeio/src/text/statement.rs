//! What stands around the input when a statement's example is copied whole.

use crate::plain;
use crate::runner::Example;
use crate::text::clean::is_blank;
use crate::text::reader::Reader;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Title,
    Input,
    Output,
    /// An explanation, the constraints or the like, which no reader needs.
    Prose,
}

const KEYWORDS: &[(&str, Heading)] = &[
    ("example", Heading::Title),
    ("示例", Heading::Title),
    ("input", Heading::Input),
    ("输入", Heading::Input),
    ("output", Heading::Output),
    ("输出", Heading::Output),
    ("explanation", Heading::Prose),
    ("解释", Heading::Prose),
    ("constraints", Heading::Prose),
    ("提示", Heading::Prose),
    ("说明/提示", Heading::Prose),
    ("note", Heading::Prose),
    ("注意", Heading::Prose),
    ("follow up", Heading::Prose),
    ("follow-up", Heading::Prose),
    ("进阶", Heading::Prose),
];

const OPENING: &[Heading] = &[Heading::Title, Heading::Input];

impl<'a> Reader<'a> {
    /// Skips titles and `Input:`, and says whether there were any.
    pub(crate) fn open_example(&mut self) -> bool {
        let mut found = false;
        while self.eat_heading(OPENING) {
            found = true;
        }
        found
    }

    /// Skips the example's `Output:` and any prose after it, and gives the output. That ends after
    /// `lines` lines, or more while a bracket is open, so that a case after it is not lost.
    pub(crate) fn close_example(&mut self, lines: usize) -> Option<&'a str> {
        let output = self.eat_heading(&[Heading::Output]).then(|| {
            let (start, mut skipped, mut depth) = (*self, 0, 0);
            while (skipped < lines || depth > 0) && !self.is_finished() && !self.is_at_heading() {
                depth += brackets_opened(self.line());
                skipped += 1;
            }
            self.since(start)
        });
        self.skip_prose();
        output
    }

    /// Reads an example of LeetCode's, whatever its signature, if it has an `Output:`.
    pub(crate) fn example_of_values(&mut self) -> Option<Example> {
        self.open_example();
        let start = *self;
        while let Some(next) = self.peek().filter(|_| !self.is_at_boundary()) {
            // A string is passed whole, since it may hold the word `Output:`.
            if self.string().is_none() && self.word().is_empty() {
                self.eat(next);
            }
        }
        let input = self.since(start);
        // A board in the plain form is answered with as many rows as it has.
        let size = plain::pair::<usize>(Reader(input).line());
        let rows = size
            .map(|[rows, _]| rows)
            .filter(|rows| (1..input.lines().count()).contains(rows));
        let output = self.close_example(rows.unwrap_or(1))?;
        Example::new(input, &output.trim().lines().map(str::trim).join("\n"))
    }

    /// Reads an example whose input and output are any lines of text, if it has an `Output:`.
    pub(crate) fn example_of_text(&mut self) -> Option<Example> {
        while self.is_at_boundary() && self.eat_heading(OPENING) {}
        let input = self.section();
        self.eat_heading(&[Heading::Output]).then_some(())?;
        let output = self.section();
        self.skip_prose();
        Example::new(input, output)
    }

    /// The lines up to the next heading. Only blank lines are dropped from their start, since
    /// indentation may be part of an answer.
    fn section(&mut self) -> &'a str {
        let start = *self;
        while !self.is_finished() && !self.is_at_boundary() {
            self.line();
        }
        let text = self.since(start).trim_end_matches(is_blank);
        let blanks = Reader(text).take_while(is_blank);
        &text[blanks.rfind('\n').map_or(blanks.len(), |end| end + 1)..]
    }

    /// Prose has no length to go by, so it runs to the next title or `Input:`.
    fn skip_prose(&mut self) {
        if self.eat_heading(&[Heading::Prose]) {
            while !self.is_finished() && !self.is_at_example() {
                self.line();
            }
        }
    }

    /// A line such as `#.#` is a maze's row here, not a comment.
    pub(crate) fn is_at_heading(&self) -> bool {
        let mut ahead = *self;
        ahead.heading().is_some() && ahead.since(*self).contains(char::is_alphanumeric)
    }

    /// A stricter [`Self::is_at_heading`], for text whose number of rows is not known. A comment
    /// needs a space after its `#` here, so that `#S.#` stays a maze's row.
    fn is_at_boundary(mut self) -> bool {
        let is_row = self.peek() == Some('#') && !self.0.starts_with("# ");
        !is_row && self.is_at_heading()
    }

    fn is_at_example(mut self) -> bool {
        self.is_at_heading() && self.eat_heading(OPENING)
    }

    fn eat_heading(&mut self, wanted: &[Heading]) -> bool {
        let mut ahead = *self;
        let found = ahead.heading().is_some_and(|next| wanted.contains(&next));
        if found {
            *self = ahead;
        }
        found
    }

    /// Reads a comment line, `Example 1:`, `输入 #1`, `Output:` or the like.
    fn heading(&mut self) -> Option<Heading> {
        if self.peek() == Some('#') || self.0.starts_with("//") {
            self.line();
            return Some(Heading::Title);
        }
        let (_, heading) = KEYWORDS.iter().find(|(word, _)| self.eat_keyword(word))?;
        if *heading == Heading::Title && !self.is_at_line_end() {
            self.take_while(char::is_numeric);
        }
        let ends_line = self.is_at_line_end();
        if ends_line || self.eat(':') {
            return Some(*heading);
        }
        (self.peek() == Some('#'))
            .then(|| self.line())
            .and(Some(*heading))
    }
}

/// How many more brackets `line` opens than it closes, strings aside.
fn brackets_opened(line: &str) -> isize {
    let (mut rest, mut depth) = (Reader(line), 0);
    while let Some(symbol) = rest.peek() {
        if symbol != '"' {
            depth += isize::from(symbol == '[') - isize::from(symbol == ']');
            rest.eat(symbol);
        } else if rest.string().is_none() {
            break;
        }
    }
    depth
}
