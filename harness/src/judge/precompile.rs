//! Precompiles `bits/stdc++.h`, which takes most of the time of a C++ build.
//! The program comes out the same, and g++ ignores a header that does not fit.

use super::build::{build_cached, Recipe, SupportFile};
use super::cache::{build_name, PRODUCT};
use super::language::CPP17;
use super::toolchain::toolchain_for;
use super::{Build, Judge, Source};
use crate::base::{in_parallel, Result};
use crate::os::Lease;
use std::ops::ControlFlow::Continue;
use std::sync::atomic::Ordering::Relaxed;

const HEADER: &str = "#include <bits/stdc++.h>\n";

/// Builds a source with the precompiled header, where there is one that fits.
pub(super) fn build_quickly(
    judge: &Judge,
    source: &Source,
    recipe: &Recipe,
) -> Result<Build<Lease>> {
    let mut quick = recipe.clone();
    if let Some(_header) = offer_header(judge, source, &mut quick)? {
        if let Build::Ready(build) = build_cached(judge, &quick, source.text.as_bytes())? {
            return Ok(Build::Ready(build));
        }
    }
    // Only the judge's own command may decide a CE.
    build_cached(judge, recipe, source.text.as_bytes())
}

/// Lets a recipe use the header, for as long as the lease, or notes that it is wanted.
fn offer_header(judge: &Judge, source: &Source, recipe: &mut Recipe) -> Result<Option<Lease>> {
    let text = &*source.text;
    // A pragma before the header would change how it is compiled.
    let is_plain =
        text.split_once("bits/stdc++.h").is_some_and(|(before, _)| !before.contains("pragma"));
    let is_gcc = source.language.source == CPP17.source
        && !toolchain_for(judge, source.language)?.is_clang();
    if !is_plain || !is_gcc || judge.cache.has(recipe.key(source.text.as_bytes())) {
        return Ok(None);
    }

    // The empty file makes the folder that the header goes into.
    let mut for_header =
        Recipe { support: vec![SupportFile::new("bits/empty", "")], ..recipe.clone() };
    let command = &mut for_header.launch.command;
    let at = command.iter().position(|word| word == CPP17.source).unwrap_or(1);
    command.splice(at..at, ["-c", "-x", "c++-header"].map(Into::into));
    let product = command.iter().position(|word| word == "-o").unwrap_or(0) + 1;
    command[product] = "bits/stdc++.h.gch".into();

    let key = for_header.key(HEADER.as_bytes());
    if !judge.cache.has(key) {
        judge.wanted_headers.lock().unwrap().insert(key, for_header);
        return Ok(None);
    }
    let header = judge.cache.entry(key)?;
    // From the folder of a run, since the way to the cache may not be ASCII.
    recipe.shortcuts = vec!["-I".into(), format!("../../{}/{PRODUCT}", build_name(key)).into()];
    Ok(Some(header))
}

/// Comes after the report, so that no verdict waits for it. A run that has built a kit has
/// kept the user long enough, and leaves it to the next edit.
pub fn precompile_headers(judge: &Judge, announce: impl FnOnce()) {
    let wanted =
        Vec::from_iter(std::mem::take(&mut *judge.wanted_headers.lock().unwrap()).into_values());
    if !wanted.is_empty() && !judge.has_built_a_kit.load(Relaxed) {
        announce();
        let build =
            |index: usize| build_cached(judge, &wanted[index], HEADER.as_bytes()).map(Continue);
        // Without them builds are only slower.
        let _ = in_parallel(judge.jobs, wanted.len(), build);
    }
}
