//! The user's own generator and reference, for problems without a model.

use super::Stop;
use crate::base::files::clean_text;
use crate::base::limits::Limits;
use crate::base::{About, Result, ShortPath};
use crate::judge::{Build, Example, Judge, Language, Program, Source, FREE_OUTPUT_LIMIT};
use crate::os::Run;
use std::path::Path;

/// Generous, since a reference is often a brute force.
pub const HELPER_LIMITS: Limits = Limits::new(10, 2048);
/// A generator of tiny inputs may well give the same one for a few seeds.
const PROBED_SEEDS: u64 = 12;

pub struct Helper {
    pub description: String,
    program: Program,
}

pub enum Trouble {
    DoesNotCompile { helper: String, messages: String },
    Failed { helper: String, seed: u64, run: Run },
}

pub enum SeedIgnored {
    SameInput,
    NotRepeatable,
}

impl Helper {
    pub fn build(judge: &Judge, role: &str, file: &Path) -> Result<Self, Stop> {
        let helper = format!("the {role} {}", ShortPath(file));
        let build = match Language::of(file) {
            Some(language) => judge.build(&Source::read(file, language)?)?,
            None => Build::Ready(Program::executable(file)?),
        };
        match build {
            Build::Ready(program) => Ok(Helper { description: helper, program }),
            Build::Failed { messages } => {
                Err(Stop::Helper(Trouble::DoesNotCompile { helper, messages }.into()))
            }
        }
    }

    pub fn answer(&self, judge: &Judge, input: String, seed: u64) -> Result<Example, Stop> {
        Ok(Example { answer: self.output(judge, &self.program, &input, seed)?, input })
    }

    pub fn generate(&self, judge: &Judge, seed: u64) -> Result<String, Stop> {
        self.output(judge, &self.program.clone().with_argument(seed.to_string()), "", seed)
    }

    pub fn probe(&self, judge: &Judge, seed: u64) -> Result<Option<SeedIgnored>, Stop> {
        let first = self.generate(judge, seed)?;
        for offset in 1..PROBED_SEEDS {
            if self.generate(judge, seed.wrapping_add(offset))? != first {
                return Ok(
                    (self.generate(judge, seed)? != first).then_some(SeedIgnored::NotRepeatable)
                );
            }
        }
        Ok(Some(SeedIgnored::SameInput))
    }

    fn output(
        &self,
        judge: &Judge,
        program: &Program,
        input: &str,
        seed: u64,
    ) -> Result<String, Stop> {
        let (run, helper) =
            (judge.run(program, input, HELPER_LIMITS, FREE_OUTPUT_LIMIT)?, &self.description);
        if run.ending.failure().is_some() {
            return Err(Stop::Helper(Trouble::Failed { helper: helper.clone(), seed, run }.into()));
        }
        Ok(clean_text(run.stdout).about(format!("the output of {helper} on seed {seed}"))?)
    }
}
