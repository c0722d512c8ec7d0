//! The command that runs what was built from a source, or a file that is executable already.

use super::cache::{digest, BUILDS, PRODUCT};
use super::declared::declared_bytes;
use super::language::{Start, Startup, BUILD_FOLDER, LANGUAGES, PYTHON_SET_UP};
use super::narrow_type::NarrowType;
use super::source::{replace, Source};
use super::toolchain::{clean_launch, toolchain_for};
use super::{Judge, Language};
use crate::base::{bail, About, Result, ShortPath};
use crate::os::{self, Launch, Lease};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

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
        let support = self.language().map(|language| language.support).unwrap_or_default();
        let has_a_set_up = support.iter().any(|&(name, _)| name == PYTHON_SET_UP);
        if let (Some(build), true) = (&self.build, has_a_set_up) {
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
