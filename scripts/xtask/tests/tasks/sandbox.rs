//! A throwaway workspace, in a folder with a space in its name.

use assert_cmd::Command;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

const XTASK: &str = env!("CARGO_BIN_EXE_xtask");
/// The tasks that judge a crate as Cargo builds it, and as it is pasted.
pub const BOTH_BUILDS: [&str; 2] = ["test", "test --pasted"];

pub struct Sandbox {
    root: TempDir,
    /// A build directory that outlives it, so that the next sandbox finds the libraries built.
    pub target: PathBuf,
    _lease: File,
}

/// The first build directory that no other test is using, and the lock that keeps it.
fn lease_target() -> (PathBuf, File) {
    let lease = |number| {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("build {number}"));
        fs::create_dir_all(&target).unwrap();
        let lease = File::create(target.join("lease")).unwrap();
        fs4::FileExt::try_lock(&lease)
            .ok()
            .map(|()| (target, lease))
    };
    let (target, lease) = (0..1000).find_map(lease).unwrap();
    // An earlier test's pastes must not pass for this one's.
    let _ = fs::remove_dir_all(target.join("xtask/pasted"));
    (target, lease)
}

fn repository() -> &'static Path {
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

/// The number of the line in `source` that ends with the comment `// mark`.
pub fn marked_line(source: &str, mark: &str) -> usize {
    let is_marked = |line: &str| line.ends_with(&format!("// {mark}"));
    1 + source.lines().position(is_marked).unwrap()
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

/// The judge's compiler, set to read stdin, with no crate at hand.
fn judges_rustc(edition: &str) -> Command {
    let mut rustc = Command::new(env::var("JUDGE_RUSTC").unwrap_or("rustc".into()));
    rustc.args(["-", "--edition", edition]);
    rustc
}

/// The judge's compiler takes `source`, and says nothing.
#[track_caller]
pub fn assert_no_warning(source: &str, crate_type: &str) {
    let folder = TempDir::new().unwrap();
    judges_rustc("2024")
        .args(["--emit=metadata", "--crate-type", crate_type])
        .arg("--out-dir")
        .arg(folder.path())
        .write_stdin(source)
        .assert()
        .success()
        .stderr("");
}

impl Sandbox {
    /// The repository without its solutions.
    pub fn new() -> Self {
        let (root, (target, _lease)) = (
            TempDir::with_prefix("my solutions").unwrap(),
            lease_target(),
        );
        let sandbox = Self {
            root,
            target,
            _lease,
        };
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            "crates/gridutil",
            "crates/judgeio",
            "scripts",
        ] {
            sandbox.copy(part);
        }
        sandbox
    }

    /// A name that is left in the lockfile would count as taken, and a user's crates are there too.
    pub fn without_taken_names() -> Self {
        let sandbox = Self::new();
        Command::new(env!("CARGO"))
            .args(["update", "--workspace", "--offline"])
            .current_dir(&sandbox.root)
            .assert()
            .success();
        sandbox
    }

    /// Copies a file or a folder of the repository. File times are kept, so that Cargo reuses builds.
    pub fn copy(&self, part: &str) {
        for entry in walkdir::WalkDir::new(repository().join(part)) {
            let entry = entry.unwrap();
            if entry.file_type().is_file() {
                let file = entry.path().strip_prefix(repository()).unwrap();
                self.write(file, fs::read(entry.path()).unwrap());
                self.set_time(file, entry.metadata().unwrap().modified().unwrap());
            }
        }
    }

    pub fn set_time(&self, file: impl AsRef<Path>, time: SystemTime) {
        let file = File::options().write(true).open(self.path(file));
        file.unwrap().set_modified(time).unwrap();
    }

    /// Adds a line to a solution's judge metadata.
    pub fn set(&self, name: &str, line: &str) {
        let (file, table) = (
            format!("crates/{name}/Cargo.toml"),
            "[package.metadata.judge]",
        );
        self.write(
            &file,
            self.read(&file).replace(table, &format!("{table}\n{line}")),
        );
    }

    pub fn path(&self, file: impl AsRef<Path>) -> PathBuf {
        self.root.path().join(file)
    }

    pub fn write(&self, file: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(&file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// The text that `test --pasted` last judged, which saves cutting it again.
    pub fn judged_paste(&self, name: &str) -> String {
        fs::read_to_string(self.target.join(format!("xtask/pasted/{name}.rs"))).unwrap()
    }

    /// The [`Self::judged_paste`] of a Luogu crate passes its cases as edition 2021 too.
    #[track_caller]
    pub fn assert_passes_as_2021(&self, name: &str) {
        let program = self.path(format!("as-2021{}", env::consts::EXE_SUFFIX));
        let mut rustc = judges_rustc("2021");
        rustc.args(["-Cdebug-assertions=off", "-o"]).arg(&program);
        rustc
            .write_stdin(self.judged_paste(name))
            .assert()
            .success();
        for file in self.path("testcases").join(name).read_dir().unwrap() {
            let input = file.unwrap().path();
            if input.extension().unwrap() == "in" {
                let mut run = Command::new(&program);
                // Only to end a deadlock.
                run.timeout(Duration::from_secs(60));
                let run = run.pipe_stdin(&input).unwrap().assert().success();
                let answer = fs::read(input.with_extension("out")).unwrap();
                let [printed, answer] = [&run.get_output().stdout, &answer].map(|it| text(it));
                assert_eq!(printed.trim_end(), answer.trim_end());
            }
        }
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
        xtask.args(arguments.split(' ')).current_dir(&self.root);
        xtask
            .env("CARGO_MANIFEST_DIR", self.root.path())
            .env("CARGO_TARGET_DIR", &self.target);
        xtask
            .env("CARGO_NET_OFFLINE", "true")
            .env_remove("CLICOLOR_FORCE");
        // No test needs a fast program, and these build sooner.
        xtask.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        // Going past rustup's proxy saves a little on each of a thousand calls.
        let toolchain = Path::new(env!("CARGO")).with_file_name("");
        let path = env::var_os("PATH").unwrap();
        let folders = [toolchain].into_iter().chain(env::split_paths(&path));
        xtask.env("PATH", env::join_paths(folders).unwrap());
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
        // Whether a build is slow enough to be announced is up to the machine.
        let stderr = text(&run.get_output().stderr);
        let lines = stderr.split_inclusive('\n');
        lines
            .filter(|line| !line.starts_with("building "))
            .collect()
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
