//! `ListNode` and `TreeNode`, which LeetCode supplies and a local run takes from `judgeio`.

use super::outline::{Kind, Node, path_to_top};
use super::source::{Edit, Source};
use super::tokens::Token;
use anyhow::Result;
use itertools::Itertools;

pub const NAMES: [&str; 2] = ["ListNode", "TreeNode"];
pub const DEFINITIONS: &str = include_str!("../../../../crates/judgeio/src/leetcode/nodes.rs");

/// Those of the two that `source` names and does not define, with commas between them.
pub fn needed_by(source: &Source) -> Result<String> {
    if NAMES.iter().all(|name| !source.text().contains(name)) {
        return Ok(String::new());
    }
    let (nodes, tokens) = (source.outline()?, source.tokens()?);
    let is_defined = |name: &str| {
        let mut definitions = nodes
            .iter()
            .filter(|it| matches!(it.kind, Kind::Type | Kind::Definition));
        definitions.any(|it| it.name == name)
    };
    let is_needed = |name: &&&str| tokens.iter().any(|it| it.text == **name) && !is_defined(name);
    Ok(NAMES.iter().filter(is_needed).join(", "))
}

/// Turns every path to `judgeio`'s types into one to the judge's, which stand at the top.
pub fn redirect(source: &mut Source) -> Result<()> {
    let (nodes, tokens, mut edits) = (source.outline()?, source.tokens()?, Vec::new());
    for at in tokens.iter().positions(|it| NAMES.contains(&&*it.text)) {
        let name = &tokens[at];
        let top = path_to_top(&nodes, &name.range);
        let is_around = |node: &&Node| node.kind == Kind::Import && node.covers(&name.range);
        let imports = nodes.iter().filter(is_around).collect_vec();
        match imports.is_empty() {
            true => edits.extend(redirect_path(&tokens[..at], name, &top)),
            false => edits.extend(redirect_import(source, &imports, name, &top)),
        }
    }
    source.apply(edits);
    Ok(())
}

/// Replaces a `judgeio::leetcode::` or the like at the end of the tokens `before` the name.
fn redirect_path(before: &[Token], name: &Token, top: &str) -> Option<Edit> {
    let is_in_path = |it: &&Token| ["judgeio", "leetcode", ":"].contains(&&*it.text);
    let path = before.iter().rev().take_while(is_in_path);
    let first = path.filter(|token| token.text != ":").last()?;
    let prefix = first.range.start..name.range.start;
    Some(Edit::replace(prefix, format!("{top}::")))
}

/// `imports` runs from the whole `use` inwards, to the part of it that holds the name.
fn redirect_import(source: &Source, imports: &[&Node], name: &Token, top: &str) -> Vec<Edit> {
    let (statement, part) = (imports[0], imports[imports.len() - 1]);
    let head = &source.text()[statement.range.start..name.range.start];
    if !head.contains("leetcode") {
        return Vec::new();
    }
    let mut edits = vec![source.edit_to_cut(&part.range)];
    // An inner module, or another name for the type, still needs an import.
    if top != "self" || part.name != name.text {
        let visibility = head.rsplit_once("use ").unwrap_or_default().0;
        let imported = source.text()[name.range.start..part.range.end].trim_end_matches(';');
        let import = format!("{visibility}use {top}::{imported};\n");
        edits.push(Edit::insert(
            source.edit_to_cut(&statement.range).start(),
            import,
        ));
    }
    edits
}
