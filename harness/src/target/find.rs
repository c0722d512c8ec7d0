//! Works out a problem's target.

use super::kit_folders::KitFolders;
use super::{Roles, Target};
use crate::base::limits::{Choices, DEFAULT_LIMITS};
use crate::base::text::tidy;
use crate::base::Result;
use crate::judge::{Cache, Language, Program};
use crate::models::Model;
use crate::os;
use crate::problem::golden::{self, Case};
use crate::problem::{FlagParts, Kit, Problem, KIT_HERE, USERS_KITS};
use std::collections::HashMap;
use std::path::{self, Path, PathBuf};

const CASES_OF_MANY_RULES: [&str; 2] = ["mixed-rules", "largest-board"];

/// What a call's flags ask for.
pub struct TargetFlags {
    /// With the paths as they were typed.
    pub parts: FlagParts,
    pub cases: Option<PathBuf>,
    /// The folder of cases need not exist yet.
    pub may_create_cases: bool,
    pub tolerance: Option<f64>,
    pub language: Option<&'static Language>,
    pub limits: Choices,
    pub tries_bounds: bool,
    /// The problem's name is a number or a slug, and not just any word.
    pub is_a_known_name: bool,
}

pub fn find_target(cache: &Cache, mut problem: Problem, flags: TargetFlags) -> Result<Target> {
    let model = Model::named(&problem.name);
    let chosen_kit = &flags.parts.kit;
    if !problem.has_crate {
        problem = Problem::without_crate(model.map_or(&problem.name, |model| model.name));
        if flags.is_a_known_name {
            problem.users_kit = Some(Path::new(USERS_KITS).join(&*problem.name));
        } else if Path::new(KIT_HERE).is_dir() && chosen_kit.is_none() {
            problem.users_kit = Some(KIT_HERE.into());
        }
    }
    let (mut kit, shipped_kit, public_kit) = match chosen_kit {
        Some(folder) => (Kit::read(folder)?, None, None),
        None => {
            let folders = KitFolders::of(&problem);
            let (kit, shipped_kit) = folders.read(cache)?;
            (kit, shipped_kit, folders.public)
        }
    };
    for (kind, path) in &flags.parts.programs {
        // A program's `.exe` may be left out.
        if !path.exists() {
            Program::executable(path)?;
        }
        kit.replace(*kind, path.clone());
    }
    if !problem.has_crate {
        describe(&mut problem, &kit, model)?;
    }
    problem.samples = flags.cases.clone().or(problem.samples);
    problem.tolerance = flags.tolerance.or(problem.tolerance).or(kit.metadata.tolerance);
    let mut cases = find_cases(&problem, &kit, &flags)?;
    for case in &mut cases {
        let mut lower_kits = shipped_kit.iter().chain(&public_kit);
        case.is_of_a_lower_kit = lower_kits.any(|folder| case.path().parent() == Some(folder));
        let is_built_in = shipped_kit.is_some() && case.path().parent() == shipped_kit.as_deref();
        let name = case.name.to_string_lossy();
        case.is_of_one_rule =
            is_built_in && !CASES_OF_MANY_RULES.iter().any(|start| name.starts_with(start));
        case.is_beyond_the_judge =
            kit.metadata.beyond_the_judge.iter().any(|name| case.name == **name);
    }
    let (cases, repeated_cases) = without_repeats(cases);
    Ok(Target {
        roles: Roles::decide(&kit, model, problem.tolerance),
        cases,
        repeated_cases,
        flag_parts: with_whole_paths(&flags.parts),
        chosen_language: flags.language,
        chosen_limits: flags.limits,
        is_stand_in: false,
        is_one_of_many: false,
        tries_bounds: flags.tries_bounds,
        problem,
        kit,
        shipped_kit,
        public_kit,
    })
}

/// Without a crate there is no header, so the title and the limits come from the kit or the model.
fn describe(problem: &mut Problem, kit: &Kit, model: Option<&Model>) -> Result<()> {
    kit.metadata_fault.clone().map_or(Ok(()), Err)?;
    let title = kit.metadata.title.as_deref().or(model.map(|model| model.title));
    problem.title = title.unwrap_or_default().into();
    problem.limits = kit.metadata.limits_over(model.map_or(DEFAULT_LIMITS, |model| model.limits));
    problem.per_language = kit.metadata.per_language.clone();
    Ok(())
}

fn with_whole_paths(parts: &FlagParts) -> FlagParts {
    let whole = |path: &PathBuf| {
        os::real_path(path).or_else(|| os::find_program(&path::absolute(path).ok()?))
    };
    let programs = parts.programs.iter().filter_map(|(kind, path)| Some((*kind, whole(path)?)));
    FlagParts { kit: parts.kit.as_ref().and_then(whole), programs: programs.collect() }
}

fn find_cases(problem: &Problem, kit: &Kit, flags: &TargetFlags) -> Result<Vec<Case>> {
    let Some(folder) = &problem.samples else { return kit.cases() };
    if flags.cases.is_some() {
        return match flags.may_create_cases && !folder.exists() {
            true => Ok(Vec::new()),
            false => Ok([golden::find(folder)?, golden::find_text_pairs(folder)?].concat()),
        };
    }
    Ok([golden::find_if_any(folder)?, kit.cases()?].concat())
}

/// Parts the cases from their repeats in lower folders. A page's examples are often in the public
/// kit too, and `new` copies a kit's cases into the crate.
fn without_repeats(cases: Vec<Case>) -> (Vec<Case>, Vec<Case>) {
    let folder_of = |case: &Case| case.path().parent().map(PathBuf::from);
    if cases.first().map(folder_of) == cases.last().map(folder_of) {
        return (cases, Vec::new());
    }
    let mut first_folders = HashMap::new();
    cases.into_iter().partition(|case| {
        let Ok(example) = case.read() else { return true };
        let content = (tidy(&example.input), tidy(&example.answer));
        *first_folders.entry(content).or_insert(folder_of(case)) == folder_of(case)
    })
}
