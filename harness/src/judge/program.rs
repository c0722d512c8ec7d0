//! A user's file, and the command that runs what was built from it.

use super::cache::{digest, BUILDS, PRODUCT};
use super::declared::declared_bytes;
use super::java::{adapted, Adaptation};
use super::language::{Start, Startup, BUILD_FOLDER, JAVA, LANGUAGES, PYTHON_SET_UP};
use super::toolchain::{clean_launch, has_narrow_long_double, toolchain_for};
use super::{Judge, Language};
use crate::base::files::read_bytes;
use crate::base::text::excerpt;
use crate::base::{bail, About, Result, ShortPath};
use crate::os::{self, Launch, Lease};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

const COMPILER_LINES: usize = 30;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: Arc<str>,
    /// There is one if the text is not the file's.
    pub adaptation: Option<Adaptation>,
    /// The file is not UTF-8, so the text lacks some of its characters.
    pub is_lossy: bool,
}

#[derive(Clone)]
pub struct Program {
    pub(super) launch: Launch,
    /// This is `None` for a file that was executable already.
    pub source: Option<Source>,
    /// The memory that the judge bills it for before it has run.
    pub declared_bytes: u64,
    pub narrow_type: Option<NarrowType>,
    build: Option<Arc<Lease>>,
}

/// A type that a C or C++ source uses, and that has fewer bits here than on the judge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NarrowType {
    Long,
    LongDouble,
}

impl NarrowType {
    pub fn explanation(self) -> &'static str {
        match self {
            NarrowType::Long => "`long` has 32 bits here and 64 on the judge",
            NarrowType::LongDouble => "`long double` has 64 bits here and 80 on the judge",
        }
    }

    fn in_source(judge: &Judge, source: &Source) -> Option<Self> {
        if !source.language.source.starts_with("Main.c") {
            return None;
        }
        let text = &source.text;
        if cfg!(windows) && has_type(text, &["long"]) {
            return Some(NarrowType::Long);
        }
        (has_type(text, &["long", "double"]) && has_narrow_long_double(judge, source.language))
            .then_some(NarrowType::LongDouble)
    }
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        // Opening a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            bail!("{}: not a regular file, so it is no program", ShortPath(path));
        }
        let bytes = read_bytes(path)?;
        let is_lossy = std::str::from_utf8(&bytes).is_err();
        let is_utf16 = [b"\xff\xfe", b"\xfe\xff"].iter().any(|mark| bytes.starts_with(*mark))
            || bytes.iter().take(2).any(|&byte| byte == 0);
        if is_utf16 || (language.needs_utf8 && is_lossy) {
            bail!("{}: not UTF-8 text; save it as UTF-8, and try again", ShortPath(path));
        }
        // A BOM is no part of the text that gets pasted, and javac would refuse it.
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into();
        Ok(Source { path: path.into(), language, text, adaptation: None, is_lossy })
    }

    /// The text that would be pasted into the judge.
    pub fn into_submitted(self) -> Self {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        match (self.language.name == JAVA.name).then(|| adapted(&self.text, &stem)).flatten() {
            Some((text, adaptation)) => {
                Source { text: text.into(), adaptation: Some(adaptation), ..self }
            }
            None => self,
        }
    }

    /// The start of what a compiler said.
    pub(super) fn messages(&self, messages: String) -> String {
        excerpt(&String::from_utf8_lossy(&self.with_users_name(messages.into())), COMPILER_LINES)
    }

    /// Puts the user's path where a message has the judge's name for the file.
    fn with_users_name(&self, message: Vec<u8>) -> Vec<u8> {
        replace(message, self.language.source, &ShortPath(&self.path).to_string())
    }
}

impl Program {
    pub fn executable(path: &Path) -> Result<Self> {
        let Some(found) = os::find_program(&path::absolute(path).in_file(path)?) else {
            path.metadata().in_file(path)?;
            let extensions = LANGUAGES.each_ref().map(|language| language.extensions).concat();
            let path = ShortPath(path);
            let extensions = extensions.join(", .");
            bail!("{path}: neither a source (.{extensions}) nor an executable");
        };
        let command = vec![found.into()];
        Ok(Program {
            launch: Launch { command, ..clean_launch() },
            source: None,
            declared_bytes: 0,
            narrow_type: None,
            build: None,
        })
    }

    pub(super) fn built(judge: &Judge, source: &Source, build: Lease) -> Result<Self> {
        let language = source.language;
        let folder = build.folder.join(PRODUCT);
        let tool = PathBuf::from(toolchain_for(judge, language)?.command.remove(0));
        let (program, arguments) = match language.start {
            Start::Native => {
                let missing = "the compiler reported success but left no program".into();
                (os::find_program(&folder.join("Main")).ok_or(missing), "")
            }
            Start::Interpreted(arguments) => (Ok(tool), arguments),
            Start::Hosted(host, arguments) => {
                let found =
                    [tool.with_file_name(host), host.into()].map(|name| os::find_program(&name));
                let missing = format!("cannot find {host}; install {}", language.install);
                (found.into_iter().flatten().next().ok_or(missing), arguments)
            }
        };
        let mut launch = clean_launch();
        launch.command.push(program.about(ShortPath(&source.path))?.into());
        launch
            .command
            .extend(arguments.split_whitespace().map(|word| argument(word, language, &folder)));
        let declared = language.pays_for_declarations.then(|| launch.command[0].as_ref());
        Ok(Program {
            declared_bytes: declared.map_or(0, declared_bytes),
            narrow_type: NarrowType::in_source(judge, source),
            launch,
            source: Some(source.clone()),
            build: Some(build.into()),
        })
    }

    /// The same program as a submission, which cannot use the user's packages.
    pub(super) fn alone(mut self) -> Self {
        let has_a_set_up =
            |language: &Language| language.support.iter().any(|&(name, _)| name == PYTHON_SET_UP);
        if let Some(build) =
            self.build.as_ref().filter(|_| self.language().is_some_and(has_a_set_up))
        {
            // From the folder of a run, since the way to the cache may hold a list's separator.
            let name = build.folder.file_name().unwrap_or_default();
            self.launch.set("PYTHONPATH", Path::new("../..").join(BUILDS).join(name).join(PRODUCT));
            self.launch.set("PYTHONNOUSERSITE", "1");
        }
        self
    }

    /// Where it was built.
    pub(super) fn folder(&self) -> Option<PathBuf> {
        self.build.as_ref().map(|build| build.folder.join(PRODUCT))
    }

    pub fn with_argument(mut self, argument: impl Into<OsString>) -> Self {
        self.launch.command.push(argument.into());
        self
    }

    pub fn language(&self) -> Option<&'static Language> {
        self.source.as_ref().map(|source| source.language)
    }

    /// Changes whenever what the program does may have.
    pub fn version(&self) -> u64 {
        let file = || fs::read(&self.launch.command[0]).ok();
        digest((&self.launch.command, self.build.is_none().then(file)))
    }

    pub fn startup(&self) -> Startup {
        self.language().map_or(Startup::Quick, |language| language.startup)
    }

    /// Makes panics and tracebacks name the user's file.
    pub(super) fn with_users_name(&self, stderr: Vec<u8>) -> Vec<u8> {
        let (Some(source), Some(folder), false) = (&self.source, self.folder(), stderr.is_empty())
        else {
            return stderr;
        };
        let copy = folder.join(source.language.source);
        // node.js resolves the links in the path, and Python does not.
        let paths = os::real_path(&copy).into_iter().chain([copy]);
        source.with_users_name(paths.fold(stderr, |stderr, path| {
            replace(stderr, &path.to_string_lossy(), source.language.source)
        }))
    }
}

/// A word of a language's command, where the files of its build get their whole paths.
fn argument(word: &str, language: &Language, build: &Path) -> OsString {
    if word == BUILD_FOLDER {
        build.into()
    } else if word == language.source || language.support.iter().any(|&(name, _)| name == word) {
        build.join(word).into()
    } else {
        word.into()
    }
}

/// Whether C code has a type of exactly these words, the first of which is `long`.
fn has_type(text: &str, wanted: &[&str]) -> bool {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or(line));
    let words: Vec<&str> = code
        .flat_map(|line| {
            line.split(|character: char| !character.is_alphanumeric() && character != '_')
        })
        .filter(|word| !word.is_empty())
        .collect();
    let mut runs =
        words.chunk_by(|&first, &next| first == "long" && ["long", "double"].contains(&next));
    runs.any(|run| run == wanted)
}

/// Leaves bytes that are not UTF-8 as they are.
fn replace(bytes: Vec<u8>, from: &str, to: &str) -> Vec<u8> {
    let mut replaced = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        replaced.extend(chunk.valid().replace(from, to).as_bytes());
        replaced.extend(chunk.invalid());
    }
    replaced
}

#[test]
fn a_plain_long_is_told_from_the_wider_types() {
    for text in ["long long a; unsigned long b;", "vector<long> v;"] {
        assert!(has_type(text, &["long"]) && !has_type(text, &["long", "double"]));
    }
    let wide = "long  long a; long double b; int longest; // too long";
    assert!(!has_type(wide, &["long"]) && has_type(wide, &["long", "double"]));
}
