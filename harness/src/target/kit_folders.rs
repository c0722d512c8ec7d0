//! Finds the kits of a problem. No other file looks for them, so that a title is the same in every
//! command.

use crate::base::Result;
use crate::judge::{public_kits, Cache};
use crate::models::Model;
use crate::os;
use crate::problem::metadata::Metadata;
use crate::problem::{number_of_folder, shipped, Catalogue, Kit, Name, Problem};
use crate::problem::{KIT_HERE, USERS_KITS};
use std::path::{Path, PathBuf};

/// The user's kits lie over the shipped one, and that over the public one.
pub(super) struct KitFolders {
    name: Name,
    users: Vec<PathBuf>,
    pub public: Option<PathBuf>,
}

/// The names of Samsung's problems, and of those that the user has a kit for.
pub fn catalogue() -> Catalogue {
    let mut users_kits = Vec::new();
    for entry in Path::new(USERS_KITS).read_dir().into_iter().flatten().flatten() {
        if entry.path().is_dir() {
            users_kits.push(Name::new(entry.file_name().to_string_lossy()));
        }
    }
    Catalogue::new(users_kits, title_of)
}

/// The problem's title, or an empty one. A model's title ends in an English name that nobody types.
fn title_of(name: &Name) -> String {
    let of_a_model = Model::named(name).and_then(|model| model.title.split(" (").next());
    KitFolders::named(name).metadata().title.unwrap_or(of_a_model.unwrap_or_default().into())
}

/// Whether a kit says that the problem has no input, or has a case with none.
pub fn has_no_input(name: &Name) -> bool {
    let folders = KitFolders::named(name);
    let mut cases = Vec::new();
    for folder in &folders.users {
        cases.extend(Kit::read(folder).and_then(|kit| kit.cases()).unwrap_or_default());
    }
    folders.metadata().is_output_only()
        || cases.iter().any(|case| case.read().is_ok_and(|case| case.input.trim().is_empty()))
}

impl KitFolders {
    fn named(name: &Name) -> Self {
        let users_kit = Some(Path::new(USERS_KITS).join(&**name));
        KitFolders::of(&Problem { users_kit, ..Problem::without_crate(name) })
    }

    pub fn of(problem: &Problem) -> Self {
        let mut users = Vec::from_iter(problem.users_kit.clone());
        if !problem.has_crate && Path::new(KIT_HERE).is_dir() && is_in_the_folder_of(problem) {
            users.push(KIT_HERE.into());
        }
        users.retain(|folder| folder.is_dir());
        users.dedup_by_key(|folder| os::real_path(folder));
        let mut public = public_kit(&problem.name);
        // `BOJ_KITS` may name the user's own folder.
        public
            .take_if(|public| users.iter().any(|own| os::real_path(own) == os::real_path(&public)));
        KitFolders { name: problem.name.clone(), users, public }
    }

    /// Returns the kits laid over each other, and where the shipped one is unpacked.
    pub fn read(&self, cache: &Cache) -> Result<(Kit, Option<PathBuf>)> {
        let shipped = shipped::unpack(cache, &self.name)?;
        let mut kit = Kit::default();
        for folder in self.users.iter().chain(&shipped) {
            kit = kit.over(Kit::read(folder)?);
        }
        if let Some(folder) = &self.public {
            let public = Kit::read(folder)?;
            let is_needed_whole = !shipped::is_whole(&self.name);
            kit = kit.over(if is_needed_whole { public } else { public.without_programs() });
        }
        Ok((kit, shipped))
    }

    /// The metadata that `read` would give. Nothing is unpacked for it.
    fn metadata(&self) -> Metadata {
        let mut layers = Vec::from_iter(self.users.iter().flat_map(|kit| Metadata::read(kit)));
        layers.extend(shipped::metadata(&self.name));
        if !shipped::is_whole(&self.name) {
            layers.extend(self.public.iter().flat_map(|kit| Metadata::read(kit)));
        }
        layers.into_iter().fold(Metadata::default(), Metadata::over)
    }
}

fn is_in_the_folder_of(problem: &Problem) -> bool {
    let here = std::env::current_dir().unwrap_or_default();
    let folder = here.ancestors().find(|folder| !folder.ends_with("src"));
    problem.name.number().is_some() && problem.name.number() == folder.and_then(number_of_folder)
}

/// A model is better than a public kit.
fn public_kit(name: &Name) -> Option<PathBuf> {
    if name.number().is_none() || Model::named(name).is_some() {
        return None;
    }
    let kits = public_kits()?;
    let places = [kits.join(&**name), kits.join("testcase/boj").join(&**name)];
    places.into_iter().find(|place| place.is_dir())
}
