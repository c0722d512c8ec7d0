//! Compiles a program, runs it under limits and compares its output. It knows no problem.

mod build;
mod cache;
mod calls;
mod checked;
mod compare;
mod declared;
mod globals;
mod headers;
mod java;
mod kit_program;
mod language;
mod modules;
mod narrow_type;
mod outputs;
mod precompile;
mod program;
mod public_kits;
mod rules;
mod source;
mod submission;
mod tokens;
mod toolchain;
mod verdict;
mod warm;

pub use build::Build;
pub use cache::{digest, Cache, CacheFolder};
pub use calls::SlowCalls;
pub use checked::{CheckFailure, Checked, Inspection};
pub use compare::{compare, Difference, Mismatch};
pub use kit_program::{build_kit_program, build_with_testlib, KitProgram, Objection, PartKind};
pub use language::{Language, Startup, C, CPP17, JAVA, LANGUAGES, NODE, PYPY, PYTHON, RUST};
pub use narrow_type::NarrowType;
pub use outputs::KeptOutputs;
pub use precompile::precompile_headers;
pub use program::Program;
pub use public_kits::{public_kits, CLONE_COMMAND, CLONE_NAME};
pub use source::Source;
pub use submission::{build_submission, Comparator, RunMode, Submission, OVERTIME};
pub use toolchain::{toolchain_for, uses_libcxx};
pub use verdict::{assess, judge_within, run_and_judge, Assessment, Caveat, Judgement, Verdict};
pub use warm::WarmRuns;

use crate::base::limits::{Limits, MIB};
use crate::base::{About, Result};
use crate::os::{Caps, Run, Runner};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, RwLock};

/// For a run that has no answer to size the limit by.
pub const FREE_OUTPUT_LIMIT: u64 = 128 * MIB;

#[derive(Clone)]
pub struct Example {
    pub input: String,
    pub answer: String,
}

/// An input to judge a program on. Without an answer, only the way that the run ends counts.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub input: &'a str,
    pub answer: Option<&'a str>,
    pub comparator: &'a Comparator,
    pub mode: RunMode,
}

#[derive(Default)]
pub struct Judge {
    pub cache: Arc<Cache>,
    pub jobs: usize,
    rustc: Option<PathBuf>,
    /// By tool. Asking for a version takes longer than a dozen cases.
    toolchains: Mutex<HashMap<&'static str, Result<toolchain::Toolchain>>>,
    /// Every run shares this, except one that must be timed alone.
    machine: RwLock<()>,
    idle_runners: Mutex<Vec<Runner>>,
    /// By their keys. The judge's build and the checked one each need their own.
    wanted_headers: Mutex<HashMap<u64, build::Recipe>>,
    has_built_a_kit: AtomicBool,
}

impl Judge {
    pub fn new(cache: Cache, rustc: Option<PathBuf>, jobs: usize) -> Self {
        Judge { cache: cache.into(), rustc, jobs, ..Judge::default() }
    }

    pub fn run(&self, program: &Program, input: &str, limits: Limits, output: u64) -> Result<Run> {
        let _turn = self.machine.read();
        self.run_with(program, &[], input, caps(limits, output))
    }

    /// Keeps the start of both streams, and stops the program once they have so many bytes.
    pub fn run_for_prints(
        &self,
        program: &Program,
        input: &str,
        limits: Limits,
        bytes: u64,
    ) -> Result<Run> {
        let _turn = self.machine.read();
        self.run_with(program, &[], input, Caps { is_stderr_output: true, ..caps(limits, bytes) })
    }

    /// Writes the named files first, and gives the program their paths as arguments.
    fn run_with(
        &self,
        program: &Program,
        files: &[(&str, &[u8])],
        input: &str,
        caps: Caps,
    ) -> Result<Run> {
        let run = self.with_runner(|runner, folder| {
            let mut launch = program.launch.clone();
            launch.set_temporary_folder(folder);
            for (name, content) in files {
                std::fs::write(folder.join(name), content).in_file(folder)?;
                launch.command.push(folder.join(name).into());
            }
            let run = runner.run(launch, folder, input, caps)?;
            Ok(Run { input_calls: calls::input_calls_in(folder), ..run })
        })?;
        Ok(Run { stderr: program.with_users_name(run.stderr), ..run })
    }

    /// Lends an idle runner, with an empty folder to work in.
    fn with_runner<T>(&self, work: impl FnOnce(&mut Runner, &Path) -> Result<T>) -> Result<T> {
        let idle = self.idle_runners.lock().unwrap().pop();
        let mut runner = match idle {
            Some(runner) => runner,
            None => Runner::start(&self.cache.folder()?)?,
        };
        let folder = runner.empty_folder()?;
        let result = work(&mut runner, &folder)?;
        self.idle_runners.lock().unwrap().push(runner);
        Ok(result)
    }
}

fn caps(limits: Limits, output: u64) -> Caps {
    let memory = limits.memory_mib * MIB;
    Caps { time: limits.time, memory, stack: memory, output, is_stderr_output: false }
}
