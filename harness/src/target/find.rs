//! Works out a problem's target. No other file looks for its kits or its model.

use super::{Roles, Target};
use crate::base::limits::{Choices, DEFAULT_LIMITS};
use crate::base::text::tidy;
use crate::base::Result;
use crate::judge::{public_kits, Cache, Language, Program};
use crate::models::Model;
use crate::os;
use crate::problem::golden::{self, Case};
use crate::problem::{
    number_of_folder, shipped, FlagParts, Kit, Name, Problem, KIT_HERE, USERS_KITS,
};
use std::collections::{HashMap, HashSet};
use std::path::{self, Path, PathBuf};

/// What a call's flags ask for.
pub struct Request {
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

pub fn find_target(cache: &Cache, mut problem: Problem, request: Request) -> Result<Target> {
    let model = Model::named(&problem.name);
    let chosen_kit = &request.parts.kit;
    if !problem.has_crate {
        problem = Problem::without_crate(model.map_or(&problem.name, |model| model.name));
        problem.users_kit = match request.is_a_known_name {
            true => Some(Path::new(USERS_KITS).join(&*problem.name)),
            false => {
                Some(PathBuf::from(KIT_HERE)).filter(|kit| kit.is_dir() && chosen_kit.is_none())
            }
        };
    }
    let mut shipped_kit = None;
    let mut public_kit = None;
    // A model is better than either.
    if chosen_kit.is_none() && model.is_none() {
        shipped_kit = shipped::unpack(cache, &problem.name)?;
        public_kit = find_public_kit(&problem.name);
    }
    let folders = match chosen_kit {
        Some(folder) => vec![folder.clone()],
        None => kit_folders(&problem, shipped_kit.iter().chain(&public_kit)),
    };
    let kit = read_kit(folders, &request.parts)?;
    if !problem.has_crate {
        describe(&mut problem, &kit, model)?;
    }
    problem.samples = request.cases.clone().or(problem.samples);
    problem.tolerance = request.tolerance.or(problem.tolerance).or(kit.metadata.tolerance);
    let mut cases = find_cases(&problem, &kit, &request)?;
    for case in &mut cases {
        let mut lower_kits = shipped_kit.iter().chain(&public_kit);
        case.is_of_a_lower_kit = lower_kits.any(|folder| case.path().parent() == Some(folder));
    }
    let (cases, repeated_cases) = without_repeats(cases);
    Ok(Target {
        roles: Roles::decide(&kit, model, problem.tolerance),
        cases,
        repeated_cases,
        flag_parts: with_whole_paths(&request.parts),
        chosen_language: request.language,
        chosen_limits: request.limits,
        is_stand_in: false,
        tries_bounds: request.tries_bounds,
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

fn read_kit(folders: Vec<PathBuf>, parts: &FlagParts) -> Result<Kit> {
    let mut kit = Kit::default();
    for folder in folders {
        kit = kit.over(Kit::read(&folder)?);
    }
    for (kind, path) in &parts.programs {
        // A program's `.exe` may be left out.
        if !path.exists() {
            Program::executable(path)?;
        }
        kit.replace(*kind, path.clone());
    }
    Ok(kit)
}

fn with_whole_paths(parts: &FlagParts) -> FlagParts {
    let whole = |path: &PathBuf| {
        os::real_path(path).or_else(|| os::find_program(&path::absolute(path).ok()?))
    };
    let programs = parts.programs.iter().filter_map(|(kind, path)| Some((*kind, whole(path)?)));
    FlagParts { kit: parts.kit.as_ref().and_then(whole), programs: programs.collect() }
}

fn find_cases(problem: &Problem, kit: &Kit, request: &Request) -> Result<Vec<Case>> {
    let Some(folder) = &problem.samples else { return kit.cases() };
    if request.cases.is_some() {
        return match request.may_create_cases && !folder.exists() {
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

pub(super) fn find_public_kit(name: &Name) -> Option<PathBuf> {
    name.number()?;
    let name = &**name;
    let kits = public_kits()?;
    let places = [kits.join(name), kits.join("testcase/boj").join(name)];
    places.into_iter().find(|place| place.is_dir())
}

/// The user's own kits, and then those that lie under them.
fn kit_folders<'a>(problem: &Problem, below: impl Iterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
    let mut folders = Vec::from_iter(problem.users_kit.clone());
    let number = problem.name.number();
    let number_here = std::env::current_dir().ok().and_then(|here| {
        number_of_folder(here.ancestors().find(|folder| !folder.ends_with("src"))?)
    });
    if !problem.has_crate && number.is_some() && number == number_here {
        folders.push(KIT_HERE.into());
    }
    folders.extend(below.cloned());
    let mut seen = HashSet::new();
    folders.retain(|folder| folder.is_dir() && seen.insert(os::real_path(folder)));
    folders
}
