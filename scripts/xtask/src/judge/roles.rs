//! Tells from its name alone what a file in a problem's folder is.

use std::path::{Path, PathBuf};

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

const ENDING_TOO_MANY: &str = "has one ending too many for a case: unpack it or save it as plain \
    text, under a name that no other case has; then move the original to a folder whose name \
    starts with a dot";
const NOT_A_CASE: &str = "is not named as a case: name an input NAME.in and its answer NAME.out, \
    with a NAME that no other case has; rename notes to .md; or move the file to a folder whose \
    name starts with a dot";

/// An input and an answer come with the name of their case.
pub enum Role {
    Input(PathBuf),
    Answer(PathBuf),
    Litter,
    SideFile,
    /// It fails with this complaint: it may hold a case, which a wrong program must not skip.
    Stray(&'static str),
}

pub fn of(file: &Path) -> Role {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let name = name.to_lowercase();
    let ends_in = |endings: &str| endings.split(' ').any(|ending| name.ends_with(ending));
    let is_side_file = SIDE_FILE_STARTS.iter().any(|start| name.starts_with(start))
        || SIDE_FILE_ENDINGS.into_iter().any(ends_in);
    match in_case(file) {
        Some(role) => role,
        None if ends_in(LITTER_ENDINGS) => Role::Litter,
        None if in_case(&file.with_extension("")).is_some() => Role::Stray(ENDING_TOO_MANY),
        None if is_side_file => Role::SideFile,
        None => Role::Stray(NOT_A_CASE),
    }
}

/// The role of `file` if it is named as part of a case. Notepad may add `.txt` to such a name.
fn in_case(file: &Path) -> Option<Role> {
    let rest = file.with_extension("");
    match file.extension()?.to_ascii_lowercase().to_str()? {
        "in" => Some(Role::Input(rest)),
        "out" | "ans" => Some(Role::Answer(rest)),
        "txt" => in_case(&rest),
        _ => None,
    }
}
