//! Temporary folders, and running the harness in them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf, MAIN_SEPARATOR};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::time::UNIX_EPOCH;
use std::{env, fs, process};

pub const HARNESS: &str = env!("CARGO_BIN_EXE_harness");

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The golden inputs of a shipped problem.
pub fn golden_inputs(problem: &str) -> Vec<PathBuf> {
    let folder = match problem {
        "20058" => "boj-21610-firestorm/samples".into(),
        "glacier" => "boj-21610-firestorm/samples/glacier".into(),
        number => format!("boj-{number}/samples"),
    };
    let paths = fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "in")).collect()
}

/// The path of one of the test programs.
pub fn program(name: &str) -> String {
    format!("{}/tests/programs/{name}.rs", env!("CARGO_MANIFEST_DIR"))
}

/// A Rust source that doubles a number, after one more statement.
pub fn doubles(mistake: &str) -> String {
    let read = "std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap()";
    format!("fn main() {{ let n: i64 = {read}; {mistake} println!(\"{{}}\", 2 * n) }}")
}

/// Compiles one of the test programs, once for each version of its source.
fn built(name: &str) -> PathBuf {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let mut key = DefaultHasher::new();
    [name, "name"].map(|name| fs::read(program(name)).unwrap()).hash(&mut key);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let product = folder.join(format!("{name}-{:x}.exe", key.finish()));
    if !product.exists() {
        let draft = folder.join(format!("draft-{}.exe", process::id()));
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition", "2021", "-O", &program(name), "-o"]).arg(&draft).exits(0);
        fs::rename(draft, &product).unwrap();
    }
    product
}

/// The harness, called in this repository, where it must not meet the user's remembered failures.
pub fn harness(words: &[&str]) -> Command {
    let cache = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut command = isolated(HARNESS, words, root(), cache);
    command.env("CARGO_TARGET_DIR", cache);
    command
}

/// Keeps the harness out of the user's cache, and unaware that Cargo started the tests.
fn isolated(program: &str, words: &[&str], folder: &Path, cache: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(words).current_dir(folder);
    command.env("XDG_CACHE_HOME", cache).env_remove("CARGO_PKG_NAME");
    command.env_remove("CARGO_TARGET_DIR").env_remove("BOJ_KITS");
    command
}

/// A folder outside any workspace, with a space and Hangul in its path.
pub struct Sandbox(PathBuf);

impl Sandbox {
    /// Its builds lie in one folder with those of the others, since many tests build the same.
    pub fn new() -> Self {
        let sandbox = Sandbox::with_its_own_builds();
        #[cfg(unix)]
        {
            let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-builds");
            let cache = sandbox.cache().join("boj-harness");
            [&shared, &cache].map(fs::create_dir_all).into_iter().for_each(Result::unwrap);
            std::os::unix::fs::symlink(shared, cache.join("builds")).unwrap();
        }
        sandbox
    }

    /// For a test of the cache itself.
    pub fn with_its_own_builds() -> Self {
        static TAKEN: AtomicUsize = AtomicUsize::new(0);
        let serial = TAKEN.fetch_add(1, Ordering::Relaxed);
        // Process ids come round again, and a killed run leaves its folders behind.
        let clock = UNIX_EPOCH.elapsed().unwrap().subsec_nanos();
        let name = format!("harness 시험 {}-{serial}-{clock}", process::id());
        let sandbox = Sandbox(env::temp_dir().join(name));
        fs::create_dir(&sandbox.0).unwrap();
        sandbox
    }

    pub fn with_case(input: &str, answer: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write_case("cases/1", input, answer);
        sandbox
    }

    /// A workspace with the shipped solutions and no golden files.
    pub fn workspace() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("Cargo.toml", "[workspace]\nmembers = [\"boj-*\"]\nresolver = \"2\"\n");
        for folder in ["boj-14891", "boj-20056", "boj-21610-firestorm"] {
            for file in ["Cargo.toml", "src/main.rs"] {
                let path = format!("{folder}/{file}");
                sandbox.write(&path, fs::read(root().join(&path)).unwrap());
            }
        }
        sandbox
    }

    /// Each sandbox remembers only its own failures.
    pub fn cache(&self) -> PathBuf {
        let name = self.0.file_name().unwrap().to_str().unwrap().rsplit(' ').next().unwrap();
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cache-{name}"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Puts a test program at `BEHAVIOUR.exe`, a name that every system can run.
    pub fn install(&self, program: &str, behaviour: &str) -> PathBuf {
        let (product, path) = (built(program), self.path(&format!("{behaviour}.exe")));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        // Unix may find a fresh copy busy, and Windows cannot remove a link to a running program.
        if !path.exists() && (cfg!(windows) || fs::hard_link(&product, &path).is_err()) {
            fs::copy(&product, &path).unwrap();
        }
        path
    }

    #[cfg(unix)]
    pub fn write_script(&self, name: &str, body: &str) {
        use std::os::unix::fs::PermissionsExt;
        self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn write_case(&self, name: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("{name}.in"), input);
        self.write(&format!("{name}.out"), answer);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The words are separated by spaces.
    pub fn harness(&self, line: &str) -> Command {
        isolated(HARNESS, &line.split_whitespace().collect::<Vec<_>>(), &self.0, &self.cache())
    }

    /// Writes a source, and judges it on the folder `cases`.
    pub fn judge(&self, file: &str, source: &str, flags: &str) -> Command {
        self.write(file, source);
        self.harness(&format!("test --cases cases --source {file} {flags}"))
    }

    /// Runs a command line as a user would paste it.
    #[cfg(unix)]
    pub fn shell(&self, line: &str) -> Command {
        isolated("sh", &["-c", line], &self.0, &self.cache())
    }

    #[cfg(windows)]
    pub fn shell(&self, line: &str) -> Command {
        use std::os::windows::process::CommandExt;
        let mut command = isolated("cmd", &["/s", "/c"], &self.0, &self.cache());
        command.raw_arg(format!("\"{line}\""));
        command
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.cache());
        let _ = fs::remove_dir_all(&self.0);
    }
}

pub struct Reply {
    pub stdout: String,
    pub stderr: String,
}

pub trait Expect {
    fn given(&mut self, stdin: impl AsRef<[u8]>, status: i32) -> Reply;

    #[track_caller]
    fn exits(&mut self, status: i32) -> Reply {
        self.given("", status)
    }
}

impl Expect for Command {
    #[track_caller]
    fn given(&mut self, stdin: impl AsRef<[u8]>, status: i32) -> Reply {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().unwrap();
        // It may rightly exit without reading.
        let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
        let output = child.wait_with_output().unwrap();
        let reply = Reply {
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        };
        assert_eq!(output.status.code(), Some(status), "{self:?}\n{}", reply.text());
        reply.never_says(r"\\?\")
    }
}

impl Reply {
    pub fn text(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    /// Paths are written with slashes here, whatever the system.
    fn has(&self, part: &str) -> bool {
        self.text().contains(part) || self.text().replace(MAIN_SEPARATOR, "/").contains(part)
    }

    #[track_caller]
    pub fn says(self, part: &str) -> Self {
        assert!(self.has(part), "no {part:?} in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn never_says(self, part: &str) -> Self {
        assert!(!self.has(part), "{part:?} in:\n{}", self.text());
        self
    }

    /// The rest of the line after a label.
    #[track_caller]
    pub fn after(&self, label: &str) -> &str {
        let (_, rest) = self.stdout.split_once(label).expect(&self.stdout);
        rest.lines().next().unwrap()
    }
}

/// Leaves a test that Wine cannot show. Such a test has `not_under_wine` in its name.
macro_rules! skip_under_wine {
    () => {
        skip_under_wine!("it starts thousands of programs, each in 50 ms there")
    };
    ($reason:literal) => {
        if cfg!(windows) && std::env::var_os("WINECONFIGDIR").is_some() {
            return println!("skipped under Wine: {}", $reason);
        }
    };
}

/// Leaves a test on a machine without this compiler or interpreter, and says so.
macro_rules! skip_without {
    ($tool:literal) => {
        if std::process::Command::new($tool).arg("--version").output().is_err() {
            // The test runner would swallow the words of `eprintln!`.
            let test = std::thread::current().name().unwrap_or_default().to_owned();
            let note = format!("skipped for want of {}: {test}\n", $tool);
            return std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes()).unwrap();
        }
    };
}
