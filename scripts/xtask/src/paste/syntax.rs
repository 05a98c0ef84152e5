//! Finds the syntax that a newer compiler takes and the judges' does not.

use super::outline::{Kind, range};
use super::source::Source;
use crate::rustc::JUDGE_VERSION;
use crate::site::Site;
use anyhow::{Result, bail};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

pub fn refuse_newer(source: &Source, site: Site) -> Result<()> {
    let mut guard = LetGuard(None);
    guard.visit_file(&*source.parse()?);
    let length = inferred_length(source)?;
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

/// Goes by tokens, to see inside macros. A macro with `[i64; _]` in its pattern gives that a meaning
/// of its own, so nothing is found then.
fn inferred_length(source: &Source) -> Result<Option<usize>> {
    let (nodes, text) = (source.outline()?, source.text());
    let mut rules = nodes.iter().filter(|node| node.kind == Kind::MacroRule);
    Ok(source.find_tokens(&[";", "_", ")"])?.filter(|&at| {
        let rule = rules.find(|rule| rule.range.contains(&at));
        rule.is_none_or(|rule| text[rule.range.start..at].contains("=>"))
    }))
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
