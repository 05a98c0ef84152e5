//! What stands around the input when a statement's example is copied whole.

use crate::text::reader::Reader;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Title,
    Input,
    Output,
    Explanation,
}

const KEYWORDS: [(&str, Heading); 8] = [
    ("example", Heading::Title),
    ("示例", Heading::Title),
    ("input", Heading::Input),
    ("输入", Heading::Input),
    ("output", Heading::Output),
    ("输出", Heading::Output),
    ("explanation", Heading::Explanation),
    ("解释", Heading::Explanation),
];

const OPENING: &[Heading] = &[Heading::Title, Heading::Input];

impl Reader<'_> {
    /// Skips titles and `Input:`, and says whether there were any.
    pub(crate) fn open_example(&mut self) -> bool {
        let mut found = false;
        while self.eat_heading(OPENING) {
            found = true;
        }
        found
    }

    /// Skips an `Output:` of up to `lines` lines, or more while a bracket is open, so that a
    /// case after it is not lost. An `Explanation:` has no such end: it runs to the next example.
    pub(crate) fn close_example(&mut self, lines: usize) {
        if self.eat_heading(&[Heading::Output]) {
            let (mut skipped, mut depth) = (0, 0);
            while (skipped < lines || depth > 0) && !self.is_finished() && !self.is_at_heading() {
                depth += brackets_opened(self.line());
                skipped += 1;
            }
        }
        if self.eat_heading(&[Heading::Explanation]) {
            while !self.is_finished() && !self.is_at_example() {
                self.line();
            }
        }
    }

    /// A line such as `#.#` is a maze's row here, not a comment.
    pub(crate) fn is_at_heading(&self) -> bool {
        let mut ahead = *self;
        ahead.heading().is_some()
            && self.0[..self.0.len() - ahead.0.len()].contains(char::is_alphanumeric)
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
        if self.eat(':') || ends_line {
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
