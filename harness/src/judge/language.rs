//! The judge's languages, one row each.

use crate::base::limits::Limits;
use crate::base::{bail, Result};
use std::path::Path;
use std::time::Duration;

type Text = &'static str;

/// In commands, this stands for the folder that holds the build.
pub const BUILD_FOLDER: Text = "FOLDER";

/// It hides the user's packages from a submission, and counts the calls of `input()`.
pub const PYTHON_SET_UP: Text = "sitecustomize.py";

pub struct Language {
    pub name: Text,
    /// As the judge's menu has it.
    pub title: Text,
    pub extensions: &'static [Text],
    /// The name under which the judge saves a submission.
    pub source: Text,
    /// Names of the compiler or interpreter. The first that works is taken.
    pub tools: &'static [Text],
    /// The variable that may name another compiler.
    pub variable: Option<Text>,
    /// Arguments that make the tool print its real path. It may be a version manager's script,
    /// whose start would count in every run.
    pub locate: &'static [Text],
    pub install: Text,
    /// The judge's version when last seen, if a newer one has library functions that it lacks.
    pub judges_version: Option<Text>,
    /// The judge's arguments to the compiler, and then ours, which make other versions agree.
    pub build: &'static [Text],
    /// The further arguments of a checked build. This is empty where there is none.
    pub checks: Text,
    /// An index outside an array may go unnoticed in a build without the checks.
    pub lets_bad_indices_pass: bool,
    /// Nearly every solution has one of these in its text, and few other programs do.
    pub ways_to_read_stdin: &'static [Text],
    /// Files that go beside a submission, by name.
    pub support: &'static [(Text, Text)],
    /// Whether the user's own tools refuse a comment in another encoding.
    pub needs_utf8: bool,
    pub start: Start,
    pub startup: Startup,
    /// A program that runs a submission on many inputs. This is empty where there is none.
    pub warm_driver: Text,
    /// What an empty program needs, with a little room.
    pub runtime_mib: u64,
    /// The least that must compile on a sound machine.
    pub empty_program: Text,
    /// Code that prints a board on stderr.
    pub print_a_board: Text,
    /// The judge's records show what this language's write calls cost there.
    pub pays_for_calls: bool,
    /// The judge's records show that its global arrays are billed, used or not.
    pub pays_for_declarations: bool,
    pub seconds: Extra,
    pub megabytes: Extra,
}

#[derive(PartialEq)]
pub enum Start {
    Native,
    /// By the tool itself, with these arguments.
    Interpreted(Text),
    /// By this program, which comes with the compiler, and these arguments.
    Hosted(Text, Text),
}

/// How long an empty program takes: about 1 ms, 15 ms, or 50 ms and more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Startup {
    #[default]
    Quick,
    Slow,
    Slowest,
}

impl Startup {
    /// The most that an empty program should take.
    pub fn allowance(self) -> Duration {
        Duration::from_millis([2, 30, 150][self as usize])
    }
}

pub struct Extra {
    times: u32,
    plus: u64,
}

/// With these, gcc 14 and clang take the old-fashioned C that the judge's gcc 10 does.
const LENIENT_C: Text = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-return-type \
    -Wno-return-mismatch -Wno-declaration-missing-parameter-type";
/// After the judge's own arguments come two that make other processors compute as its does.
const GCC: Text = "-o Main -O2 -Wall -lm -static -DONLINE_JUDGE -DBOJ \
    -fsigned-char -ffp-contract=off -MMD -MP -MF uses";

/// On Windows, the `python.exe` of a virtual environment only starts the real one, whose memory is
/// the one to measure.
const LOCATE_PYTHON: Text = "import os, sys; sys.stdout.buffer.write(os.fsencode(\
    sys._base_executable if os.name == 'nt' else sys.executable))";

pub const RUST: Language = Language {
    name: "rust",
    title: "Rust 2021",
    extensions: &["rs"],
    source: "Main.rs",
    tools: &["rustc"],
    variable: None,
    locate: &[],
    install: "Rust",
    judges_version: Some("1.73"),
    build: &["--edition 2021 -O -o Main Main.rs", "--emit link,dep-info=uses"],
    checks: "-C overflow-checks -C debuginfo=1",
    lets_bad_indices_pass: false,
    ways_to_read_stdin: &["stdin", "/proc/self/fd/0", "from_raw_fd(0", "mmap("],
    support: &[],
    needs_utf8: true,
    start: Start::Native,
    startup: Startup::Quick,
    warm_driver: "",
    runtime_mib: 0,
    empty_program: "fn main() {}",
    print_a_board: include_str!("../../templates/print.txt").trim_ascii_end(),
    pays_for_calls: true,
    pays_for_declarations: false,
    seconds: Extra { times: 1, plus: 0 },
    megabytes: Extra { times: 1, plus: 16 },
};
pub const C: Language = Language {
    name: "c",
    title: "C11",
    extensions: &["c"],
    source: "Main.c",
    tools: &["gcc"],
    variable: Some("CC"),
    install: "gcc",
    judges_version: None,
    needs_utf8: false,
    lets_bad_indices_pass: true,
    ways_to_read_stdin: &["scanf", "stdin", "STDIN", "getchar", "gets(", "read(0", "cin"],
    build: &["Main.c -std=gnu11", GCC, LENIENT_C],
    checks: "-g -O1 -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow \
        -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    empty_program: "#include <stdio.h>\nint main() {}",
    print_a_board: r#"for (int r = 0; r < HEIGHT; r++, fprintf(stderr, "\n"))
    for (int c = 0; c < WIDTH; c++) fprintf(stderr, "%d ", YOUR_BOARD[r][c]);"#,
    pays_for_declarations: true,
    megabytes: Extra { times: 1, plus: 0 },
    ..RUST
};
pub const CPP17: Language = Language {
    name: "c++17",
    title: "C++17",
    extensions: &["cc", "cpp", "cxx"],
    source: "Main.cc",
    tools: &["g++"],
    variable: Some("CXX"),
    install: "g++ (g++ on Debian, `brew install gcc` on macOS, MinGW-w64 on Windows)",
    build: &["Main.cc -std=gnu++17", GCC, "-idirafter ."],
    support: &[("bits/stdc++.h", include_str!("../../templates/stdc++.h"))],
    empty_program: "#include <new>\nint main() { delete new int; }",
    ..C
};
const CPP20: Language = Language {
    name: "c++20",
    title: "C++20",
    extensions: &[],
    build: &["Main.cc -std=gnu++20", GCC, "-idirafter ."],
    ..CPP17
};
const CPP23: Language = Language {
    name: "c++23",
    title: "C++23",
    build: &["Main.cc -std=gnu++2b", GCC, "-idirafter ."],
    ..CPP20
};
pub const JAVA: Language = Language {
    name: "java",
    title: "Java 11",
    extensions: &["java"],
    source: "Main.java",
    tools: &["javac"],
    install: "a JDK, version 11 or later (default-jdk on Debian)",
    build: &[
        "--release 11 -encoding UTF-8 Main.java",
        "StartAsJava11.java -J-Duser.language=en -J-Duser.country=US",
    ],
    checks: "",
    ways_to_read_stdin: &["System.in", "FileDescriptor.in"],
    support: &[("StartAsJava11.java", include_str!("../../templates/StartAsJava11.java"))],
    start: Start::Hosted(
        "java",
        // The judge starts with 1,024 MB, which several jobs at once may not get.
        "-Xms128m -Xmx1920m -Xss512m -Dfile.encoding=UTF-8 -XX:+UseSerialGC -DONLINE_JUDGE=1 \
         -DBOJ=1 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 \
         -Duser.language=en -Duser.country=US -Djdk.reflect.useNativeAccessorOnly=true \
         -cp FOLDER StartAsJava11",
    ),
    startup: Startup::Slowest,
    runtime_mib: 64,
    warm_driver: include_str!("../../templates/Warm.java"),
    empty_program: "class Main {}",
    needs_utf8: false,
    judges_version: None,
    print_a_board: "System.err.println(java.util.Arrays.deepToString(YOUR_BOARD));",
    pays_for_calls: false,
    seconds: Extra { times: 2, plus: 1 },
    megabytes: Extra { times: 2, plus: 16 },
    ..RUST
};
pub const PYTHON: Language = Language {
    name: "python",
    title: "Python 3",
    extensions: &["py"],
    source: "Main.py",
    tools: &["python3", "py", "python"],
    variable: None,
    locate: &["-c", LOCATE_PYTHON],
    install: "Python 3",
    judges_version: None,
    build: &["-S build.py"],
    checks: "",
    lets_bad_indices_pass: false,
    ways_to_read_stdin: &["input(", "input (", "stdin", "open(0", "read(0", "FileIO(0"],
    support: &[
        ("build.py", include_str!("../../templates/build.py")),
        (PYTHON_SET_UP, include_str!("../../templates/sitecustomize.py")),
    ],
    needs_utf8: true,
    start: Start::Interpreted("-W ignore Main.py"),
    startup: Startup::Slow,
    warm_driver: include_str!("../../templates/warm.py"),
    runtime_mib: 16,
    empty_program: "",
    print_a_board: "import sys; print(YOUR_BOARD, file=sys.stderr)",
    pays_for_calls: true,
    pays_for_declarations: false,
    seconds: Extra { times: 3, plus: 2 },
    megabytes: Extra { times: 2, plus: 32 },
};
pub const PYPY: Language = Language {
    name: "pypy",
    title: "PyPy3",
    extensions: &[],
    tools: &["pypy3"],
    install: "PyPy (pypy3 on Debian)",
    startup: Startup::Slowest,
    runtime_mib: 96,
    megabytes: Extra { times: 2, plus: 128 },
    ..PYTHON
};
pub const NODE: Language = Language {
    name: "node",
    title: "node.js",
    extensions: &["js", "cjs"],
    source: "Main.js",
    tools: &["node", "nodejs"],
    locate: &["-p", "process.execPath"],
    install: "Node.js (nodejs on Debian)",
    judges_version: Some("16.13"),
    build: &[],
    ways_to_read_stdin: &["stdin", "readFileSync(0"],
    // Without its own, a package.json above the cache could make the source an ES module.
    support: &[("package.json", "{}"), ("stdin.js", include_str!("../../templates/stdin.js"))],
    needs_utf8: false,
    start: Start::Interpreted("--stack-size=65536 --require stdin.js Main.js"),
    warm_driver: "",
    print_a_board: "console.error(JSON.stringify(YOUR_BOARD));",
    pays_for_calls: false,
    startup: Startup::Slowest,
    runtime_mib: 64,
    megabytes: Extra { times: 2, plus: 0 },
    ..PYTHON
};

pub static LANGUAGES: [Language; 9] = [RUST, C, CPP17, CPP20, CPP23, JAVA, PYTHON, PYPY, NODE];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// Like `of`, but a folder may choose among the languages of one extension, as BaekjoonHub's
    /// `PyPy3` does.
    pub fn filed_as(path: &Path) -> Option<&'static Self> {
        let usual = Language::of(path)?;
        let whole = std::path::absolute(path).unwrap_or(path.into());
        let named = whole.iter().rev().find_map(|folder| {
            let mut fitting = LANGUAGES.iter().filter(|language| language.fits(path));
            fitting.find(|language| folder.eq_ignore_ascii_case(language.title))
        });
        named.or(Some(usual))
    }

    /// Whether a file with this extension may be in this language.
    pub fn fits(&self, path: &Path) -> bool {
        Language::of(path).is_none_or(|usual| usual.source == self.source)
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        let mut languages = LANGUAGES.iter();
        let Some(language) =
            languages.find(|language| language.name.eq_ignore_ascii_case(name.trim()))
        else {
            let names = LANGUAGES.each_ref().map(|language| language.name).join(", ");
            bail!("expected one of {names}, found {name:?}");
        };
        Ok(language)
    }

    /// A plain match of the text. A way must start a word, so that `medicine` holds no `cin`.
    pub fn reads_standard_input(&self, source: &str) -> bool {
        let is_of_a_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        for way in self.ways_to_read_stdin {
            for (start, _) in source.match_indices(way) {
                if !source[..start].ends_with(is_of_a_word) {
                    return true;
                }
            }
        }
        false
    }

    /// The later standards of the same language, the oldest first.
    pub fn successors(&self) -> impl Iterator<Item = &'static Self> + '_ {
        let later = LANGUAGES.iter().skip_while(|other| other.name != self.name).skip(1);
        later.filter(|other| other.source == self.source && other.tools == self.tools)
    }

    /// What a problem's limits come to in this language.
    pub fn limits(&self, mut limits: Limits) -> Limits {
        if limits.has_extra_time {
            limits.time = limits.time * self.seconds.times + Duration::from_secs(self.seconds.plus);
        }
        if limits.has_extra_memory {
            limits.memory_mib =
                limits.memory_mib * u64::from(self.megabytes.times) + self.megabytes.plus;
        }
        limits
    }
}

/// A row takes what it leaves out from another, which is easily the wrong thing.
#[test]
fn each_row_is_about_its_own_language() {
    for language in &LANGUAGES {
        let name = language.name;
        let arguments = match language.start {
            Start::Interpreted(arguments) => arguments,
            Start::Native | Start::Hosted(..) => language.build[0],
        };
        assert!(arguments.split(' ').any(|word| word == language.source), "{name}");
        let tool = language.tools[0].replace("javac", "jdk").replace("python3", "python");
        assert!(language.install.to_lowercase().contains(tool.trim_end_matches('c')), "{name}");
        let has_the_header = language.support.iter().any(|(file, _)| *file == "bits/stdc++.h");
        assert_eq!(has_the_header, name.starts_with("c++"), "{name}");
    }
}
