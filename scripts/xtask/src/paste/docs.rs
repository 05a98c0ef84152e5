//! The doc comments that cannot stay as they are.

use super::outline::range;
use super::source::{Edit, Source};
use anyhow::Result;
use std::ops::Range;
use syn::visit::Visit;
use syn::{AttrStyle, Attribute};

/// Turns the opening `//!` into `//`, which may have text before it.
pub fn demote_header(source: &mut Source) -> Result<()> {
    let mut header: Vec<Range<usize>> = source.parse()?.attrs.iter().map(range).collect();
    header.retain(|comment| source.text()[comment.clone()].starts_with('/'));
    let bangs = header
        .iter()
        .map(|comment| Edit::replace(comment.start + 2..comment.start + 3, ""));
    // The blank line keeps it from being cut as the first item's comment.
    source.apply(bangs.chain(header.last().map(|comment| Edit::insert(comment.end, "\n"))));
    Ok(())
}

/// Drops every `//!` of a library, which describes more of it than a paste keeps, and those
/// `#![..]` that suit only a crate's root.
pub fn drop_headers(source: &mut Source) -> Result<()> {
    struct Headers(Vec<Range<usize>>);
    impl Visit<'_> for Headers {
        fn visit_attribute(&mut self, attribute: &Attribute) {
            let matters = ["cfg", "allow"]
                .iter()
                .any(|it| attribute.path().is_ident(it));
            if matches!(attribute.style, AttrStyle::Inner(_)) && !matters {
                self.0.push(range(attribute));
            }
        }
    }
    let mut headers = Headers(Vec::new());
    headers.visit_file(&*source.parse()?);
    source.erase_all(headers.0);
    Ok(())
}

/// Drops doctests, with the blank lines and the heading that lead up to them. `# Panics` goes too,
/// since it may speak of checks that only a local build has.
pub fn drop_examples(source: &mut Source) -> Result<()> {
    let mut dropped = Vec::new();
    for node in source.outline()?.iter() {
        let (mut lead_in, mut in_fence, mut is_rust) = (Vec::new(), false, false);
        let mut in_panics = false;
        for comment in node.attributes.iter().map(range) {
            let Some(line) = source.text()[comment.clone()].strip_prefix("///") else {
                continue;
            };
            let (line, is_fence) = (line.trim(), line.trim().starts_with("```"));
            if is_fence && !in_fence {
                is_rust = line != "```text";
            }
            if line.starts_with("# ") && !in_fence {
                in_panics = line == "# Panics";
            }
            lead_in.push(comment);
            if (in_fence || is_fence) && is_rust || in_panics {
                dropped.append(&mut lead_in);
            } else if !line.is_empty() && !line.starts_with("# Example") {
                lead_in.clear();
            }
            in_fence ^= is_fence;
        }
    }
    source.erase_all(dropped);
    Ok(())
}
