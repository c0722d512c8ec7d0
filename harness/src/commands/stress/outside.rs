//! The user's own generator and reference, for problems without a model.

use crate::error::{bail, About, Result, ShortPath};
use crate::files::clean_text;
use crate::golden::Example;
use crate::judge::{Build, Judge, Limits, Program, Runner, FREE_OUTPUT_LIMIT};
use crate::report;
use crate::terminal::{progress, warn};
use std::path::Path;
use std::time::Duration;

/// Generous, since a reference is often a brute force.
const HELPER_LIMITS: Limits = Limits { time: Duration::from_secs(10), memory_mib: 2048 };
/// A generator of tiny inputs may well give the same one for a few seeds.
const PROBED_SEEDS: u64 = 12;

pub struct Outside {
    generator: Helper,
    reference: Helper,
}

struct Helper {
    description: String,
    program: Program,
}

impl Outside {
    pub fn prepare(judge: &Judge, generator: &Path, reference: &Path, seed: u64) -> Result<Self> {
        progress("compiling");
        let outside = Outside {
            generator: Helper::build(judge, "generator", generator)?,
            reference: Helper::build(judge, "reference", reference)?,
        };
        if let Some(symptom) = outside.probe(&mut judge.runner()?, seed)? {
            let generator = &outside.generator.description;
            warn(format!("{generator} seems to ignore the seed in its first argument: {symptom}"));
        }
        Ok(outside)
    }

    pub fn example(&self, runner: &mut Runner, seed: u64) -> Result<Example> {
        let input = self.input(runner, seed)?;
        let answer = self.reference.output(runner, &self.reference.program, &input, seed)?;
        Ok(Example { input, answer })
    }

    fn input(&self, runner: &mut Runner, seed: u64) -> Result<String> {
        let program = self.generator.program.clone().with_argument(seed.to_string());
        self.generator.output(runner, &program, "", seed)
    }

    /// Returns the sign that the generator ignores its seed, if there is one.
    fn probe(&self, runner: &mut Runner, seed: u64) -> Result<Option<&'static str>> {
        let first = self.input(runner, seed)?;
        for offset in 1..PROBED_SEEDS {
            if self.input(runner, seed.wrapping_add(offset))? != first {
                let is_repeatable = self.input(runner, seed)? == first;
                let symptom = "one seed gave two inputs, so a failure cannot be reproduced";
                return Ok((!is_repeatable).then_some(symptom));
            }
        }
        Ok(Some("different seeds gave the same input"))
    }
}

impl Helper {
    fn build(judge: &Judge, role: &str, file: &Path) -> Result<Self> {
        let description = format!("the {role} {}", ShortPath(file));
        match judge.build(file)? {
            Build::Ready(program) => Ok(Helper { description, program }),
            Build::Failed { messages } => {
                bail!("{description} does not compile:\n{}", report::compiler_messages(&messages))
            }
        }
    }

    fn output(
        &self,
        runner: &mut Runner,
        program: &Program,
        input: &str,
        seed: u64,
    ) -> Result<String> {
        let run = runner.run(program, input, HELPER_LIMITS, FREE_OUTPUT_LIMIT)?;
        if run.ending.failure().is_some() {
            let cause = report::with_stderr(report::ending(&run, HELPER_LIMITS), &run);
            bail!("{} failed on seed {seed}: {cause}", self.description);
        }
        clean_text(run.stdout).about(format!("the output of {} on seed {seed}", self.description))
    }
}
