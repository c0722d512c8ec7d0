//! A user's source file, and the text that the judge would get for it.

use super::java::{adapted, Adaptation};
use super::language::JAVA;
use super::tokens::line_with_hangul_in_its_code;
use super::Language;
use crate::base::files::read_bytes;
use crate::base::text::excerpt;
use crate::base::{bail, Result, ShortPath};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const COMPILER_LINES: usize = 30;

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: Arc<str>,
    /// There is one if the text is not the file's.
    pub adaptation: Option<Adaptation>,
    /// The file is not UTF-8, so the text lacks some characters of its comments.
    pub is_lossy: bool,
}

impl Source {
    pub fn read(path: &Path, language: &'static Language) -> Result<Self> {
        // Opening a pipe would wait for ever.
        if path.exists() && !path.is_file() {
            bail!("{}: not a regular file, so it is no program", ShortPath(path));
        }
        let bytes = read_bytes(path)?;
        let is_lossy = std::str::from_utf8(&bytes).is_err();
        let is_utf16 = [b"\xff\xfe", b"\xfe\xff"].iter().any(|mark| bytes.starts_with(*mark))
            || bytes.iter().take(2).any(|&byte| byte == 0);
        if is_utf16 || (language.needs_utf8 && is_lossy) {
            bail!("{}: not UTF-8 text; save it as UTF-8, and try again", ShortPath(path));
        }
        // A BOM is no part of the text that gets pasted, and javac would refuse it.
        let text: Arc<str> = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into();
        // Its Korean words would all become alike, and the program another one.
        if is_lossy {
            if let Some(line) = line_with_hangul_in_its_code(&text) {
                bail!("{}: not UTF-8 text, and line {line} has Hangul outside a comment;\n  save it as UTF-8, and try again", ShortPath(path));
            }
        }
        Ok(Source { path: path.into(), language, text, adaptation: None, is_lossy })
    }

    /// The text that would be pasted into the judge.
    pub fn into_submitted(self) -> Self {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        if self.language.name != JAVA.name {
            return self;
        }
        match adapted(&self.text, &stem) {
            Some((text, adaptation)) => {
                Source { text: text.into(), adaptation: Some(adaptation), ..self }
            }
            None => self,
        }
    }

    /// The start of what a compiler said.
    pub(super) fn messages(&self, messages: String) -> String {
        excerpt(&String::from_utf8_lossy(&self.with_users_name(messages.into())), COMPILER_LINES)
    }

    /// Puts the user's path where a message has the judge's name for the file.
    pub(super) fn with_users_name(&self, message: Vec<u8>) -> Vec<u8> {
        replace(message, self.language.source, &ShortPath(&self.path).to_string())
    }
}

/// Leaves bytes that are not UTF-8 as they are.
pub(super) fn replace(bytes: Vec<u8>, from: &str, to: &str) -> Vec<u8> {
    let mut replaced = Vec::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        replaced.extend(chunk.valid().replace(from, to).as_bytes());
        replaced.extend(chunk.invalid());
    }
    replaced
}
