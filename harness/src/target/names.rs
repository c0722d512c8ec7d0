//! What problems are called, apart from any workspace.

use super::find::find_public_kit;
use crate::models::Model;
use crate::problem::metadata::Metadata;
use crate::problem::{self, shipped, Catalogue, Label, Name, Unnumbered, USERS_KITS};
use std::path::Path;
use std::sync::LazyLock;

const GLACIER_ON_CODETREE: [&str; 2] = ["rotating-glacier", "회전하는 빙하"];

/// Codetree's problems, and those that the user has a kit for.
static UNNUMBERED: LazyLock<Vec<Unnumbered>> = LazyLock::new(|| {
    let users_kits = Path::new(USERS_KITS).read_dir().into_iter().flatten().flatten();
    let users_kits = users_kits
        .filter(|kit| kit.path().is_dir())
        .map(|kit| Name::new(kit.file_name().to_string_lossy()));
    let names = shipped::codetree_slugs().map(Name::new).chain(users_kits);
    let with_phrases = |name: Name| {
        let title = title_of(&name);
        // People leave out what follows a title's colon.
        let short_title = title.split(':').next().unwrap_or_default();
        // A user's folder may be called `old` or `main`, which many other names hold too.
        let is_distinctive = name.contains('-') || shipped::title(&name).is_some();
        let phrases = match &*name {
            shipped::GLACIER => GLACIER_ON_CODETREE.map(String::from).into(),
            slug => [if is_distinctive { slug } else { "" }, &title, short_title]
                .into_iter()
                .filter(|phrase| !phrase.is_empty())
                .map(String::from)
                .collect(),
        };
        Unnumbered { name, phrases }
    };
    names.filter(|name| name.starts_with(char::is_alphabetic)).map(with_phrases).collect()
});

/// The problem that a number, a slug or a title means anywhere, even outside a workspace.
pub fn problem_named(word: &str) -> Option<Name> {
    let by_title = || {
        UNNUMBERED
            .iter()
            .find(|problem| problem.is_called(word))
            .map(|problem| problem.name.clone())
    };
    Some(Name::new(word)).filter(|name| name.number().is_some()).or_else(by_title)
}

pub fn label_of(file: &Path) -> Label {
    problem::label_of(file, &Catalogue { title_of: &title_of, unnumbered: &UNNUMBERED })
}

/// The problem's title, or none. Nothing is unpacked for it.
pub fn title_of(name: &Name) -> String {
    let of_a_kit = || {
        let mut folders =
            [Path::new(USERS_KITS).join(&**name)].into_iter().chain(find_public_kit(name));
        folders.find_map(|folder| Metadata::read(&folder).ok()?.title)
    };
    let built_in = Model::named(name).map(|model| model.title.into());
    built_in.or_else(|| shipped::title(name)).or_else(of_a_kit).unwrap_or_default()
}
