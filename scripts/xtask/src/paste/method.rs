//! Checks that a LeetCode crate is what the judge takes: a method of `impl Solution`.

use super::outline::{Kind, Node, children, range};
use super::source::Source;
use super::{reach, supplied};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::ops::Range;

const OUT_OF_SCOPE: &str = "design problems are not supported";

/// `local` is the crate as it runs here, and `pasted` as it is pasted.
pub fn check(local: &Source, pasted: &Source) -> Result<()> {
    refuse_out_of_scope(local)?;
    refuse_out_of_scope(pasted)?;
    let called = called_by_main(local)?;
    if called.is_empty() {
        let main = local.find_tokens(&["fn", "main"])?;
        bail!(
            "`main` never calls `Solution`, whose methods are all that LeetCode gets; \
             {OUT_OF_SCOPE}{}",
            main.map_or("", |at| local.locate(at))
        );
    }
    let nodes = pasted.outline()?;
    let mut judged = methods(&nodes).filter(|method| called.contains(&method.name));
    judged.try_for_each(|method| refuse_size_types(pasted, method))
}

/// Cuts `main` and `struct Solution`, since the judge has its own.
pub fn cut_surroundings(source: &mut Source) -> Result<()> {
    let is_supplied = |node: &&Node| match node.kind {
        Kind::Function | Kind::Import => node.name == "main",
        _ => node.kind == Kind::Type && node.name == "Solution",
    };
    source.cut_all(children(&source.outline()?, None).filter(is_supplied));
    Ok(())
}

fn refuse_out_of_scope(source: &Source) -> Result<()> {
    for name in supplied::NAMES {
        if let Some(at) = source.find_tokens(&["struct", name])? {
            let place = source.locate(at);
            bail!("LeetCode supplies `{name}` itself: `use judgeio::leetcode::{name};`{place}");
        }
    }
    let nodes = source.outline()?;
    let mut parents = nodes.iter().filter_map(|node| Some(&nodes[node.parent?]));
    ensure!(
        parents.clone().any(|parent| parent.is_solution_impl()),
        "there is no `impl Solution` with a method, which LeetCode takes; {OUT_OF_SCOPE}"
    );
    if let Some(stateful) = parents.find(|it| it.kind == Kind::Type && it.name == "Solution") {
        let place = source.locate(stateful.range.start);
        bail!("`Solution` has fields, as in a design problem; {OUT_OF_SCOPE}{place}");
    }
    Ok(())
}

fn methods(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let is_in_solution = |node: &Node| node.parent.is_some_and(|at| nodes[at].is_solution_impl());
    nodes
        .iter()
        .filter(move |node| node.kind == Kind::Function && is_in_solution(node))
}

/// The names of the methods that `main` calls, itself or through other code outside `impl Solution`.
/// That code is found by name, so `Solution::f` would lead into a free `fn f` too. The functions
/// that the methods use are therefore passed over, unless no call is found without them.
fn called_by_main(local: &Source) -> Result<Vec<String>> {
    let mut used = local.clone();
    cut_surroundings(&mut used)?;
    reach::cut_by_name(&mut used, &[])?;
    match calls_without(local, &used.outline()?)? {
        called if called.is_empty() => calls_without(local, &[]),
        called => Ok(called),
    }
}

fn calls_without(local: &Source, helpers: &[Node]) -> Result<Vec<String>> {
    let (nodes, mut caller) = (local.outline()?, local.clone());
    let is_passed_over = |node: &&Node| match node.kind {
        Kind::Function => helpers.iter().any(|helper| helper.name == node.name),
        _ => node.is_solution_impl(),
    };
    caller.cut_all(nodes.iter().filter(is_passed_over));
    reach::cut_by_name(&mut caller, &[])?;
    let tokens = caller.tokens()?;
    let words = || tokens.iter().map(|token| token.text.as_str());

    let mut called = Vec::new();
    for run in words().tuple_windows() {
        if let ("Solution", ":", ":", name) = run {
            called.push(name.to_string());
        }
    }
    // Behind an alias or a macro, a call shows only as the method's name.
    if called.iter().all(|name| name == "$") && words().contains(&"Solution") {
        let names = methods(&nodes).map(|method| method.name.clone());
        called.extend(names.filter(|name| words().any(|word| word == name)));
    }
    Ok(called)
}

fn refuse_size_types(source: &Source, method: &Node) -> Result<()> {
    let (nodes, tokens) = (source.outline()?, source.tokens()?);
    let inside = |part: Range<usize>| {
        tokens
            .iter()
            .filter(move |it| part.contains(&it.range.start))
    };
    let function: syn::ImplItemFn = syn::parse_str(&source.text()[method.range.clone()])?;
    let (start, signature) = (method.range.start, range(&function.sig));

    // The list grows, as each alias in it is followed to its definition.
    let mut words = inside(start + signature.start..start + signature.end).collect_vec();
    let mut aliases = nodes
        .iter()
        .filter(|it| it.kind == Kind::Definition)
        .collect_vec();
    while let Some(word) = words.pop() {
        ensure!(
            word.text != "usize" && word.text != "isize",
            "`{}` has `{}` in its signature, as no method on LeetCode does; \
             copy the signature from the problem, and convert with `as` inside{}",
            method.name,
            word.text,
            source.locate(word.range.start)
        );
        for alias in aliases.extract_if(.., |alias| alias.name == word.text) {
            words.extend(inside(alias.range.clone()));
        }
    }
    Ok(())
}
