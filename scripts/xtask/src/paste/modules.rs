//! Makes a library work as a module of a file that may itself be a module.

use super::cfg::{self, Version};
use super::outline::{Kind, Node, children, range};
use super::source::{Edit, Source};
use super::{docs, load};
use crate::workspace::Library;
use anyhow::Result;
use itertools::Itertools;
use std::ops::Range;

/// `mod name { .. }`, holding the whole of `library`.
pub fn from_library(library: &Library) -> Result<Source> {
    let mut body = load::crate_root(library.root, Version::Pasted)?;
    cfg::refuse_unsettled(&body)?;
    docs::drop_headers(&mut body)?;
    relativise(&mut body, Some(&library.name))?;
    export_macros_by_path(&mut body)?;
    let mut module = Source::from(format!("mod {} {{\n", library.name));
    module.push(body);
    module.push("}\n");
    Ok(module)
}

/// Adds `module` at the end, or at the start if one of the solution's macros would shadow one
/// that it calls: a macro is in scope in all the text after it.
pub fn attach(source: &mut Source, module: Source) -> Result<()> {
    let (nodes, tokens) = (source.outline()?, module.tokens()?);
    let called = tokens
        .iter()
        .tuple_windows()
        .filter(|(_, next)| next.text == "!");
    let called = called.map(|(name, _)| &name.text).collect_vec();
    let would_shadow = |node: &Node| node.kind == Kind::Macro && called.contains(&&node.name);
    let at = match nodes.iter().any(would_shadow) {
        true => source.cut(&nodes[0].range).start(),
        false => source.text().len(),
    };
    source.apply([Source::from("\n"), module, "\n".into()].map(|text| Edit::insert(at, text)));
    Ok(())
}

fn enclosing_modules<'a>(nodes: &'a [Node], range: &Range<usize>) -> Vec<&'a str> {
    let modules = nodes
        .iter()
        .filter(|node| node.kind == Kind::Module && node.covers(range));
    modules.map(|module| module.name.as_str()).collect()
}

/// The path from the module around `range` back to the top.
fn path_to_top(nodes: &[Node], range: &Range<usize>) -> String {
    match enclosing_modules(nodes, range).len() {
        0 => "self".to_string(),
        depth => vec!["super"; depth].join("::"),
    }
}

/// Rewrites `crate::` as a relative path. In a library, `$crate::` becomes its name, and
/// `pub(crate)` stays inside it, or the solution's calls could find its private methods.
pub fn relativise(source: &mut Source, library: Option<&str>) -> Result<()> {
    let (nodes, tokens) = (source.outline()?, source.tokens()?);
    let mut edits = Vec::new();
    for (before, word, after) in tokens.iter().tuple_windows() {
        if word.text != "crate" {
            continue;
        }
        let top = path_to_top(&nodes, &word.range);
        let in_macro = nodes
            .iter()
            .any(|it| it.kind == Kind::Macro && it.covers(&word.range));
        edits.push(match (&*before.text, &*after.text) {
            ("$", ":") => {
                Edit::replace(before.range.start..word.range.end, library.unwrap_or(&top))
            }
            (_, ":") => Edit::replace(word.range.clone(), top),
            ("(", ")") if library.is_some() && !in_macro => {
                Edit::replace(word.range.clone(), format!("in {top}"))
            }
            _ => continue,
        });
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
        let (name, end) = (&node.name, source.text().len());
        edits.push(source.erase(&range(export)));
        edits.push(Edit::insert(
            node.range.end,
            format!("\npub(crate) use {name};"),
        ));
        let path = enclosing_modules(&nodes, &node.range).join("::");
        if !path.is_empty() {
            edits.push(Edit::insert(
                end,
                format!("pub(crate) use {path}::{name};\n"),
            ));
        }
    }
    source.apply(edits);
    Ok(())
}

/// A crate's name is in scope everywhere and a module's is not, so every module imports `names`,
/// and `::name` loses its colons. Pruning cuts the imports that are not needed.
pub fn import_everywhere(source: &mut Source, names: &[&str]) -> Result<()> {
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    let modules = nodes.iter().positions(|node| node.kind == Kind::Module);
    for (module, name) in modules.cartesian_product(names) {
        if children(&nodes, Some(module)).all(|it| it.kind != Kind::Module || it.name != *name) {
            let top = path_to_top(&nodes, &nodes[module].range);
            edits.push(source.prepend(&nodes, module, &format!("use {top}::{name};\n")));
        }
    }
    let tokens = source.tokens()?;
    for (before, first, second, name) in tokens.first().into_iter().chain(&tokens).tuple_windows() {
        if [&first.text, &second.text] == [":", ":"]
            && names.contains(&&*name.text)
            && syn::parse_str::<syn::Path>(&before.text).is_err()
        {
            edits.push(Edit::replace(first.range.start..second.range.end, " "));
        }
    }
    source.apply(edits);
    Ok(())
}

/// Removes the blank lines that cuts leave at the top of a module, which rustfmt would keep.
pub fn close_up(source: &mut Source) -> Result<()> {
    let (text, tokens) = (source.text(), source.tokens()?);
    let heads = tokens
        .iter()
        .tuple_windows()
        .filter(|(word, _, _)| word.text == "mod");
    let gaps = heads.map(|(_, _, brace)| {
        let start = brace.range.end;
        Edit::replace(start..text.len() - text[start..].trim_start().len(), "\n")
    });
    source.apply(gaps.collect_vec());
    Ok(())
}
