//! What one version of one program is known to do, kept from run to run. A changed program has
//! another ledger, so no fact outlives its source.

use super::cache::{digest, Cache};
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Mutex;

/// A longer text gets a file of its own, which is read only when it is wanted.
const MAX_INLINE_BYTES: usize = 16 << 10;
/// Past this, a ledger learns nothing more.
const MAX_BYTES: usize = 8 << 20;

pub struct Ledger<'a> {
    cache: &'a Cache,
    version: u64,
    pages: Mutex<Pages>,
}

#[derive(Default)]
struct Pages {
    /// `None` stands for a text in its own file.
    facts: HashMap<u64, Option<String>>,
    bytes: usize,
    is_changed: bool,
}

impl<'a> Ledger<'a> {
    pub fn open(cache: &'a Cache, version: u64) -> Self {
        let saved = cache.load(version).unwrap_or_default();
        let (mut rest, mut pages) = (&saved[..], Pages { bytes: saved.len(), ..Pages::default() });
        let mut next = || {
            let (head, after) = rest.split_once('\n')?;
            let (key, length) = head.split_once(' ')?;
            let (length, text) = (length.parse().ok(), after.get(..length.parse().unwrap_or(0))?);
            rest = &after[text.len()..];
            Some((key.parse::<u64>().ok()?, length.map(|_: usize| text.into())))
        };
        pages.facts.extend(std::iter::from_fn(&mut next));
        Ledger { cache, version, pages: pages.into() }
    }

    pub fn get(&self, question: impl Hash) -> Option<String> {
        let key = digest((self.version, question));
        let inline = self.pages.lock().unwrap().facts.get(&key)?.clone();
        inline.or_else(|| self.cache.load(key))
    }

    pub fn put(&self, question: impl Hash, fact: &str) {
        let key = digest((self.version, question));
        let inline = (fact.len() <= MAX_INLINE_BYTES).then(|| fact.to_owned());
        if inline.is_none() {
            self.cache.save(key, fact);
        }
        let mut pages = self.pages.lock().unwrap();
        if pages.bytes < MAX_BYTES || inline.is_none() {
            pages.bytes += inline.as_ref().map_or(0, String::len) + size_of::<[u64; 3]>();
            pages.facts.insert(key, inline);
            pages.is_changed = true;
        }
    }

    /// For a program that turns out not to be repeatable.
    pub fn clear(&self) {
        *self.pages.lock().unwrap() = Pages { is_changed: true, ..Pages::default() };
    }
}

impl Drop for Ledger<'_> {
    fn drop(&mut self) {
        let Ok(Pages { facts, is_changed: true, .. }) = self.pages.get_mut() else { return };
        let entries = facts.iter().map(|(key, text)| match text {
            Some(text) => format!("{key} {}\n{text}", text.len()),
            None => format!("{key} file\n"),
        });
        self.cache.save(self.version, &String::from_iter(entries));
    }
}
