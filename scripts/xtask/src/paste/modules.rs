//! Makes a library work as a module of a file that may itself be a module.

use super::cfg::{self, Version};
use super::outline::{Kind, children, enclosing_modules, path_to_top, range};
use super::source::{Edit, Source};
use super::trial::Trial;
use super::{docs, load};
use crate::workspace::Library;
use anyhow::{Result, bail};
use itertools::Itertools;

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
fn attach(source: &mut Source, module: Source) -> Result<()> {
    let (nodes, mut at) = (source.outline()?, source.text().len());
    for own in nodes.iter().filter(|node| node.kind == Kind::Macro) {
        if module.find_tokens(&[&own.name, "!"])?.is_some() {
            at = source.edit_to_cut(&nodes[0].range).start();
        }
    }
    source.apply([Source::from("\n"), module, "\n".into()].map(|text| Edit::insert(at, text)));
    Ok(())
}

/// Rewrites `crate::` as a relative path. In a library, `$crate::` becomes its name, and
/// `pub(crate)` is narrowed to the library's module. Otherwise a call in the solution could reach
/// a method that was hidden from it before.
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

/// `#[macro_export]` would put a macro at the root of the judge's crate, not of the library, so a
/// `pub(crate) use` takes its place. A `pub use` could not pass that on, and is narrowed to match.
fn export_macros_by_path(source: &mut Source) -> Result<()> {
    if let Some(at) = source.find_tokens(&["macro_export", "(", "local_inner_macros"])? {
        let place = source.locate(at);
        bail!("`local_inner_macros` cannot be pasted: delete it, and write `$crate::name!`{place}");
    }
    let (nodes, tokens, mut edits) = (source.outline()?, source.tokens()?, Vec::new());
    for (first, second) in tokens.iter().tuple_windows() {
        if first.text == "pub" && second.text == "use" {
            edits.push(Edit::insert(first.range.end, "(crate)"));
        }
    }
    for node in nodes.iter() {
        let Some(export) = node.attribute("macro_export") else {
            continue;
        };
        let (name, end) = (&node.name, source.text().len());
        edits.push(source.edit_to_erase(&range(export)));
        let import = |path: &str| format!("\npub(crate) use {path}{name};");
        edits.push(Edit::insert(node.range.end, import("")));
        let path = enclosing_modules(&nodes, &node.range).join("::");
        if !path.is_empty() {
            edits.push(Edit::insert(end, import(&(path + "::"))));
        }
    }
    source.apply(edits);
    Ok(())
}

/// Puts `module` in place of the crate `name`. A crate's name is in scope everywhere and a
/// module's is not, so every module imports it, and `::name` loses its colons.
pub fn carry(source: &mut Source, name: &str, module: Source, trial: &mut Trial) -> Result<()> {
    trial.externs.retain(|library| library.name != name);
    trial.carried.push(name.to_string());
    attach(source, module)?;
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    for module in nodes.iter().positions(|node| node.kind == Kind::Module) {
        if children(&nodes, Some(module)).all(|it| it.kind != Kind::Module || it.name != name) {
            let top = path_to_top(&nodes, &nodes[module].range);
            edits.push(source.edit_to_prepend(&nodes, module, &format!("use {top}::{name};\n")));
        }
    }
    let tokens = source.tokens()?;
    for (before, first, second, word) in tokens[..1].iter().chain(&*tokens).tuple_windows() {
        if [&first.text, &second.text, &word.text] == [":", ":", name]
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
    let gaps = tokens
        .windows(3)
        .filter(|it| it[0].text == "mod")
        .map(|head| {
            let start = head[2].range.end;
            Edit::replace(start..text.len() - text[start..].trim_start().len(), "\n")
        });
    source.apply(gaps.collect_vec());
    Ok(())
}
