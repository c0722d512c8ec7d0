//! The titles and slugs by which problems can be named.

use super::shipped::{self, GLACIER, SAMSUNG};
use super::words::Words;
use super::Name;

const GLACIER_SLUG: &str = "rotating-glacier";
const GLACIER_TITLE: &str = "회전하는 빙하";
/// Other problems, whose titles hold that of one of ours.
const LOOK_ALIKES: [&str; 1] = ["술래잡기 체스"];
/// One syllable is in too many titles to suggest any.
const LEAST_SYLLABLES: usize = 2;

pub struct Catalogue {
    /// Gives a problem's title, or an empty one.
    title_of: fn(&Name) -> String,
    /// Samsung's problems on Baekjoon.
    numbered: Vec<Entry>,
    /// Codetree's problems, and those that the user has a kit for.
    unnumbered: Vec<Entry>,
}

struct Entry {
    name: Name,
    title: String,
}

impl Catalogue {
    pub fn new(users_kits: impl IntoIterator<Item = Name>, title_of: fn(&Name) -> String) -> Self {
        let mut catalogue = Catalogue { title_of, ..Catalogue::untitled() };
        for name in SAMSUNG.map(Name::new) {
            catalogue.numbered.push(Entry { title: title_of(&name), name });
        }
        for name in shipped::codetree_slugs().map(Name::new).chain(users_kits) {
            let title = if &*name == GLACIER { GLACIER_TITLE.into() } else { title_of(&name) };
            if name.starts_with(char::is_alphabetic) {
                catalogue.unnumbered.push(Entry { name, title });
            }
        }
        catalogue
    }

    pub(super) fn untitled() -> Self {
        Catalogue { title_of: |_| String::new(), numbered: Vec::new(), unnumbered: Vec::new() }
    }

    pub fn title_of(&self, name: &Name) -> String {
        (self.title_of)(name)
    }

    /// The problem that a whole operand means: a number, a slug or a title.
    pub fn problem_named(&self, operand: &str) -> Option<Name> {
        if Name::new(operand).number().is_some() {
            return Some(Name::new(operand));
        } else if operand.contains(['/', '\\']) {
            return None;
        }
        let words = Words::of(operand);
        for entry in &self.unnumbered {
            let names = [&entry.name, entry.slug(), &entry.title, entry.short_title()];
            if names.iter().any(|name| words.are(name)) {
                return Some(entry.name.clone());
            }
        }
        self.numbered_called(operand)
    }

    /// The titles that hold one of this name's Korean words.
    pub fn titles_like(&self, name: &str) -> Vec<&str> {
        let mut words = Words::of(name).0;
        words.retain(|word| !word.is_ascii() && word.chars().count() >= LEAST_SYLLABLES);
        let mut titles = Vec::new();
        for Entry { title, .. } in self.unnumbered.iter().chain(&self.numbered) {
            let letters = Words::of(title).0.concat();
            if words.iter().any(|word| letters.contains(word)) {
                titles.push(title.as_str());
            }
        }
        titles
    }

    pub(super) fn numbered_called(&self, name: &str) -> Option<Name> {
        let words = Words::of(name);
        Some(self.numbered.iter().find(|entry| words.are(&entry.title))?.name.clone())
    }

    pub(super) fn unnumbered_titled_in(&self, words: &Words) -> Option<Name> {
        if LOOK_ALIKES.iter().any(|title| words.spell(title)) {
            return None;
        }
        Some(self.unnumbered.iter().find(|entry| words.spell(entry.short_title()))?.name.clone())
    }

    pub(super) fn slug_in(&self, words: &Words) -> Option<Name> {
        let mut entries = self.unnumbered.iter();
        let entry = entries.find(|entry| words.spell(entry.slug()) || words.are(&entry.name))?;
        Some(entry.name.clone())
    }

    pub(super) fn is_the_slug_of(&self, words: &Words, name: &Name) -> bool {
        words.are(name) || (&**name == GLACIER && words.are(GLACIER_SLUG))
    }
}

impl Entry {
    fn slug(&self) -> &str {
        if &*self.name == GLACIER {
            GLACIER_SLUG
        } else {
            &self.name
        }
    }

    /// People leave out what follows a title's colon.
    fn short_title(&self) -> &str {
        self.title.split(':').next().unwrap_or_default()
    }
}
