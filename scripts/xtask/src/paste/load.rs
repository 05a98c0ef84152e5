//! Reads a crate as one text, with each `mod name;` replaced by its file.

use super::cfg::{self, Version};
use super::docs;
use super::outline::range;
use super::source::{Edit, Source};
use anyhow::{Result, bail};
use std::path::Path;
use syn::Item;

pub fn crate_root(path: &Path, version: Version) -> Result<Source> {
    let mut source = file(path, &path.with_file_name(""), version)?;
    docs::drop_examples(&mut source)?;
    Ok(source)
}

/// `folder` holds the files of this file's modules.
fn file(path: &Path, folder: &Path, version: Version) -> Result<Source> {
    let mut source = Source::read(path)?;
    cfg::resolve(&mut source, version)?;
    let edits = inline(&source, &source.parse()?.items, folder, version)?;
    source.apply(edits);
    Ok(source)
}

fn inline(source: &Source, items: &[Item], folder: &Path, version: Version) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for item in items {
        let Item::Mod(module) = item else { continue };
        if let Some(path) = module
            .attrs
            .iter()
            .find(|attribute| attribute.path().is_ident("path"))
        {
            bail!(
                "cannot follow #[path]; name the file after its module{}",
                source.locate(range(path).start)
            );
        }
        let folder = folder.join(module.ident.to_string().trim_start_matches("r#"));
        if let Some((_, items)) = &module.content {
            edits.extend(inline(source, items, &folder, version)?);
            continue;
        }
        let path = Some(folder.join("mod.rs")).filter(|path| path.exists());
        let mut body = Source::from(" {\n");
        body.push(file(
            &path.unwrap_or(folder.with_extension("rs")),
            &folder,
            version,
        )?);
        body.push("}\n");
        edits.push(Edit::replace(range(&module.semi), body));
    }
    Ok(edits)
}
