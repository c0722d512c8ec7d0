//! The judge's languages, one row each.

use std::path::Path;

pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The name under which the judge saves a submission.
    pub source: &'static str,
    pub compiler: &'static str,
    /// The variable that may name another compiler.
    pub variable: Option<&'static str>,
    pub build: &'static str,
    /// The compiler also runs the source, and gets the judge's extra time.
    pub is_interpreted: bool,
}

pub const RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    source: "Main.rs",
    compiler: "rustc",
    variable: None,
    build: "--edition 2021 -O -o Main Main.rs",
    is_interpreted: false,
};
const C: Language = Language {
    name: "c",
    extensions: &["c"],
    source: "Main.c",
    compiler: "gcc",
    variable: Some("CC"),
    build: "Main.c -o Main -O2 -Wall -lm -static -std=gnu11 -DONLINE_JUDGE -DBOJ",
    ..RUST
};
const CPP17: Language = Language {
    name: "c++17",
    extensions: &["cc", "cpp", "cxx"],
    source: "Main.cc",
    compiler: "g++",
    variable: Some("CXX"),
    build: "Main.cc -o Main -O2 -Wall -lm -static -std=gnu++17 -DONLINE_JUDGE -DBOJ",
    ..RUST
};
const PYTHON: Language = Language {
    name: "python",
    extensions: &["py"],
    source: "Main.py",
    compiler: "python3",
    variable: None,
    build: "-m py_compile Main.py",
    is_interpreted: true,
};

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        [&RUST, &C, &CPP17, &PYTHON].into_iter().find(|own| own.extensions.contains(&&*extension))
    }
}
