//! A throwaway workspace, in a folder with a space in its name.

use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

pub const XTASK: &str = env!("CARGO_BIN_EXE_xtask");

pub struct Sandbox(TempDir);

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\\', "/")
}

/// The words of the first verdict on `case`.
pub fn line_of<'a>(report: &'a str, case: &str) -> Vec<&'a str> {
    let mut lines = report
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()));
    lines
        .find(|words| words.get(2) == Some(&case))
        .expect(report)
}

pub fn peak_mib(report: &str, case: &str) -> f64 {
    line_of(report, case)[5].parse().unwrap()
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}

#[track_caller]
pub fn assert_lacks(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(!text.contains(part), "{part:?} is in:\n{text}");
    }
}

impl Sandbox {
    /// The repository without its solutions.
    pub fn new() -> Self {
        let sandbox = Self(TempDir::with_prefix("my solutions").unwrap());
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            "crates/gridutil",
            "crates/judgeio",
            "scripts",
        ] {
            sandbox.copy(Path::new(part));
        }
        // Left in the lockfile, the solutions' names would count as taken.
        Command::new(env!("CARGO"))
            .args(["update", "--workspace", "--offline"])
            .current_dir(&sandbox.0)
            .assert()
            .success();
        sandbox
    }

    fn copy(&self, part: &Path) {
        match fs::read_dir(repository().join(part)) {
            Ok(entries) => {
                entries.for_each(|entry| self.copy(&part.join(entry.unwrap().file_name())))
            }
            Err(_) => self.write(part, fs::read(repository().join(part)).unwrap()),
        }
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn package(&self, name: &str, more: &str) {
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[lints]\nworkspace = true\n{more}"
        );
        self.write(format!("crates/{name}/Cargo.toml"), manifest);
    }

    /// `dependencies` is the body of that table.
    pub fn solution(&self, name: &str, site: &str, dependencies: &str, main: &str) {
        let judge = format!(
            "site = '{site}'\ncases = '{name}'\ntime-limit-ms = 2000\nmemory-limit-mib = 48"
        );
        self.package(
            name,
            &format!("[package.metadata.judge]\n{judge}\n[dependencies]\n{dependencies}"),
        );
        self.write(format!("crates/{name}/src/main.rs"), main);
    }

    /// `case` is `problem/name`.
    pub fn case(&self, case: &str, input: &str, answer: &str) {
        self.write(format!("testcases/{case}.in"), input);
        self.write(format!("testcases/{case}.out"), answer);
    }

    pub fn command(&self, arguments: &str) -> std::process::Command {
        let mut xtask = std::process::Command::new(XTASK);
        xtask.args(arguments.split(' ')).current_dir(&self.0);
        xtask
            .env("CARGO_MANIFEST_DIR", self.0.path())
            .env("CARGO_TARGET_DIR", self.path("target"));
        xtask
            .env("CARGO_NET_OFFLINE", "true")
            .env_remove("CLICOLOR_FORCE");
        // Each sandbox builds the libraries anew, and no test needs them fast.
        xtask.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        xtask
    }

    /// The stdout of a run that must end with `status`.
    #[track_caller]
    pub fn xtask(&self, arguments: &str, status: i32) -> String {
        text(
            &Command::from_std(self.command(arguments))
                .assert()
                .code(status)
                .get_output()
                .stdout,
        )
    }

    /// The stderr of a run that must succeed and print something.
    #[track_caller]
    pub fn remarks(&self, arguments: &str) -> String {
        let run = Command::from_std(self.command(arguments))
            .assert()
            .success();
        assert!(!run.get_output().stdout.is_empty());
        text(&run.get_output().stderr)
    }

    /// The stderr of a run that must fail and print nothing else.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        text(
            &Command::from_std(self.command(arguments))
                .assert()
                .code(1)
                .stdout("")
                .get_output()
                .stderr,
        )
    }
}
