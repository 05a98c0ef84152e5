//! Cuts the items that no kept code names. Any mention of a name keeps every item of that name.
//! That may keep too much, but it is safe under every `cfg` and every compiler.

use super::outline::{Kind, Node, children};
use super::source::Source;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// Cuts until nothing changes, since a cut may leave an `impl` or a module empty. `libraries`
/// names the modules that stand for crates, which go whole once nothing names them.
pub fn cut_by_name(source: &mut Source, libraries: &[String]) -> Result<()> {
    loop {
        let (nodes, tokens) = (source.outline()?, source.tokens()?);
        let mut innermost = vec![None; source.text().len()];
        for (index, node) in nodes.iter().enumerate() {
            innermost[node.range.clone()].fill(Some(index));
        }
        let mut tokens_of = tokens
            .iter()
            .into_group_map_by(|it| innermost[it.range.start]);

        let mut named = HashSet::new();
        let mut kept = vec![false; nodes.len()];
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for (index, node) in nodes.iter().enumerate() {
                let is_due = !kept[index] && node.parent.is_none_or(|parent| kept[parent]);
                if is_due && is_needed(&nodes, index, &named, libraries) {
                    (kept[index], has_grown) = (true, true);
                    // A module's own tokens only declare it.
                    let tokens = tokens_of.remove(&Some(index));
                    let tokens = tokens.filter(|_| node.kind != Kind::Module);
                    named.extend(tokens.into_iter().flatten().flat_map(|token| token.names()));
                }
            }
        }

        if !kept.contains(&false) {
            return Ok(());
        }
        source.cut_all(kept.iter().positions(|kept| !kept).map(|at| &nodes[at]));
    }
}

/// Whether `node` stays as long as what encloses it does, named or not.
pub fn is_pinned(nodes: &[Node], node: &Node) -> bool {
    let is_held = node.parent.is_some_and(|parent| match nodes[parent].kind {
        Kind::Impl { of_trait, .. } => of_trait || nodes[parent].is_solution_impl(),
        Kind::Module | Kind::Trait => false,
        _ => true,
    });
    let acts_unnamed = ["global_allocator", "used", "unsafe"];
    let is_entry = node.parent.is_none() && node.name == "main";
    is_held
        || is_entry
        || acts_unnamed
            .iter()
            .any(|name| node.attribute(name).is_some())
}

fn is_needed(nodes: &[Node], index: usize, named: &HashSet<&str>, libraries: &[String]) -> bool {
    let node = &nodes[index];
    let is_named = |node: &Node| named.contains(node.name.trim_start_matches("r#"));
    let has_content = || children(nodes, Some(index)).next().is_some();
    match &node.kind {
        _ if is_pinned(nodes, node) => true,
        Kind::Function | Kind::Type | Kind::Definition | Kind::Macro => is_named(node),
        // A method call does not name its trait.
        Kind::Trait => is_named(node) || children(nodes, Some(index)).any(is_named),
        Kind::Module if node.parent.is_none() && libraries.contains(&node.name) => is_named(node),
        // If nothing names a module, nothing can use what it imports.
        Kind::Module => {
            is_named(node) || children(nodes, Some(index)).any(|it| it.kind != Kind::Import)
        }
        // The judge may call a trait's method too, and its call is not in the paste.
        Kind::Impl { of_trait: true, .. } if node.is_solution_impl() => true,
        // An `impl` is cut when its type or its trait is. Both are looked for in the `impl`'s own
        // module only, since elsewhere the same name may mean something else.
        Kind::Impl { of_trait, owners } => {
            let is_owner = |&other: &usize| {
                matches!(nodes[other].kind, Kind::Type | Kind::Trait)
                    && nodes[other].parent == node.parent
                    && owners.contains(&nodes[other].name)
            };
            let mut owners = (0..nodes.len()).filter(is_owner);
            (*of_trait || has_content()) && owners.all(|owner| is_named(&nodes[owner]))
        }
        Kind::MacroRule | Kind::Import | Kind::Other => true,
    }
}
