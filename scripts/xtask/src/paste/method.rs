//! Checks that a LeetCode crate is what the judge takes: a method of `impl Solution`.

use super::outline::{Kind, Node, children, range};
use super::source::{Edit, Source};
use super::{prune, reach, supplied, trial::Trial};
use crate::{rustc, site::Site, workspace::Library};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::ops::Range;

const OUT_OF_SCOPE: &str = "design problems are not supported";
const MAKE_A_METHOD: &str = "move your function into `impl Solution`, below `struct Solution;`, \
    and have `main` call it there";

/// `local` is the crate as it runs here, and `pasted` as it is pasted.
pub fn check(local: &Source, pasted: &Source, libraries: &[Library], trial: &Trial) -> Result<()> {
    refuse_out_of_scope(local)?;
    refuse_out_of_scope(pasted)?;
    let called = reached_by_main(local)?.called;
    let main = local.find_tokens(&["fn", "main"])?;
    let main = main.map_or("", |at| local.locate(at));
    ensure!(
        !called.is_empty(),
        "`main` never calls `Solution`, whose methods are all that LeetCode gets: \
         {MAKE_A_METHOD}; {OUT_OF_SCOPE}{main}"
    );
    if may_have_other_solution(local, libraries)? {
        refuse_other_solution(local.clone(), main, trial)?;
    }
    let nodes = pasted.outline()?;
    let mut judged = methods(&nodes).filter(|method| called.contains(&method.name));
    judged.try_for_each(|method| refuse_size_types(pasted, method))
}

/// Cuts `main` and `struct Solution`, since the judge has its own.
pub fn cut_surroundings(source: &mut Source) -> Result<()> {
    let is_supplied = |node: &&Node| match node.kind {
        Kind::Function | Kind::Import => node.name == "main",
        _ => is_solution_type(node),
    };
    source.cut_all(children(&source.outline()?, None).filter(is_supplied));
    Ok(())
}

fn is_solution_type(node: &Node) -> bool {
    node.kind == Kind::Type && node.name == "Solution"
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
        "there is no `impl Solution` with a method, which LeetCode takes: \
         {MAKE_A_METHOD}; {OUT_OF_SCOPE}"
    );
    if let Some(stateful) = parents.find(|it| is_solution_type(it)) {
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

/// `main` and the code that it uses, up to but without any `impl Solution`.
struct Reached {
    caller: Source,
    called: Vec<String>,
}

/// The code is found by name, so `Solution::f` would lead into a free `fn f` too. The functions
/// that the methods use are therefore passed over, unless no call is found without them.
fn reached_by_main(local: &Source) -> Result<Reached> {
    let mut used = local.clone();
    cut_surroundings(&mut used)?;
    reach::cut_by_name(&mut used, &[])?;
    match reached_without(local, &used.outline()?)? {
        reached if reached.called.is_empty() => reached_without(local, &[]),
        reached => Ok(reached),
    }
}

fn reached_without(local: &Source, helpers: &[Node]) -> Result<Reached> {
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
    Ok(Reached { caller, called })
}

/// Most crates have just the one at the top, and so need no compiler to tell which is called.
fn may_have_other_solution(local: &Source, libraries: &[Library]) -> Result<bool> {
    let (nodes, tokens) = (local.outline()?, local.tokens()?);
    let pairs = tokens.iter().map(|it| it.text.as_str()).tuple_windows();
    let keywords = ["struct", "enum", "type", "as"];
    let definitions = pairs.filter(|(word, name)| keywords.contains(word) && *name == "Solution");
    let at_top = children(&nodes, None).filter(|it| is_solution_type(it));
    Ok(definitions.count() > at_top.count() || libraries.iter().any(|it| it.mentions("Solution")))
}

/// Only the compiler can follow imports. Without the methods, each call from `main` is an error
/// that names its type. The `Solution` at the top is renamed, to stand out in those errors.
fn refuse_other_solution(mut local: Source, place_of_main: &str, trial: &Trial) -> Result<()> {
    // An unused caller must not count, so the crate is pruned as a whole program, like Luogu's.
    // If that fails, as it does on `env!`, cutting by name has to do.
    let program = Trial::new(trial.rustc, Site::Luogu, trial.externs.clone());
    let _ = prune::prune(&mut local, &program);
    let mut caller = reached_by_main(&local)?.caller;
    let nodes = caller.outline()?;
    let top = children(&nodes, None).find(|it| is_solution_type(it));
    let new_name = "pub struct __TopSolution; pub use __TopSolution as Solution;";
    caller.apply(top.map(|top| Edit::replace(top.range.clone(), new_name)));
    let mut compiler = trial.rustc.command(&trial.externs);
    compiler.args(["--emit=metadata", "--cap-lints=allow"]);
    let errors = rustc::check(&mut compiler, caller.text())?;
    if errors.iter().any(|it| it.message.contains("__TopSolution")) {
        return Ok(());
    }
    let call = errors.iter().find(|it| it.message.contains("Solution`"));
    let spans = call.iter().flat_map(|it| &it.spans);
    let spans = spans.filter(|span| span.file_name == rustc::FILE_NAME);
    let places = spans.map(|span| caller.locate(span.byte_start as usize));
    bail!(
        "`main` calls a `Solution` that is not at the top of the crate, so it cannot be pasted: \
         move that `impl Solution` and its `struct` to the top of main.rs, and any that is there \
         into a module; then have `main` call it with no path or `use`{}",
        places.pad_using(1, |_| place_of_main).unique().join("")
    )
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
