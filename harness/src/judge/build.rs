//! Builds a source file alone, with the judge's command, and caches the result.

use super::{Judge, Language, RUST};
use crate::base::files::read_bytes;
use crate::base::limits::MIB;
use crate::base::{bail, About, Result, ShortPath};
use crate::os::{self, Caps, Ending};
use std::ffi::OsString;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

const COMPILER_CAPS: Caps =
    Caps { time: Duration::from_secs(60), memory: 4096 * MIB, stack: 8 * MIB, output: 16 * MIB };

#[derive(Clone)]
pub struct Program {
    pub command: Vec<OsString>,
    /// `None` for a file that was executable already.
    pub language: Option<&'static Language>,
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
            *messages = messages.replace(language.source, &ShortPath(path).to_string());
        }
        Ok(build)
    }

    pub fn build_source(&self, language: &'static Language, source: &[u8]) -> Result<Build> {
        fs::create_dir_all(&self.cache).in_file(&self.cache)?;
        let mut known = self.compilers.lock().unwrap();
        let compiler = known.entry(language.name).or_insert_with(|| self.find_compiler(language));
        let compiler = compiler.clone()?;
        let mut command = compiler.command.clone();
        let is_supported = |word: &&str| !(cfg!(target_os = "macos") && *word == "-static");
        command.extend(language.build.split(' ').filter(is_supported).map(OsString::from));
        let product_name = if language.is_interpreted { language.source } else { "Main" };

        let mut key = DefaultHasher::new();
        (source, &command, &compiler.version).hash(&mut key);
        let folder = self.cache.join(format!("builds/{:016x}", key.finish()));
        let product = folder.join(product_name);
        if !product.is_file() {
            let mut runner = os::Runner::start(&self.cache)?;
            let work = runner.working_folder();
            fs::write(work.join(language.source), source).in_file(&work)?;
            let run = runner.run(command, "", COMPILER_CAPS)?;
            if run.ending != Ending::Exited(0) {
                return failed_build(run.ending, &run.stderr);
            }
            // The rename is atomic, so the cache never holds half a build.
            fs::create_dir_all(&folder).in_file(&folder)?;
            fs::rename(work.join(product_name), &product)
                .about("the compiler reported success but left no program")?;
        }

        let mut command = if language.is_interpreted { compiler.command } else { Vec::new() };
        command.push(product.into());
        let language = Some(language);
        Ok(Build::Ready(Program { command, language }))
    }

    fn find_compiler(&self, language: &'static Language) -> Result<Compiler> {
        let mut command = match (language.variable, &self.rustc) {
            (Some(variable), _) => from_environment(variable, language.compiler),
            (_, Some(rustc)) if language.name == RUST.name => vec![rustc.into()],
            _ if language.is_interpreted => vec![self.real_python()?],
            _ => vec![language.compiler.into()],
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
        self.ask(&["python3".into()], &question)
            .map(|path| String::from_utf8_lossy(&path).as_ref().into())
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
    fs::metadata(path).in_file(path)?;
    if !os::is_executable(path) {
        bail!("{}: neither a .rs, .c, .cc, .cpp or .py file nor an executable", ShortPath(path));
    }
    Ok(Program { command: vec![path::absolute(path).in_file(path)?.into()], language: None })
}
