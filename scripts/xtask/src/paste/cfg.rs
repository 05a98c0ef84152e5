//! Settles `#[cfg]` for the two conditions that are known before compiling: `test` and `pasted`.

use super::outline::range;
use super::source::Source;
use anyhow::{Result, bail};
use syn::punctuated::Punctuated;
use syn::{Attribute, Meta, Token};

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Local,
    Pasted,
}

pub fn resolve(source: &mut Source, version: Version) -> Result<()> {
    let holds = |attribute: &Attribute| evaluate(arguments(&attribute.meta)?.first()?, version);
    if source
        .parse()?
        .attrs
        .iter()
        .any(|inner| inner.path().is_ident("cfg") && holds(inner) == Some(false))
    {
        *source = Source::default();
    }
    let mut edits = Vec::new();
    for node in source.outline()?.iter() {
        for attribute in &node.attributes {
            let name = attribute.path().get_ident().map(ToString::to_string);
            match (name.as_deref(), holds(attribute)) {
                (Some("test"), _) | (Some("cfg"), Some(false)) => {
                    edits.push(source.edit_to_cut(&node.range))
                }
                (Some("cfg"), Some(true)) | (Some("cfg_attr"), Some(false)) => {
                    edits.push(source.edit_to_erase(&range(attribute)))
                }
                _ => {}
            }
        }
    }
    source.apply(edits);
    Ok(())
}

/// Refuses a `pasted` or a `feature` that is still in a condition. Both are false on the judge,
/// which would quietly build another program.
pub fn refuse_unsettled(source: &Source) -> Result<()> {
    let tokens = source.tokens()?;
    for (at, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| ["cfg", "cfg_attr"].contains(&&*token.text))
    {
        let mut rest = tokens[at + 1..].iter().skip_while(|next| next.text == "!");
        let Some(condition) = rest.next().and_then(|bracket| bracket.inside.as_ref()) else {
            continue;
        };
        for next in rest.take_while(|next| condition.contains(&next.range.start)) {
            if ["pasted", "feature"].contains(&&*next.text) {
                bail!(
                    "cannot settle `{}` here; put #[cfg(pasted)] or #[cfg(not(pasted))] on an item or a statement{}",
                    next.text,
                    source.locate(token.range.start)
                );
            }
        }
    }
    Ok(())
}

fn arguments(meta: &Meta) -> Option<Punctuated<Meta, Token![,]>> {
    meta.require_list()
        .ok()?
        .parse_args_with(Punctuated::parse_terminated)
        .ok()
}

/// Gives nothing if the condition depends on something else, such as `unix`.
fn evaluate(condition: &Meta, version: Version) -> Option<bool> {
    let operands = arguments(condition).unwrap_or_default();
    let values: Vec<Option<bool>> = operands
        .iter()
        .map(|operand| evaluate(operand, version))
        .collect();
    let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!values.contains(&None)).then_some(!decisive),
    };
    match condition.path().get_ident()?.to_string().as_str() {
        "test" => Some(false),
        "pasted" => Some(version == Version::Pasted),
        "not" => values.first()?.map(|value| !value),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ => None,
    }
}
