//! The command that a user types to run a failed case again.

use super::cases::Case;
use super::entrant::Entrant;
use super::options::Options;
use crate::workspace::shown;
use std::env;
use std::path::Path;

/// The program alone, built as it was judged, with its input redirected.
pub fn bare(entrant: &Entrant, options: &Options, case: &Case) -> String {
    let input = path_word(&case.input);
    if options.pasted {
        let variable = entrant.solution.settings.site.environment();
        let variable = variable.map(|(name, value)| format!("{name}={value} "));
        let program = path_word(&entrant.executable);
        return format!("{}{program} < {input}", variable.unwrap_or_default());
    }
    let (name, manifest) = (entrant.solution.name, manifest_flag(entrant));
    format!("cargo run --release -p {name}{manifest} < {input}")
}

/// `test.sh` on one case alone. It needs no `<`, which PowerShell lacks.
pub fn through_script(entrant: &Entrant, options: &Options, case_name: &str) -> String {
    let script = entrant.workspace.root().join("scripts").join("test.sh");
    let mut command = match path_word(&script) {
        _ if cfg!(windows) => format!("cargo run -q -p xtask{} -- test", manifest_flag(entrant)),
        script if !script.contains('/') => format!("./{script}"),
        script => script,
    };
    let only = word(case_name, cfg!(windows));
    command += &format!(" {} --only {only}", entrant.solution.name);
    if let Some(cases) = &options.cases {
        command += &format!(" --cases {}", path_word(cases));
    }
    command + if options.pasted { " --pasted" } else { "" }
}

/// Cargo needs it only from outside the workspace.
fn manifest_flag(entrant: &Entrant) -> String {
    let root = entrant.workspace.root();
    match env::current_dir().is_ok_and(|here| here.starts_with(root)) {
        true => String::new(),
        false => format!(" --manifest-path {}", path_word(&root.join("Cargo.toml"))),
    }
}

fn path_word(path: &Path) -> String {
    word(&shown(path), cfg!(windows))
}

/// Double quotes are the only ones that cmd and PowerShell share.
fn word(text: &str, is_windows: bool) -> String {
    match is_windows {
        true if text
            .chars()
            .all(|it| it.is_alphanumeric() || "-_.:\\/".contains(it)) =>
        {
            text.into()
        }
        true => format!("\"{text}\""),
        false => shlex::try_quote(text).unwrap_or(text.into()).into(),
    }
}

#[cfg(test)]
mod tests;
