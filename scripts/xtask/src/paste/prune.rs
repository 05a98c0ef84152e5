//! Cuts what the compiler calls unused, again and again, until it calls nothing so.

use super::outline::{Kind, Node, range};
use super::source::{Edit, Source};
use super::trial::{Finding, Trial, has_error};
use anyhow::Result;
use itertools::Itertools;

/// `libraries` names the modules that are not the solution's own.
pub fn prune(source: &mut Source, trial: &Trial, libraries: &[&str]) -> Result<()> {
    let mut findings = trial.check(source)?;
    // From here on, an error in an import or an `impl` means that what it names was cut.
    if has_error(&findings) {
        return Err(trial.explain(&findings, source));
    }
    loop {
        let nodes = source.outline()?;
        let unused = findings
            .iter()
            .filter_map(|finding| culprit(&nodes, finding));
        let cuts: Vec<Edit> = unused
            .chain(empty_shells(&nodes))
            .map(|node| source.cut(&node.range))
            .collect();
        if !cuts.is_empty() {
            source.apply(cuts);
        } else if has_error(&findings) {
            return Err(trial.explain(&findings, source));
        } else if !cut_unused_trait_impl(source, &nodes, trial, libraries)? {
            source.apply(excuses(&nodes, &findings));
            return Ok(());
        }
        findings = trial.check(source)?;
    }
}

/// The node to cut for `finding`.
fn culprit<'a>(nodes: &'a [Node], finding: &Finding) -> Option<&'a Node> {
    // What a macro expands to has no text of its own.
    let [place] = &finding.ranges[..] else {
        return None;
    };
    let mut around = nodes.iter().rev().filter(|node| node.covers(place));
    let innermost = around.next()?;
    let is_culprit = match (&innermost.kind, finding.code.as_str()) {
        (Kind::Import | Kind::ImportPart, code) => finding.is_error || code == "unused_imports",
        (Kind::Impl { body, .. }, _) => finding.is_error && place.end <= body.start,
        (Kind::MacroRule, code) => code == "unused_macro_rules",
        (_, "dead_code" | "unused_macros") => innermost.name_range == *place,
        // The trait that this item implements no longer has it.
        (Kind::Definition, "E0407" | "E0438") => true,
        _ => false,
    };
    is_culprit.then_some(innermost)
}

fn empty_shells(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let is_shell = |node: &&Node| {
        matches!(
            node.kind,
            Kind::Module { .. } | Kind::Impl { of_trait: None, .. }
        )
    };
    nodes
        .iter()
        .filter(is_shell)
        .filter(|shell| !nodes.iter().any(|node| shell.is_parent_of(node)))
}

/// No lint reports an unused trait `impl`, so try doing without each of a library's. That
/// proves nothing for `Drop`, or if a call could fall back on another `impl` or a `Deref`.
fn cut_unused_trait_impl(
    source: &mut Source,
    nodes: &[Node],
    trial: &Trial,
    libraries: &[&str],
) -> Result<bool> {
    let by_trait = nodes.iter().filter_map(|node| match &node.kind {
        Kind::Impl {
            of_trait: Some(name),
            ..
        } => Some((name.as_str(), node)),
        _ => None,
    });
    let uses = by_trait.clone().counts_by(|(name, _)| name);
    let is_library =
        |node: &Node| node.depth == 0 && node.is_module() && libraries.contains(&&*node.name);
    for (name, candidate) in by_trait.rev() {
        let in_library = nodes
            .iter()
            .any(|node| is_library(node) && node.covers(&candidate.range));
        if in_library && name != "Drop" && uses[name] == 1 && !uses.contains_key("Deref") {
            let mut without = source.clone();
            without.apply([source.cut(&candidate.range)]);
            if trial.compiles(&without)? {
                *source = without;
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// An unused field or variant, or one item of a macro's many, cannot be cut by itself.
fn excuses(nodes: &[Node], findings: &[Finding]) -> Vec<Edit> {
    let dead = findings
        .iter()
        .filter(|finding| finding.code == "dead_code");
    let owners = dead.filter_map(|finding| {
        let place = finding.ranges.last()?;
        match finding.ranges.len() {
            1 => nodes
                .iter()
                .rfind(|node| node.kind == Kind::Type && node.covers(place)),
            _ => nodes
                .iter()
                .rfind(|node| node.is_module() && node.covers(place)),
        }
    });
    let excuse = |owner: &Node| match owner.attributes.last() {
        Some(last) => Edit::insert(range(last).end, "\n#[allow(dead_code)]"),
        None => Edit::insert(owner.range.start, "#[allow(dead_code)]\n"),
    };
    let is_excused = |owner: &Node| {
        let mut lists = owner
            .attributes
            .iter()
            .flat_map(|attribute| attribute.meta.require_list());
        lists.any(|list| list.tokens.to_string().contains("dead_code"))
    };
    owners
        .unique_by(|owner| owner.range.start)
        .filter(|owner| !is_excused(owner))
        .map(excuse)
        .collect()
}
