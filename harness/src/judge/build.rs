//! Builds a source file alone, with the judge's command, and caches the result.

use super::cache::{delete_if_free, digest, discard, is_intact, seal, PRODUCT};
use super::language::Start;
use super::toolchain::{clean_launch, toolchain_for, Toolchain};
use super::{Judge, Language, Program};
use crate::base::limits::{Limits, MIB};
use crate::base::{bail, About, Result};
use crate::os::{self, Caps, Ending, Launch, Lease};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{env, fs};

const COMPILER_CAPS: Caps = Caps {
    time: Duration::from_secs(60),
    memory: 4096 * MIB,
    stack: 8 * MIB,
    output: 16 * MIB,
    is_stderr_output: false,
};

pub enum Build<T = Program> {
    Ready(T),
    Failed { messages: String },
}

#[derive(Clone)]
pub(super) struct Recipe {
    pub language: &'static Language,
    /// The compiler and its arguments.
    pub launch: Launch,
    /// Arguments that save time and change nothing else.
    pub shortcuts: Vec<OsString>,
    /// Files that go beside the source.
    pub support: Vec<SupportFile>,
    /// Whatever else the product depends on.
    pub fingerprint: Vec<u8>,
    /// A submission may use no other file, but a kit's program may.
    pub is_alone: bool,
}

#[derive(Clone, Hash)]
pub(super) struct SupportFile {
    pub name: PathBuf,
    pub text: Vec<u8>,
}

impl SupportFile {
    pub fn new(name: impl Into<PathBuf>, text: impl Into<Vec<u8>>) -> Self {
        SupportFile { name: name.into(), text: text.into() }
    }
}

impl Recipe {
    pub fn key(&self, text: &[u8]) -> u64 {
        digest((text, &self.launch.command, &self.support, &self.fingerprint, self.is_alone))
    }
}

pub(super) fn recipe_for(
    judge: &Judge,
    language: &'static Language,
    limits: Limits,
) -> Result<Recipe> {
    Ok(recipe_with(toolchain_for(judge, language)?, language, limits))
}

pub(super) fn recipe_with(
    toolchain: Toolchain,
    language: &'static Language,
    limits: Limits,
) -> Recipe {
    let words = language.build.iter().flat_map(|part| part.split(' '));
    let words = words.filter(|word| !(cfg!(target_os = "macos") && *word == "-static"));
    let suffix = |word| if word == "Main" { env::consts::EXE_SUFFIX } else { "" };
    let mut launch = Launch { command: toolchain.command, ..clean_launch() };
    launch.command.extend(words.map(|word| OsString::from(word.to_owned() + suffix(word))));
    if language.start == Start::Native {
        let stack = os::stack_option(&toolchain.version, limits.memory_mib * MIB);
        launch.command.extend(stack.map(Into::into));
    }
    let support = language.support.iter().map(|&(name, text)| SupportFile::new(name, text));
    let support = support.collect();
    let fingerprint = toolchain.version.into();
    Recipe { language, launch, support, shortcuts: Vec::new(), fingerprint, is_alone: true }
}

pub(super) fn build_cached(judge: &Judge, recipe: &Recipe, text: &[u8]) -> Result<Build<Lease>> {
    let entry = judge.cache.entry(recipe.key(text))?;
    let folder = entry.folder.clone();
    let product = entry.folder.join(PRODUCT);
    let is_there = product.exists();
    if !is_intact(&product) {
        if is_there {
            discard(&product);
        }
        judge.has_built_a_kit.fetch_or(!recipe.is_alone, Relaxed);
        if let Some(messages) = compile(judge, recipe, text, Some(&product))? {
            drop(entry);
            delete_if_free(&folder);
            return Ok(Build::Failed { messages });
        }
        judge.cache.prune();
    }
    Ok(Build::Ready(entry))
}

/// Returns the compiler's messages if it fails.
pub(super) fn compile(
    judge: &Judge,
    recipe: &Recipe,
    text: &[u8],
    product: Option<&Path>,
) -> Result<Option<String>> {
    let language = recipe.language;
    judge.with_runner(|runner, folder| {
        let source = SupportFile::new(language.source, text);
        for SupportFile { name, text } in recipe.support.iter().chain([&source]) {
            let path = folder.join(name);
            let parent = fs::create_dir_all(path.parent().unwrap_or(folder));
            parent.and_then(|()| fs::write(&path, text)).in_file(&path)?;
        }
        if !language.build.is_empty() {
            let mut launch = recipe.launch.clone();
            launch.command.extend(recipe.shortcuts.clone());
            launch.set_temporary_folder(&os::compilers_temporary_folder(folder));
            let run = runner.run(launch, folder, "", COMPILER_CAPS)?;
            if run.ending != Ending::Exited(0) {
                return failure(run.ending, &run.stderr).map(Some);
            }
        }
        if let Some(name) = outside_use(language, text, folder).filter(|_| recipe.is_alone) {
            let cause = format!("uses {name}, but the judge has nothing except this one file");
            return Ok(Some(format!("{}: error: {cause}", language.source)));
        }
        // The rename is atomic, so the cache never holds half a build. Another harness may
        // have been quicker.
        if let Some(product) = product {
            seal(folder).in_file(folder)?;
            let keep = || {
                fs::rename(folder, product)
                    .or_else(|cause| product.is_dir().then_some(()).ok_or(cause))
            };
            os::patiently(keep).in_file(product)?;
        }
        Ok(None)
    })
}

fn failure(ending: Ending, stderr: &[u8]) -> Result<String> {
    let messages = String::from_utf8_lossy(stderr);
    let faults = ["No space left on device", "Disk quota exceeded", "File size limit exceeded"];
    if let Some(fault) = faults.iter().find(|fault| messages.contains(*fault)) {
        bail!("the compiler could not write its files: {fault}");
    }
    if let Ending::Exceeded(_) = ending {
        let cause = "the compiler was stopped at its time or memory limit";
        return Ok(format!("error: {cause}\n{messages}"));
    }
    let starved =
        ["Cannot allocate memory", "out of memory allocating", "Killed signal terminated"];
    if let Some(sign) = starved.iter().find(|sign| messages.contains(*sign)) {
        bail!("the compiler says \"{sign}\"; free some memory, or give --jobs 1");
    }
    // Warnings may come first. A linker's complaint comes before the error that sums it up.
    let signs = [
        ": error",
        "fatal error",
        "undefined reference",
        "Undefined symbols",
        "ld: ",
        "ld.exe: ",
        "relocation truncated",
    ];
    let is_error =
        |line: &&str| line.starts_with("error") || signs.iter().any(|sign| line.contains(sign));
    let is_about_our_flags = |line: &&str| line.contains("-Wno-") && line.contains(" option ");
    let lines: Vec<&str> =
        messages.trim_end().lines().filter(|line| !is_about_our_flags(line)).collect();
    Ok(lines[lines.iter().position(is_error).unwrap_or(0)..].join("\n"))
}

/// A file or a variable that the compiler read for the source, by its own account in `uses`.
fn outside_use(language: &Language, text: &[u8], folder: &Path) -> Option<String> {
    let uses = fs::read(folder.join("uses")).ok()?;
    let text = String::from_utf8_lossy(text);
    String::from_utf8_lossy(&uses).lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => Some(format!("the variable {}", variable.split_once('=')?.0)),
        None => {
            let path = line.strip_suffix(':')?.replace("\\ ", " ");
            // A compiler lists files of its own too, such as Apple's SDKSettings.json.
            let is_named_by_the_source = text.contains(path.rsplit(['/', '\\']).next()?);
            let is_the_source = path.trim_start_matches("./") == language.source;
            (is_named_by_the_source && !is_the_source).then_some(path)
        }
    })
}
