//! A file as one flat run of tokens, those in macros too.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};
use std::ops::Range;

pub struct Token {
    pub text: String,
    pub range: Range<usize>,
    /// For an opening bracket, what stands between it and its partner.
    pub inside: Option<Range<usize>>,
}

impl Token {
    /// The names that it may refer to: itself, or as a format string the words in it.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let may_name = !self.text.contains('"') || self.text.contains('{');
        let words = self
            .text
            .split(|c: char| c.is_ascii() && !c.is_alphanumeric() && c != '_');
        words.filter(move |word| may_name && !word.is_empty())
    }
}

/// Any opening bracket reads as `(`, and any closing one as `)`. Doc comments are left out.
pub fn flatten(stream: TokenStream, text: &str) -> Vec<Token> {
    let token = |text: String, span: Span| Token {
        text,
        range: span.byte_range(),
        inside: None,
    };
    let mut flat = Vec::new();
    for tree in stream {
        let typed = &text[tree.span().byte_range()];
        match tree {
            _ if typed.starts_with("//") || typed.starts_with("/*") => {}
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                let mut open = token("(".into(), group.span_open());
                open.inside = Some(open.range.end..group.span_close().byte_range().start);
                flat.push(open);
                flat.extend(flatten(group.stream(), text));
                flat.push(token(")".into(), group.span_close()));
            }
            _ => flat.push(token(tree.to_string(), tree.span())),
        }
    }
    flat
}
