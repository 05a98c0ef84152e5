//! Cuts what a solution does not use. [`reach`] goes by names, and the compiler settles what
//! names cannot: imports, a macro's rules, and whose `map` a `.map(..)` calls.
//!
//! The `dead_code` lint is no help, as its verdicts change from one Rust to the next. In its
//! place each function is marked deprecated, which makes any compiler list the calls to it.

use super::outline::{Kind, Node};
use super::reach;
use super::source::{Edit, Source};
use super::trial::{Finding, Trial};
use crate::rustc::OPTIMISED;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

const FIND_UNUSED: &[&str] = &[
    "--emit=metadata",
    "--cap-lints=allow",
    "--force-warn=deprecated",
    "--force-warn=unused_imports",
    "--force-warn=unused_macro_rules",
];

pub fn prune(source: &mut Source, trial: &Trial) -> Result<()> {
    reach::cut_by_name(source, &trial.carried)?;
    while cut_by_compiler(source, trial)? {
        reach::cut_by_name(source, &trial.carried)?;
    }
    Ok(())
}

/// Cuts what the compiler finds no use of, and says whether there was any.
pub fn cut_by_compiler(source: &mut Source, trial: &Trial) -> Result<bool> {
    let nodes = source.outline()?;
    let mut unused = find_unused(source, &nodes, trial, OPTIMISED)?;

    // The compiler never sees what a `cfg` turns off, and the judge's may turn it on.
    if source.find_tokens(&["cfg", "("])?.is_some() {
        let unoptimised = find_unused(source, &nodes, trial, "-Copt-level=0")?;
        let spared = conditional_names(source, &nodes)?;
        unused.retain(|at| unoptimised.contains(at) && !spared.contains(&nodes[*at].name));
    }
    // An import goes with its last part: Rust 1.88 rejects `use super::{};`.
    for import in nodes.iter().positions(|it| it.kind == Kind::Import).rev() {
        let mut parts = nodes.iter().positions(|it| it.parent == Some(import));
        if parts.clone().next().is_some() && parts.all(|part| unused.contains(&part)) {
            unused.push(import);
        }
    }
    source.cut_all(unused.iter().map(|&at| &nodes[at]));
    Ok(!unused.is_empty())
}

/// The names in code under a `cfg`, and in the macros that it calls or that hold a `cfg`.
fn conditional_names(source: &Source, nodes: &[Node]) -> Result<HashSet<String>> {
    let (tokens, mut names) = (source.tokens()?, HashSet::new());
    let inside = |node: &Node| {
        tokens
            .iter()
            .filter(|it| node.covers(&it.range))
            .collect_vec()
    };
    loop {
        let count = names.len();
        for node in nodes {
            let is_in_play =
                || names.contains(&node.name) || inside(node).iter().any(|it| it.text == "cfg");
            if node.attribute("cfg").is_some() || node.kind == Kind::Macro && is_in_play() {
                names.extend(
                    inside(node)
                        .iter()
                        .flat_map(|it| it.names())
                        .map(String::from),
                );
            }
        }
        if names.len() == count {
            return Ok(names);
        }
    }
}

/// The indices of the nodes that are unused when compiled with `flag`.
fn find_unused(source: &Source, nodes: &[Node], trial: &Trial, flag: &str) -> Result<Vec<usize>> {
    let is_traceable = |node: &Node| {
        node.kind == Kind::Function
            && node.attribute("deprecated").is_none()
            && node.parent.is_none_or(|at| nodes[at].kind != Kind::Trait)
            && !reach::is_pinned(nodes, node)
    };
    let mut unused = nodes.iter().positions(is_traceable).collect_vec();
    let mut marked = source.clone();
    marked.apply(unused.iter().map(|&at| {
        Edit::insert(
            nodes[at].range.start,
            format!("#[deprecated = \"<{at}>\"] "),
        )
    }));
    let findings = trial.check(&marked, &[FIND_UNUSED, &[flag]].concat())?;
    let notes = findings
        .iter()
        .filter_map(|it| it.message.rsplit(' ').next());
    let called: HashSet<&str> = notes.collect();
    unused.retain(|at| !called.contains(&*format!("<{at}>")));

    // The marks changed each node's place in the text, but not its index.
    let nodes = marked.outline()?;
    let culprit = |finding: &Finding| {
        // What a macro expands to has no text of its own.
        let place = finding.ranges.iter().exactly_one().ok()?;
        let at = nodes.iter().rposition(|node| node.covers(place))?;
        match (&nodes[at].kind, finding.code.as_str()) {
            (Kind::Import, "unused_imports") | (Kind::MacroRule, "unused_macro_rules") => Some(at),
            _ => None,
        }
    };
    unused.extend(findings.iter().filter_map(culprit));
    Ok(unused)
}
