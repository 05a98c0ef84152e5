//! Fails a file that is not named as a case, unless its name says that it is something else.
//! It may hold a case, and skipping that could let a wrong program pass.

use crate::workspace::shown;
use anyhow::{Result, ensure};
use std::path::Path;

const SIDE_FILE_STARTS: [&str; 2] = ["readme", "notes"];
/// People save cases as `.txt`, `.json`, `.csv` or `.dat` too, so those are not here.
const SIDE_FILE_ENDINGS: [&str; 8] = [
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
    // Editors' backups
    ".bak .orig .rej .save .swp ~ #",
    // What Windows leaves behind
    "zone.identifier thumbs.db .lnk .url",
];

pub fn check(path: &Path) -> Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    let mut endings = SIDE_FILE_ENDINGS.iter().flat_map(|kind| kind.split(' '));
    let is_side_file = SIDE_FILE_STARTS.iter().any(|start| name.starts_with(start))
        || endings.any(|ending| name.ends_with(ending));
    ensure!(
        is_side_file,
        "{} is not named as a case: name an input NAME.in and its answer NAME.out, with a NAME \
         that no other case has; rename notes to .md; or move the file to a folder whose name \
         starts with a dot",
        shown(path)
    );
    Ok(())
}
