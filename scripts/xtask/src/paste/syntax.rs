//! Finds the syntax that a newer compiler takes and the judges' does not.

use super::outline::{Kind, Node, range};
use super::source::Source;
use crate::rustc::JUDGE_VERSION;
use crate::site::Site;
use anyhow::{Result, bail};
use itertools::Itertools;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

pub fn refuse_newer(source: &Source, site: Site) -> Result<()> {
    let source = without_own_macro_input(source)?;
    let mut guard = LetGuard(None);
    guard.visit_file(&*source.parse()?);
    let length = source.find_tokens(&[";", "_", ")"])?;
    let feature = source.find_tokens(&["#", "!", "(", "feature"])?;
    for (found, complaint) in [
        (length, "`_` as an array's length: write the length"),
        (guard.0, "`if let` in a `match` guard: move it into the arm"),
        (feature, "`#![feature]`: only a nightly compiler takes it"),
    ] {
        if let Some(at) = found {
            let (site, place) = (site.name(), source.locate(at));
            bail!("{site} has Rust {JUDGE_VERSION}, which lacks {complaint}{place}");
        }
    }
    Ok(())
}

/// Empties the patterns and the calls of the program's own macros, which may give `[i64; _]` any
/// meaning. A stand-in's macro, such as `#[fastout]`'s `print!`, comes from no file and is not one.
fn without_own_macro_input(source: &Source) -> Result<Source> {
    let (nodes, tokens, mut rest) = (source.outline()?, source.tokens()?, source.clone());
    let is_own = |node: &&Node| !source.locate(node.range.start).is_empty();
    let rules = nodes.iter().filter(|node| node.kind == Kind::MacroRule);
    let rules = rules.filter(is_own).collect_vec();
    let groups = tokens.iter().tuple_windows().filter(|(name, bang, group)| {
        let is_call = bang.text == "!" && rules.iter().any(|rule| rule.name == name.text);
        is_call || rules.iter().any(|it| it.range.start == group.range.start)
    });
    rest.erase_all(groups.filter_map(|(_, _, group)| group.inside.clone()));
    Ok(rest)
}

/// Where a guard has a `let`, alone or in a chain of `&&`.
struct LetGuard(Option<usize>);

impl Visit<'_> for LetGuard {
    fn visit_pat_guard(&mut self, guarded: &syn::PatGuard) {
        if binds(&guarded.guard) {
            self.0.get_or_insert(range(&guarded.if_token).start);
        }
        visit::visit_pat_guard(self, guarded);
    }

    /// The arguments of `println!`, `vec!` and the like read as the inside of an array.
    fn visit_macro(&mut self, syn::Macro { tokens, .. }: &syn::Macro) {
        if let Ok(arguments) = syn::parse2(quote::quote!([#tokens])) {
            self.visit_expr(&arguments);
        }
    }
}

fn binds(condition: &Expr) -> bool {
    match condition {
        Expr::Binary(both) if matches!(both.op, BinOp::And(_)) => {
            binds(&both.left) || binds(&both.right)
        }
        _ => matches!(condition, Expr::Let(_)),
    }
}
