//! The words of each piece of advice.

use super::terminal::Style;
use crate::advice::{Advice, Cure};
use crate::judge::NarrowType;
use std::fmt::{self, Display};

impl Display for Advice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let label = match self {
            Advice::SmallStack { .. } | Advice::Narrow(_) | Advice::OtherLibrary => "warning:",
            _ => "advice:",
        };
        write!(out, "{} {}", Style::Changed.paint(label), words(*self))
    }
}

fn words(advice: Advice) -> String {
    let words = match advice {
        Advice::JavaGarbage => {
            "Java's peak includes garbage that was not yet collected, so the judge's figure may differ"
        }
        Advice::FailedAllocation => {
            "an allocation failed: it asks for too much memory, or for a size that is wrong"
        }
        Advice::Narrow(narrow_type) => {
            let cure = if narrow_type == NarrowType::Long { "; write `long long`" } else { "" };
            &format!("{}, so this may pass there{cure}", narrow_type.explanation())
        }
        Advice::DebugPrints => "the answer is there, among extra lines; debug prints belong on stderr",
        Advice::Faster(cure) => words_of_cure(cure),
        Advice::Rounding => {
            "the numbers differ only in rounding or format; if the statement allows that, set Tolerance: or --tolerance"
        }
        Advice::LoneCell => {
            "the only difference is a lone icy cell, a lump of 1 here; the judge does not seem to test that"
        }
        Advice::DeepRecursion { depth } => &format!(
            "Python stops at 1,000 calls deep; use sys.setrecursionlimit({}),\n\
             and no more than the problem needs, since PyPy reserves memory for every call",
            depth.map_or("the largest N + 1000".into(), |depth| depth.to_string())
        ),
        Advice::HugeArrays => "the global arrays are too large: together they pass 2 GB",
        Advice::RecursionPastItsLimit => {
            "the recursion goes deeper than the limit that you set; check that it ends"
        }
        Advice::RecursionThroughACache => {
            "on this Python, setrecursionlimit does not help calls through lru_cache;\n\
             keep the results in a dict of your own, or use a loop"
        }
        Advice::WrittenForTheExam => {
            "this program reads T tests and prints `#1`, as in Samsung's own exam;\n\
             this judge gives one test, with no T before it, and wants no `#1`"
        }
        Advice::EndlessLoop => "this input takes only a few steps, so look for an endless loop",
        Advice::NewerStandard { name } => {
            &format!("it compiles with --language {name}; submit it as that")
        }
        Advice::OldPython { minor_version } => {
            &format!("this is Python 3.{minor_version}; a newer one may accept that line")
        }
        Advice::OpensFile { line } => {
            &format!("line {line} opens a file, but here the input is on stdin, and the answer goes to stdout")
        }
        Advice::SmallStack { mib } => &format!(
            "this machine caps the stack at {mib} MiB (ulimit -Hs), so deep recursion may crash \
             here and pass on the judge"
        ),
        Advice::OtherLibrary => {
            "this is clang's libc++ and not the judge's library, so the verdict may differ;\n\
             install GCC (`brew install gcc`, or g++ on Linux), and leave CXX unset"
        }
    };
    words.into()
}

fn words_of_cure(cure: Cure) -> &'static str {
    match cure {
        Cure::NewlineForEndl => "write '\\n' in place of endl, which flushes every line",
        Cure::UntieCin => "start with cin.tie(nullptr), or every read flushes the output",
        Cure::NoFlush => "do not flush the output before the end",
        Cure::BufWriter => "write through a BufWriter, since println! flushes every line",
        Cure::Readline => "read with sys.stdin.readline in place of input",
        Cure::NoSyncWithStdio => "start with ios::sync_with_stdio(false), which makes cin faster",
        Cure::BufferedReader => "read with a BufferedReader, which is far faster than Scanner",
        Cure::JoinedOutput => "join the lines into one output, and print that once",
        Cure::PyPy => "if it has no endless loop, PyPy3 may be fast enough; try --language pypy",
    }
}
