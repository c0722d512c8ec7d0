//! One call of the harness.

use super::options::Options;
use super::{Arguments, Command, Selection};
use crate::base::files::read_stdin;
use crate::base::Result;
use crate::judge::{Cache, Judge};
use crate::os;
use crate::problem::{Catalogue, Workspace};
use crate::report::{self, Outcome, Stop, Stops};
use crate::search::{Context, Input, Origin};
use crate::target::{catalogue, Target};
use std::path::Path;

const MAX_DEFAULT_JOBS: usize = 8;
const MAX_JOBS: usize = 256;

pub struct Call {
    pub command: &'static Command,
    pub arguments: Arguments,
    pub options: Options,
    pub judge: Judge,
    pub workspace: Option<Workspace>,
    pub catalogue: Catalogue,
    /// The programs to judge, where the call has several or a folder of them.
    pub programs: Option<Selection>,
}

impl Call {
    pub fn new(command: &'static Command, arguments: Arguments) -> Result<Self> {
        let options = Options::read(&arguments);
        let workspace = Workspace::find()?;
        let users_cache = os::users_cache().join("boj-harness");
        let target = |workspace: &Workspace| {
            os::path_variable("CARGO_TARGET_DIR").unwrap_or(workspace.root.join("target"))
        };
        let preferred = workspace
            .as_ref()
            .map_or(users_cache.clone(), |workspace| target(workspace).join("harness"));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = options.jobs.unwrap_or(cores.min(MAX_DEFAULT_JOBS)).min(MAX_JOBS);
        let judge = Judge::new(Cache::new(preferred, users_cache), options.rustc.clone(), jobs);
        Ok(Call {
            command,
            arguments,
            options,
            judge,
            workspace,
            catalogue: catalogue(),
            programs: None,
        })
    }

    pub fn context<'a>(&'a self, target: &'a Target) -> Context<'a> {
        Context { judge: &self.judge, target, progress: report::progress }
    }
}

/// One problem's fault does not stop the others.
pub fn for_each<T>(
    problems: Vec<Result<T>>,
    mut work: impl FnMut(&T) -> Result<Outcome, Stop>,
) -> Result<Outcome, Stop> {
    let (mut worst, mut stops) = (Outcome::Success, Stops::default());
    for problem in problems {
        if os::was_interrupted() {
            break;
        }
        let result = problem.map_err(Stop::from).and_then(|problem| work(&problem));
        worst = worst.max(result.unwrap_or_else(|stop| stops.report(stop)));
    }
    Ok(worst)
}

/// Reads stdin if there is no file, or the file is `-`.
pub fn read_given(file: Option<impl AsRef<Path>>) -> Result<Input> {
    if let Some(path) = file.as_ref().map(AsRef::as_ref).filter(|path| path.as_os_str() != "-") {
        return Input::read(path, Origin::Given);
    }
    report::routine::prompt();
    Ok(Input::vouched(read_stdin()?, "stdin", Origin::Given))
}
