//! `ListNode` and `TreeNode`, which LeetCode supplies and a local run takes from `judgeio`.

use super::modules::path_to_top;
use super::outline::Kind;
use super::source::{Edit, Source};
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
    let (nodes, tokens, text) = (source.outline()?, source.tokens()?, source.text());
    let mut edits = Vec::new();
    for at in tokens
        .iter()
        .positions(|token| NAMES.contains(&&*token.text))
    {
        let name = &tokens[at].range;
        let top = path_to_top(&nodes, name);
        let mut imports = nodes
            .iter()
            .filter(|it| it.kind == Kind::Import && it.covers(name));
        let (Some(statement), Some(part)) = (imports.clone().next(), imports.next_back()) else {
            let is_in_path = |word: &str| ["judgeio", "gridutil", "leetcode", ":"].contains(&word);
            let path = tokens[..at]
                .iter()
                .rev()
                .take_while(|it| is_in_path(&it.text));
            if let Some(first) = path.filter(|token| token.text != ":").last() {
                edits.push(Edit::replace(
                    first.range.start..name.start,
                    format!("{top}::"),
                ));
            }
            continue;
        };
        let head = &text[statement.range.start..name.start];
        let Some((visibility, _)) = head
            .rsplit_once("use ")
            .filter(|_| head.contains("leetcode"))
        else {
            continue;
        };
        edits.push(source.edit_to_cut(&part.range));
        // An inner module, or another name for the type, still needs an import.
        if top != "self" || part.name != tokens[at].text {
            let imported = text[name.start..part.range.end].trim_end_matches(';');
            let start = source.edit_to_cut(&statement.range).start();
            edits.push(Edit::insert(
                start,
                format!("{visibility}use {top}::{imported};\n"),
            ));
        }
    }
    source.apply(edits);
    Ok(())
}
