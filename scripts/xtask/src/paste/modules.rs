//! Makes a library work as a module of a file that may itself be a module.

use super::cfg::Version;
use super::outline::{Kind, Node, range};
use super::source::{Edit, Source};
use super::trial::Trial;
use super::{docs, load};
use crate::workspace::Library;
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// `mod name { .. }`, holding the whole of `library`.
pub fn from_library(library: &Library) -> Result<Source> {
    let mut body = load::crate_root(library.root, Version::Pasted)?;
    docs::drop_headers(&mut body)?;
    relativise(&mut body, Some(&library.name))?;
    export_macros_by_path(&mut body)?;
    let mut module = Source::from(format!("\nmod {} {{\n", library.name));
    module.push(body);
    module.push("}\n");
    Ok(module)
}

fn enclosing_modules<'a>(nodes: &'a [Node], range: &Range<usize>) -> Vec<&'a str> {
    let modules = nodes
        .iter()
        .filter(|node| node.is_module() && node.covers(range));
    modules.map(|module| module.name.as_str()).collect()
}

/// The path from `depth` modules down back to the top.
fn path_to_top(depth: usize) -> String {
    match depth {
        0 => "self".to_string(),
        _ => vec!["super"; depth].join("::"),
    }
}

/// Rewrites `crate::` as a relative path, and a library's `$crate::` as its name.
pub fn relativise(source: &mut Source, library: Option<&str>) -> Result<()> {
    let (nodes, tokens) = (source.outline()?, source.tokens()?);
    let mut edits = Vec::new();
    for (before, word, after) in tokens.iter().tuple_windows() {
        if word.text == "crate" && after.text == ":" {
            let top = path_to_top(enclosing_modules(&nodes, &word.range).len());
            edits.push(match before.text == "$" {
                true => Edit::replace(before.range.start..word.range.end, library.unwrap_or(&top)),
                false => Edit::replace(word.range.clone(), top),
            });
        }
    }
    source.apply(edits);
    Ok(())
}

/// `#[macro_export]` would put a macro at the root of the judge's crate, not of the library.
fn export_macros_by_path(source: &mut Source) -> Result<()> {
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    for node in &nodes {
        let Some(export) = node.attribute("macro_export") else {
            continue;
        };
        edits.push(source.erase(&range(export)));
        edits.push(Edit::insert(
            node.range.end,
            format!("\npub(crate) use {};", node.name),
        ));
        let path = enclosing_modules(&nodes, &node.range).join("::");
        if !path.is_empty() {
            edits.push(Edit::insert(
                source.text().len(),
                format!("pub(crate) use {path}::{};\n", node.name),
            ));
        }
    }
    source.apply(edits);
    Ok(())
}

/// A crate's name is in scope everywhere and a module's is not, so every module imports
/// `names`. Pruning cuts the imports that are not needed.
pub fn import_everywhere(source: &mut Source, names: &[&str]) -> Result<()> {
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    for (module, name) in nodes.iter().cartesian_product(names) {
        let Kind::Module { body, .. } = &module.kind else {
            continue;
        };
        let mut children = nodes
            .iter()
            .filter(|node| module.is_parent_of(node))
            .peekable();
        let start = children
            .peek()
            .map_or(body.end, |first| source.cut(&first.range).start());
        if !children.any(|child| child.is_module() && child.name == *name) {
            let top = path_to_top(enclosing_modules(&nodes, body).len());
            edits.push(Edit::insert(start, format!("use {top}::{name};\n")));
        }
    }
    source.apply(edits);
    Ok(())
}

/// Merges the private modules of the library `name` into it, where that still compiles.
/// They only told its files apart.
pub fn flatten(source: &mut Source, name: &str, trial: &Trial) -> Result<()> {
    let nodes = source.outline()?;
    let Some(library) = nodes
        .iter()
        .find(|node| node.is_module() && node.depth == 0 && node.name == name)
    else {
        return Ok(());
    };
    let Kind::Module { body, .. } = &library.kind else {
        return Ok(());
    };
    let is_part = |node: &&Node| {
        library.is_parent_of(node)
            && matches!(
                node.kind,
                Kind::Module {
                    is_private: true,
                    ..
                }
            )
    };
    let parts: Vec<&Node> = nodes.iter().filter(is_part).collect();
    if parts.is_empty() {
        return Ok(());
    }

    let mut edits = Vec::new();
    for part in &parts {
        let Kind::Module { body, .. } = &part.kind else {
            continue;
        };
        edits.push(Edit::replace(part.range.start..body.start, ""));
        edits.push(Edit::replace(body.end..part.range.end, ""));
    }
    let mut outward = Vec::new();
    for import in nodes.iter().filter(|node| node.kind == Kind::Import) {
        if parts
            .iter()
            .chain([&library])
            .any(|owner| owner.is_parent_of(import))
        {
            edits.push(source.erase(&import.range));
            if import.name != "super" && parts.iter().all(|part| part.name != import.name) {
                outward.push(&source.text()[import.range.clone()]);
            }
        }
    }
    edits.push(Edit::insert(
        body.start,
        format!("\n{}\n\n", outward.iter().unique().join("\n")),
    ));

    let mut flat = source.clone();
    flat.apply(edits);
    // A `super::` that is left would now mean another module.
    let end = flat.text().len() - (source.text().len() - library.range.end);
    let is_self_contained = flat
        .slice(library.range.start..end)
        .find_tokens(&["super"])?
        .is_none();
    if is_self_contained && trial.compiles(&flat)? {
        *source = flat;
    }
    Ok(())
}

/// Removes the blank lines that cuts leave at the top of a module, which rustfmt would keep.
pub fn close_up(source: &mut Source) -> Result<()> {
    let mut edits = Vec::new();
    for node in source.outline()? {
        let Kind::Module { body, .. } = node.kind else {
            continue;
        };
        let content = body.end - source.text()[body.clone()].trim_start().len();
        edits.push(Edit::replace(body.start..content, "\n"));
    }
    source.apply(edits);
    Ok(())
}
