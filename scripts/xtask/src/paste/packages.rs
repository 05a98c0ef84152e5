//! proconio and itertools: the ways to name them, and their stand-ins for a judge without them.

use super::outline::{Kind, range};
use super::source::{Edit, Source};
use super::trial::Trial;
use super::{modules, prune};
use crate::cargo::Extern;
use anyhow::{Context, Result};
use itertools::Itertools;
use syn::Item;

struct Package {
    name: &'static str,
    stand_in: &'static str,
}

const PACKAGES: [Package; 2] = [
    Package {
        name: "itertools",
        stand_in: include_str!("../../templates/itertools.rs"),
    },
    Package {
        name: "proconio",
        stand_in: include_str!("../../templates/proconio.rs"),
    },
];

const FASTOUT: &str = include_str!("../../templates/fastout.txt");

/// Turns each `extern crate` of one of `crates` into `use` lines, since in a paste that crate may
/// become a module. For example, `#[macro_use] extern crate proconio;` becomes `use proconio::*;`.
pub fn replace_extern_crates(source: &mut Source, crates: &[Extern]) -> Result<()> {
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    for node in nodes.iter().filter(|node| node.kind == Kind::Other) {
        let Ok(Item::ExternCrate(item)) = syn::parse_str(&source.text()[node.range.clone()]) else {
            continue;
        };
        let name = item.ident.to_string();
        if crates.iter().all(|library| library.name != name) {
            continue;
        }
        let alias = item
            .rename
            .map(|(_, alias)| format!("use {name} as {alias};"));
        let mut imports = alias.unwrap_or_default();
        // Only for these two packages: a glob of some other library could hide a name such as `Ok`.
        if node.attribute("macro_use").is_some() && PACKAGES.iter().any(|it| it.name == name) {
            let glob = format!("use {name}::*;\n");
            let modules = nodes.iter().positions(|node| node.kind == Kind::Module);
            edits.extend(modules.map(|module| source.edit_to_prepend(&nodes, module, &glob)));
            imports += &glob;
        }
        edits.push(Edit::replace(node.range.clone(), imports));
    }
    source.apply(edits);
    Ok(())
}

pub fn expand_fastout(source: &mut Source) -> Result<()> {
    let (nodes, mut edits) = (source.outline()?, Vec::new());
    for (index, node) in nodes.iter().enumerate() {
        if let Some(attribute) = node.attribute("fastout") {
            edits.push(source.edit_to_erase(&range(attribute)));
            edits.push(source.edit_to_prepend(&nodes, index, FASTOUT));
        }
    }
    source.apply(edits);
    Ok(())
}

/// Carries the parts in use of each package that `source` names and has no module for.
pub fn carry_stand_ins(source: &mut Source, trial: &mut Trial) -> Result<()> {
    for Package { name, stand_in } in PACKAGES {
        let has_module = source.find_tokens(&["mod", name])?.is_some();
        if !has_module && source.find_tokens(&[name])?.is_some() {
            modules::carry(source, name, stand_in.into(), trial)?;
            let hint =
                format!("Luogu has no {name}; scripts/README.md lists what stands in for it");
            prune::prune(source, trial).context(hint)?;
        }
    }
    Ok(())
}
