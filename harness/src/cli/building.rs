//! Builds the program that a call judges.

use super::Call;
use crate::advice;
use crate::base::Result;
use crate::judge::{build_submission, Build, Inspection, Judgement, Program, Source, Submission};
use crate::os;
use crate::problem::Site;
use crate::report::{self, Stop};
use crate::search::Progress;
use crate::target::Target;

impl Call {
    pub fn submission(&self, target: &Target) -> Result<Submission, Stop> {
        let problem = &target.problem;
        let limits = target.limits();
        report::progress(Progress::Building(&problem.file));
        let mut program = match target.language() {
            Some(language) => self.build(target, Source::read(&problem.file, language)?)?,
            None => Program::executable(&problem.file)?,
        };
        if problem.is_variant {
            program = program.with_argument(format!("--{}", problem.name));
        }
        let mut submission = Submission::new(program, limits);
        submission.has_estimates = problem.site() == Site::Baekjoon;
        submission.minds_line_breaks = problem.site() == Site::Codetree;
        submission.is_time_exact = self.options.limits.time.is_some();
        submission.checks_all = self.options.checks_all;
        if submission.checks_all && submission.checked(&self.judge)?.is_none() {
            report::warn(
                "--checked needs a Rust source, or C or C++ with sanitizers; going on without",
            );
        }
        Ok(submission)
    }

    fn build(&self, target: &Target, source: Source) -> Result<Program, Stop> {
        let source = &source.into_submitted();
        match build_submission(&self.judge, source, target.limits())? {
            Build::Ready(program) => Ok(program),
            Build::Failed { messages } => {
                let advice = advice::on_a_build(&self.judge, source, target.limits(), &messages);
                Err(Stop::CompileError { target: target.clone().into(), messages, advice })
            }
        }
    }

    /// Adds the line that a checked build blames. The verdict stands, whatever happens here.
    pub fn diagnose(&self, submission: &Submission, input: &str, judgement: &Judgement, on: &str) {
        if matches!(judgement.inspection, Inspection::Fired(_)) || os::was_interrupted() {
            return;
        }
        report::status("running that input with checks on");
        let found = submission.diagnose(&self.judge, input, judgement.verdict);
        if let Ok(Some(failed_check)) = &found {
            report::say(format!("  {failed_check}{on}"));
        }
    }
}
