//! Builds a source file alone, with the judge's command, and caches the result.

use super::wire::{Caps, Ending};
use super::{Judge, MIB};
use crate::error::{bail, About, Result, ShortPath};
use crate::files::read_bytes;
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::PermissionsExt;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(60), memory: 4096 * MIB, stack: 8 * MIB, output: 16 * MIB };

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
}

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    /// `None` for a file that was executable already.
    pub language: Option<Language>,
}

pub enum Build {
    Ready(Program),
    Failed { messages: String },
}

impl Program {
    pub fn with_argument(mut self, argument: impl Into<OsString>) -> Self {
        self.command.push(argument.into());
        self
    }
}

impl Language {
    fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "rs" => Some(Language::Rust),
            "c" => Some(Language::C),
            "cc" | "cpp" | "cxx" => Some(Language::Cpp),
            "py" => Some(Language::Python),
            _ => None,
        }
    }

    fn source_name(self) -> &'static str {
        match self {
            Language::Rust => "Main.rs",
            Language::C => "Main.c",
            Language::Cpp => "Main.cc",
            Language::Python => "Main.py",
        }
    }

    fn product_name(self) -> &'static str {
        match self {
            Language::Python => self.source_name(),
            _ => "Main",
        }
    }

    fn judges_arguments(self) -> impl Iterator<Item = OsString> {
        let line = match self {
            Language::Rust => "--edition 2021 -O -o Main Main.rs",
            Language::C => "Main.c -o Main -O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ",
            Language::Cpp => {
                "Main.cc -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ"
            }
            Language::Python => "-m py_compile Main.py",
        };
        let is_supported = |word: &&str| !(cfg!(target_os = "macos") && *word == "-static");
        line.split(' ').filter(is_supported).map(OsString::from)
    }
}

#[derive(Clone)]
pub(super) struct Compiler {
    command: Vec<OsString>,
    version: Vec<u8>,
}

impl Judge {
    pub fn build(&self, path: &Path) -> Result<Build> {
        let Some(language) = Language::of(path) else {
            return executable(path).map(Build::Ready);
        };
        let mut build = self.build_source(language, &read_bytes(path)?)?;
        if let Build::Failed { messages } = &mut build {
            *messages = messages.replace(language.source_name(), &ShortPath(path).to_string());
        }
        Ok(build)
    }

    pub fn build_source(&self, language: Language, source: &[u8]) -> Result<Build> {
        fs::create_dir_all(&self.cache).in_file(&self.cache)?;
        let known = &self.compilers[language as usize];
        let compiler = known.get_or_init(|| self.find_compiler(language)).clone()?;
        let mut command = compiler.command.clone();
        command.extend(language.judges_arguments());

        let mut key = DefaultHasher::new();
        (source, &command, &compiler.version).hash(&mut key);
        let folder = self.cache.join(format!("builds/{:016x}", key.finish()));
        let product = folder.join(language.product_name());
        if !product.is_file() {
            let mut runner = self.runner()?;
            let work = runner.working_folder();
            fs::write(work.join(language.source_name()), source).in_file(&work)?;
            let run = runner.run_command(command, "", COMPILER_CAPS)?;
            if run.ending != Ending::Exited(0) {
                return failed_build(run.ending, &run.stderr);
            }
            // The rename is atomic, so the cache never holds half a build.
            fs::create_dir_all(&folder).in_file(&folder)?;
            fs::rename(work.join(language.product_name()), &product)
                .about("the compiler reported success but left no program")?;
        }

        let mut command = match language {
            Language::Python => compiler.command,
            _ => Vec::new(),
        };
        command.push(product.into());
        let language = Some(language);
        Ok(Build::Ready(Program { command, language }))
    }

    fn find_compiler(&self, language: Language) -> Result<Compiler> {
        let mut command = match language {
            Language::Rust => vec![self.rustc.clone().unwrap_or("rustc".into()).into()],
            Language::C => from_environment("CC", "gcc"),
            Language::Cpp => from_environment("CXX", "g++"),
            Language::Python => vec![self.real_python()?],
        };
        // Compilers run in another folder.
        if command[0].as_encoded_bytes().contains(&b'/') {
            command[0] = path::absolute(&command[0]).about("no current folder")?.into();
        }
        let version = self.ask(&command, &["--version"])?;
        Ok(Compiler { command, version })
    }

    /// `python3` may be a version manager's script, whose start would count in every run.
    fn real_python(&self) -> Result<OsString> {
        let question = ["-c", "import sys; print(sys.executable, end='')"];
        self.ask(&["python3".into()], &question).map(OsString::from_vec)
    }

    fn ask(&self, command: &[OsString], question: &[&str]) -> Result<Vec<u8>> {
        let name = Path::new(&command[0]).display();
        let reply = Command::new(&command[0])
            .args(&command[1..])
            .args(question)
            .current_dir(&self.cache)
            .output()
            .about(format!("cannot run the compiler {name}"))?;
        if !reply.status.success() {
            let cause = String::from_utf8_lossy(&reply.stderr);
            bail!("the compiler {name} does not work ({}): {}", reply.status, cause.trim());
        }
        Ok(reply.stdout)
    }
}

/// As in make, the variable may hold a command with arguments.
fn from_environment(variable: &str, default: &str) -> Vec<OsString> {
    match std::env::var(variable) {
        Ok(path) if Path::new(&path).is_file() => vec![path.into()],
        Ok(line) if !line.trim().is_empty() => line.split_whitespace().map(Into::into).collect(),
        _ => vec![default.into()],
    }
}

fn failed_build(ending: Ending, stderr: &[u8]) -> Result<Build> {
    let mut messages = String::from_utf8_lossy(stderr).into_owned();
    if messages.starts_with("error: linker `") {
        bail!("rustc cannot run its linker: {}", messages.trim());
    }
    if let Ending::Exceeded(_) = ending {
        messages.insert_str(0, "the compiler was stopped at its time or memory limit\n");
    }
    Ok(Build::Failed { messages })
}

fn executable(path: &Path) -> Result<Program> {
    let metadata = fs::metadata(path).in_file(path)?;
    if !metadata.is_file() || metadata.permissions().mode() & 0o111 == 0 {
        bail!("{}: neither a .rs, .c, .cc, .cpp or .py file nor an executable", ShortPath(path));
    }
    Ok(Program { command: vec![path::absolute(path).in_file(path)?.into()], language: None })
}
