//! The headings of a statement's examples, and of the result panel that LeetCode shows after a
//! wrong answer.

use crate::text::reader::Reader;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Heading {
    /// `Example 1:` or the like, or a comment line.
    Title,
    Input,
    Output,
    /// An explanation, the constraints or the like, which no reader needs.
    Prose,
    /// In a panel, the text of the button under the input.
    Button,
    /// In a panel, what the user's method printed.
    Stdout,
    /// In a panel, the answer. Its `Output` is the user's own wrong result.
    Expected,
}

const CONSTRAINTS: &[&str] = &["constraints", "提示", "限制"];
/// The first that fits is taken, so `输入输出样例` has to stand before `输入`.
const KEYWORDS: &[(Heading, &[&str])] = &[
    (Heading::Title, &["example", "示例", "输入输出样例"]),
    (Heading::Input, &["input", "输入"]),
    (Heading::Output, &["output", "输出"]),
    (Heading::Prose, &["explanation", "解释", "解析"]),
    (Heading::Prose, CONSTRAINTS),
    (Heading::Prose, &["note", "注意", "说明/提示", "说明"]),
    (Heading::Prose, &["follow up", "follow-up", "进阶"]),
    (Heading::Button, &["use testcase", "添加到测试用例"]),
    (Heading::Stdout, &["stdout", "标准输出"]),
    (Heading::Expected, &["expected", "预期结果"]),
];
const OLDER_EXPECTED: &str = "预期";

/// "Copy", the button that ends each of Luogu's labels. It may be copied onto a line of its own.
const COPY_BUTTON: &str = "复制";

/// Whether `text` holds, anywhere, a word that may start an answer's heading.
pub(crate) fn mentions_answer(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let answers = KEYWORDS
        .iter()
        .filter(|(heading, _)| matches!(heading, Heading::Output | Heading::Expected));
    let mut words = answers.flat_map(|&(_, words)| words);
    text.contains(OLDER_EXPECTED) || words.any(|word| text.contains(word))
}

impl Reader<'_> {
    /// The heading that is next, if any. A comment needs a letter or a digit, so that `#.#` stays
    /// a maze's row.
    pub(crate) fn heading(self) -> Option<Heading> {
        let mut ahead = self;
        let heading = ahead.read_heading();
        heading.filter(|_| ahead.since(self).contains(char::is_alphanumeric))
    }

    /// A stricter [`Self::heading`], for text whose number of rows is not known. A comment needs a
    /// space after its `#` here, so that `#S.#` stays a maze's row too.
    pub(crate) fn boundary(mut self) -> Option<Heading> {
        let is_row = self.peek() == Some('#') && !self.0.starts_with("# ");
        // A row is told first, since `heading` would read the whole of its line.
        if is_row { None } else { self.heading() }
    }

    pub(crate) fn is_at_comment(mut self) -> bool {
        self.peek() == Some('#') || self.0.starts_with("//")
    }

    pub(crate) fn is_at_constraints(mut self) -> bool {
        self.heading().is_some() && CONSTRAINTS.iter().any(|word| self.eat_keyword(word))
    }

    /// Whether a heading ends the arguments here. The site writes a panel's headings with capitals,
    /// so `expected: 3` or `stdout: 3` may be one more argument.
    pub(crate) fn is_at_input_end(mut self) -> bool {
        self.heading().is_some() && !matches!(self.name(), Some("expected" | "stdout"))
    }

    /// Skips `预期：`, the older Chinese panel's `Expected`, and says whether it was next. The word
    /// is a common one, so it is no keyword: it counts only where a panel's answer can stand.
    pub(crate) fn eat_older_expected(&mut self) -> bool {
        let mut ahead = *self;
        let found = ahead.eat_keyword(OLDER_EXPECTED) && ahead.eat(':');
        found.then(|| *self = ahead).is_some()
    }

    /// Whether `预期：` is next as its panel's last heading. Above an `Output` or another answer, it
    /// names an argument, or was printed by the method.
    pub(crate) fn is_at_older_answer(mut self) -> bool {
        if !self.eat_older_expected() {
            return false;
        }
        self.lines_until(|mut at| at.heading().is_some() || at.eat_older_expected());
        let is_more = self.eat_heading(&[Heading::Button, Heading::Output, Heading::Expected]);
        !is_more && !self.eat_older_expected()
    }

    /// Whether the `wanted` heading is next as one of Luogu's numbered labels, such as `输入 #1`.
    pub(crate) fn is_at_numbered(self, wanted: Heading) -> bool {
        let mut ahead = self;
        ahead.eat_heading(&[wanted]) && ahead.since(self).contains(['#', '＃'])
    }

    /// Skips the next heading if it is one of those `wanted`, and says whether it was.
    pub(crate) fn eat_heading(&mut self, wanted: &[Heading]) -> bool {
        let mut ahead = *self;
        let next = ahead.read_heading();
        let found = next.is_some_and(|next| wanted.contains(&next));
        if found {
            *self = ahead;
        }
        found
    }

    fn read_heading(&mut self) -> Option<Heading> {
        let first = self.peek()?;
        if self.is_at_comment() {
            self.line();
            return Some(Heading::Title);
        }
        let &(heading, _) = KEYWORDS.iter().find(|(_, words)| {
            first.is_alphabetic() && words.iter().any(|word| self.eat_keyword(word))
        })?;
        if heading == Heading::Title && !self.is_at_line_end() {
            self.take_while(char::is_numeric);
        }
        if self.is_at_line_end() || self.eat(':') {
            return Some(heading);
        }
        self.peek().filter(|&next| next == '#')?;
        let has_button = self.line().contains(COPY_BUTTON);
        if matches!(heading, Heading::Input | Heading::Output) && !has_button {
            let mut below = *self;
            if below.eat_keyword(COPY_BUTTON) && below.is_at_line_end() {
                *self = below;
            }
        }
        Some(heading)
    }
}
