//! Text that remembers, through every edit, which file and line each byte came from.

use super::outline::{self, Node, children};
use super::tokens::{self, Token};
use crate::workspace::shown;
use anyhow::{Context, Result, anyhow};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::{fs, iter};

#[derive(Clone, Default)]
pub struct Source {
    text: String,
    /// For each byte, the lines with which a message points at it; none if it was generated.
    origins: Vec<Option<Rc<str>>>,
    /// Kept until the text changes, since parsing is most of this program's work.
    file: OnceCell<Rc<syn::File>>,
    nodes: OnceCell<Rc<Vec<Node>>>,
    tokens: OnceCell<Rc<Vec<Token>>>,
}

pub struct Edit {
    range: Range<usize>,
    with: Source,
}

impl Edit {
    pub fn replace(range: Range<usize>, with: impl Into<Source>) -> Self {
        Self {
            range,
            with: with.into(),
        }
    }

    pub fn insert(at: usize, text: impl Into<Source>) -> Self {
        Self::replace(at..at, text)
    }

    pub fn start(&self) -> usize {
        self.range.start
    }
}

impl<Text: AsRef<str>> From<Text> for Source {
    fn from(text: Text) -> Self {
        let text = text.as_ref().to_string();
        Self {
            origins: vec![None; text.len()],
            text,
            ..Self::default()
        }
    }
}

impl Source {
    /// Drops any byte-order mark and `\r`, which would shift the parser's spans.
    pub fn read(path: &Path) -> Result<Self> {
        let file = shown(path);
        let text = fs::read_to_string(path).with_context(|| format!("cannot read {file}"))?;
        let mut source = Self::default();
        for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let origin = Rc::from(format!("\n  --> {file}:{number}\n      {}", line.trim()));
            source.text.extend([line, "\n"]);
            source
                .origins
                .extend(iter::repeat_n(Some(origin), line.len() + 1));
        }
        Ok(source)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the byte at `offset` came from, to end a message with; empty if unknown.
    pub fn locate(&self, offset: usize) -> &str {
        let origin = self.origins.get(offset).and_then(Option::as_deref);
        origin.unwrap_or_default()
    }

    pub fn parse(&self) -> Result<Rc<syn::File>> {
        cached(&self.file, || {
            let place = |error: &syn::Error| self.locate(error.span().byte_range().start);
            syn::parse_str(&self.text).map_err(|error| anyhow!("{error}{}", place(&error)))
        })
    }

    pub fn outline(&self) -> Result<Rc<Vec<Node>>> {
        cached(&self.nodes, || Ok(outline::nodes(&*self.parse()?)))
    }

    pub fn tokens(&self) -> Result<Rc<Vec<Token>>> {
        cached(&self.tokens, || {
            let stream = self.text.parse().map_err(|error| anyhow!("{error}"))?;
            Ok(tokens::flatten(stream, &self.text))
        })
    }

    /// Where these tokens first stand in a row, comments and strings aside.
    pub fn find_tokens(&self, wanted: &[&str]) -> Result<Option<usize>> {
        let tokens = self.tokens()?;
        let found = tokens
            .windows(wanted.len())
            .find(|run| run.iter().map(|token| &token.text).eq(wanted));
        Ok(found.map(|run| run[0].range.start))
    }

    fn slice(&self, range: Range<usize>) -> Self {
        Self {
            text: self.text[range.clone()].to_string(),
            origins: self.origins[range].to_vec(),
            ..Self::default()
        }
    }

    pub fn push(&mut self, more: impl Into<Self>) {
        let more = more.into();
        self.text += &more.text;
        self.origins.extend(more.origins);
        (self.file, self.nodes, self.tokens) = Default::default();
    }

    /// Makes all `edits` at once. One that lies inside another is dropped.
    pub fn apply(&mut self, edits: impl IntoIterator<Item = Edit>) {
        let mut edits = Vec::from_iter(edits);
        if edits.is_empty() {
            return;
        }
        edits.sort_by_key(|Edit { range: at, .. }| (at.start, !at.is_empty(), Reverse(at.end)));
        let (mut edited, mut done) = (Self::default(), 0);
        for Edit { range, with } in edits {
            if range.start >= done {
                edited.push(self.slice(done..range.start));
                edited.push(with);
            }
            done = done.max(range.end);
        }
        edited.push(self.slice(done..self.text.len()));
        *self = edited;
    }

    /// An edit that puts `text` first in the module or the function at `index`.
    pub fn edit_to_prepend(&self, nodes: &[Node], index: usize, text: &str) -> Edit {
        let first = children(nodes, Some(index)).next();
        let closing_brace = nodes[index].range.end - 1;
        Edit::insert(
            first.map_or(closing_brace, |it| self.edit_to_cut(&it.range).start()),
            text,
        )
    }

    /// An edit that removes `range`, and its lines if it has them to itself.
    pub fn edit_to_erase(&self, range: &Range<usize>) -> Edit {
        Edit::replace(self.whole_lines(range).unwrap_or(range.clone()), "")
    }

    pub fn erase_all(&mut self, ranges: impl IntoIterator<Item = Range<usize>>) {
        self.apply(Vec::from_iter(
            ranges.into_iter().map(|it| self.edit_to_erase(&it)),
        ));
    }

    pub fn cut_all<'a>(&mut self, nodes: impl Iterator<Item = &'a Node>) {
        self.apply(Vec::from_iter(
            nodes.map(|node| self.edit_to_cut(&node.range)),
        ));
    }

    /// An edit that removes a piece of syntax with its comma and the comments above and beside it.
    pub fn edit_to_cut(&self, range: &Range<usize>) -> Edit {
        let after = self.text[range.end..].trim_start().strip_prefix(',');
        let end = after.map_or(range.end, |after| self.text.len() - after.len());
        let line_rest = self.text[end..].lines().next().unwrap_or_default();
        let is_comment = |line: &&str| {
            line.trim_start().starts_with("//") && !line.trim_start().starts_with("//!")
        };
        let comment = Some(line_rest).filter(is_comment).map_or(0, str::len);
        let Some(lines) = self.whole_lines(&(range.start..end + comment)) else {
            return Edit::replace(range.start..end, "");
        };
        let above = self.text[..lines.start].split_inclusive('\n').rev();
        let above: usize = above.take_while(is_comment).map(str::len).sum();
        Edit::replace(lines.start - above..lines.end, "")
    }

    fn whole_lines(&self, range: &Range<usize>) -> Option<Range<usize>> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..]
            .trim_start_matches([' ', '\t'])
            .strip_prefix('\n')?;
        (before.is_empty() || before.ends_with('\n'))
            .then(|| before.len()..self.text.len() - after.len())
    }
}

fn cached<T>(cache: &OnceCell<Rc<T>>, make: impl FnOnce() -> Result<T>) -> Result<Rc<T>> {
    let value = match cache.get() {
        Some(value) => value.clone(),
        None => Rc::new(make()?),
    };
    Ok(cache.get_or_init(|| value).clone())
}
