//! What a problem is called.

use std::fmt::{self, Display};
use std::ops::Deref;

/// Baekjoon's number, or the slug of a problem that has none. It is empty where a call does not
/// say which problem it is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Name(String);

impl Name {
    pub fn new(name: impl Display) -> Self {
        Name(name.to_string())
    }

    pub fn number(&self) -> Option<u32> {
        self.0.parse().ok()
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}
