//! Sorts the files that are not named as cases. One may still hold a case, and skipping that in
//! silence could let a wrong program pass.

use crate::workspace::shown;
use anyhow::{Result, ensure};
use std::path::Path;

/// Editors' backups, and what Windows leaves behind.
const LITTER_ENDINGS: &str =
    ".bak .orig .rej .save .swp ~ # zone.identifier thumbs.db desktop.ini .lnk .url";
const SIDE_FILE_STARTS: [&str; 2] = ["readme", "notes"];
/// People save cases as `.txt`, `.json`, `.csv` or `.dat` too, so those are not here.
const SIDE_FILE_ENDINGS: [&str; 6] = [
    // Documents
    ".md .markdown .rst .org .tex .typ .pdf .htm .html .rtf .doc .docx .odt .ppt .pptx .xls .xlsx",
    // Pictures
    ".png .jpg .jpeg .gif .bmp .svg .webp",
    // Source code
    ".rs .c .cc .cpp .cxx .h .hpp .cs .go .hs .java .js .kt .lua .pas .php .pl .py .rb .swift .ts",
    // Scripts, and what source code is compiled to
    ".sh .bat .cmd .ps1 .ipynb makefile .class .exe .jar .o .pyc",
    // Settings
    ".cfg .conf .ini .properties .toml .xml .yaml .yml config.json",
    // Archives
    ".zip .7z .rar .tar .tgz .gz .bz2 .xz .zst",
];

/// Whether it is a side file, and not litter. `wraps_case` holds for a name such as `3.in.gz`.
pub fn is_side_file(path: &Path, wraps_case: bool) -> Result<bool> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    let ends_in = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
    if ends_in(LITTER_ENDINGS) {
        return Ok(false);
    }
    ensure!(
        !wraps_case,
        "{} has one ending too many for a case: unpack it or save it as plain text, under a name \
         that no other case has; then move the original to a folder whose name starts with a dot",
        shown(path)
    );
    let is_side_file = SIDE_FILE_STARTS.iter().any(|start| name.starts_with(start))
        || SIDE_FILE_ENDINGS.into_iter().any(ends_in);
    ensure!(
        is_side_file,
        "{} is not named as a case: name an input NAME.in and its answer NAME.out, with a NAME \
         that no other case has; rename notes to .md; or move the file to a folder whose name \
         starts with a dot",
        shown(path)
    );
    Ok(true)
}
