//! A case's file as its editor or shell meant it.

use crate::workspace::shown;
use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use std::fs;
use std::path::Path;

#[derive(Default)]
pub struct Contents {
    /// With no byte-order mark, and with `U+FFFD` for any bytes that are not text.
    pub text: String,
    /// The bytes themselves if some are not text, since a judge passes those on.
    pub damaged: Option<Vec<u8>>,
    /// Whether the file holds exactly [`Self::bytes`].
    pub is_as_saved: bool,
}

impl Contents {
    pub fn read(path: &Path) -> Result<Self> {
        let saved = fs::read(path).with_context(|| format!("cannot read {}", shown(path)))?;
        let (text, encoding, is_damaged) = UTF_8.decode(&saved);
        ensure!(
            !is_damaged || encoding == UTF_8,
            "{} is damaged UTF-16",
            shown(path)
        );
        let unmarked = saved.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&saved);
        Ok(Self {
            text: text.into_owned(),
            damaged: is_damaged.then(|| unmarked.to_vec()),
            is_as_saved: encoding == UTF_8 && unmarked.len() == saved.len(),
        })
    }

    pub fn bytes(&self) -> &[u8] {
        self.damaged.as_deref().unwrap_or(self.text.as_bytes())
    }
}
