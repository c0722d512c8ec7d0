//! Turns a Java source as a project keeps it into the text that the judge takes. That text has no
//! package, and ends in a class `Main` that calls the user's own. Strings, comments and line
//! numbers stay as they are.

use super::tokens::{is_a_name, tokens, Token};
use crate::base::text::composed;
use std::ops::Range;

const MAIN: &str = "Main";
const CLASS_WORDS: [&str; 3] = ["class", "interface", "enum"];

/// How the submitted text differs from the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adaptation {
    pub has_lost_its_package: bool,
    /// The user's class, which an added `Main` calls.
    pub called_class: Option<String>,
}

/// A source's tokens, each beside what the submitted text has in its place.
struct Draft<'a> {
    tokens: Vec<Token<'a>>,
    words: Vec<&'a str>,
    new_words: Vec<String>,
}

/// There is none where the source can be submitted as it is.
pub(super) fn adapted(source: &str, file_stem: &str) -> Option<(String, Adaptation)> {
    let tokens = tokens(source);
    let words = Vec::from_iter(tokens.iter().map(|token| token.text));
    let new_words = words.iter().map(|&word| word.into()).collect();
    let mut draft = Draft { tokens, words, new_words };
    let has_lost_its_package = draft.drop_the_package();
    let class = draft.class_that_runs(&composed(file_stem));
    let mut called_class = class.and_then(|class| draft.make_way_for_main(draft.words[class]));
    if let (Some(name), Some(class)) = (&mut called_class, class) {
        *name += &draft.way_to_a_nested_main(class);
    }
    let mut text = draft.text(source);
    if let Some(class) = &called_class {
        // The user's classes may have any name, even `args` or `String`.
        let words = if class.starts_with("args") { "words" } else { "args" };
        let method = format!(
            "public static void main(java.lang.String[] {words}) throws java.lang.Throwable"
        );
        text += &format!("\npublic class Main {{\n    {method} {{ {class}.main({words}); }}\n}}\n");
    }
    (text != source).then_some((text, Adaptation { has_lost_its_package, called_class }))
}

impl<'a> Draft<'a> {
    /// The index of each class's name.
    fn classes(&self) -> impl Iterator<Item = usize> + '_ {
        (1..self.words.len()).filter(|&index| {
            CLASS_WORDS.contains(&self.words[index - 1]) && is_a_name(self.words[index])
        })
    }

    fn top_classes(&self) -> Vec<usize> {
        self.classes().filter(|&index| self.tokens[index].depth == 0).collect()
    }

    /// The tokens between a class's braces.
    fn body_of(&self, class: usize) -> Range<usize> {
        let end = self.words.len();
        let start = (class..end).find(|&index| self.words[index] == "{").map_or(end, |at| at + 1);
        let is_outside = |&index: &usize| self.tokens[index].depth <= self.tokens[class].depth;
        start..(start..end).find(is_outside).unwrap_or(end)
    }

    /// The tokens from one up to the next semicolon.
    fn statement_at(&self, start: usize) -> Range<usize> {
        let semicolon = self.words[start..].iter().position(|&word| word == ";");
        start..start + semicolon.map_or(0, |length| length + 1)
    }

    /// As with `java NAME`, that is the class which the file is named after, if it can run.
    fn class_that_runs(&self, file_stem: &str) -> Option<usize> {
        self.top_classes().into_iter().min_by_key(|&class| {
            let name = self.words[class];
            let is_public = self.words[class.saturating_sub(3)..class].contains(&"public");
            let depth = self.main_in(class).map_or(usize::MAX, |main| self.tokens[main].depth);
            (depth, name != file_stem, !is_public, name != MAIN)
        })
    }

    /// The class's own `main`, or else that of a class within it.
    fn main_in(&self, class: usize) -> Option<usize> {
        let mains =
            self.body_of(class).filter(|&at| self.words[at..].starts_with(&["void", "main"]));
        mains.min_by_key(|&main| self.tokens[main].depth)
    }

    /// Such as `.Inner`. It is empty where the class has a `main` of its own.
    fn way_to_a_nested_main(&self, class: usize) -> String {
        let mut way = String::new();
        let Some(main) = self.main_in(class) else { return way };
        for nested in self.classes() {
            if nested != class && self.body_of(nested).contains(&main) {
                way = way + "." + &self.new_words[nested];
            }
        }
        way
    }

    /// Returns the name by which an added `Main` must call the class, unless it is `Main` itself.
    fn make_way_for_main(&mut self, class: &'a str) -> Option<String> {
        // Only the class that the judge's file is named after may be public.
        let mut is_kept_public = class == MAIN;
        for index in (0..self.words.len()).rev().filter(|&index| self.tokens[index].depth == 0) {
            if CLASS_WORDS.contains(&self.words[index]) {
                is_kept_public = class == MAIN && self.words.get(index + 1) == Some(&MAIN);
            } else if self.words[index] == "public" && !is_kept_public {
                self.new_words[index].clear();
            }
        }
        if class == MAIN {
            return None;
        }
        // Windows and macOS take `main.class` and `Main.class` for one file.
        let names = self.top_classes().into_iter().map(|index| self.words[index]);
        let clashes = Vec::from_iter(names.filter(|name| name.eq_ignore_ascii_case(MAIN)));
        for index in (1..self.words.len()).filter(|&index| clashes.contains(&self.words[index])) {
            let is_the_method = ["void", "."].contains(&self.words[index - 1])
                && self.words[index..].starts_with(&["main", "("]);
            if !is_the_method && !self.new_words[index].is_empty() {
                self.new_words[index].push('_');
            }
        }
        Some(format!("{class}{}", if clashes.contains(&class) { "_" } else { "" }))
    }

    /// Returns whether there was one.
    fn drop_the_package(&mut self) -> bool {
        let statement = self.statement_at(0);
        let ["package", package @ .., _] = &self.words[statement.clone()] else { return false };
        let qualifier = [package, &["."]].concat();
        self.new_words[statement.clone()].fill(String::new());
        let mut own = Vec::from_iter(self.top_classes().into_iter().map(|at| self.words[at]));
        own.push("*");
        for index in (statement.end..self.words.len()).rev() {
            if !own.contains(&self.words[index]) || !self.words[..index].ends_with(&qualifier) {
                continue;
            }
            let start = index - qualifier.len();
            // The `math` of `java.math` is not the package `math`.
            if self.words[start - 1] == "." {
                continue;
            }
            match (start.saturating_sub(2)..start).find(|&before| self.words[before] == "import") {
                Some(import) => self.spell_out(self.statement_at(import), index),
                None => self.new_words[start..index].fill(String::new()),
            }
        }
        true
    }

    /// Nothing can be imported from a class in no package. So the import goes, and each name that
    /// it brought gets its class before it. Where the name is declared anew, that does not compile,
    /// and so it cannot change what the program does.
    fn spell_out(&mut self, import: Range<usize>, path_start: usize) {
        self.new_words[import.clone()].fill(String::new());
        let Some([path @ .., ".", imported, _]) = self.words.get(path_start..import.end) else {
            return;
        };
        let Some(owner) = self.classes().find(|&class| path.last() == Some(&self.words[class]))
        else {
            return;
        };
        let body = self.body_of(owner);
        let is_static = self.words[import.start + 1] == "static";
        let members = body.clone().filter(|&index| {
            self.tokens[index].depth == self.tokens[owner].depth + 1
                && (CLASS_WORDS.contains(&self.words[index - 1])
                    || is_static && self.declares(index))
        });
        let mut names = Vec::from_iter(members.map(|index| self.words[index]));
        names.retain(|name| [*name, "*"].contains(imported) && *name != self.words[owner]);
        for index in (import.end..self.words.len()).filter(|index| !body.contains(index)) {
            let is_bare = ![".", "case", "void"].contains(&self.words[index - 1])
                && self.new_words[index] == self.words[index];
            if is_bare && names.contains(&self.words[index]) {
                self.new_words[index].insert_str(0, &format!("{}.", path.concat()));
            }
        }
    }

    /// Whether a token directly in a class's body is the name of a field, a method or a constant.
    fn declares(&self, index: usize) -> bool {
        let [before, name, after, ..] = self.words[index - 1..] else { return false };
        let may_be_a_type = is_a_name(before) && !["new", "throws"].contains(&before);
        (may_be_a_type || ["]", ">", ",", "{"].contains(&before))
            && is_a_name(name)
            && ["(", "=", ";", ",", "[", "}"].contains(&after)
            && !["static", "final", "public", "private"].contains(&before)
    }

    fn text(&self, source: &str) -> String {
        let mut text = String::new();
        let (mut end, mut follows_a_drop) = (0, false);
        for (token, word) in self.tokens.iter().zip(&self.new_words) {
            let gap = &source[end..token.start];
            // The spaces after a dropped word go with it.
            let is_dropped = std::mem::replace(&mut follows_a_drop, word.is_empty());
            text += if is_dropped && gap.trim_matches(' ').is_empty() { "" } else { gap };
            text += word;
            end = token.start + token.text.len();
        }
        text + &source[end..]
    }
}

#[cfg(test)]
mod tests {
    use super::adapted;

    /// The user's part of the text, and the class that the added `Main` calls.
    fn submitted(source: &str) -> (String, String) {
        let (text, adaptation) = adapted(source, "Sol").unwrap_or_default();
        let own = text.split("\npublic class Main {\n").next().unwrap().into();
        (own, adaptation.called_class.unwrap_or_default())
    }

    #[test]
    fn only_code_is_changed_and_every_line_stays() {
        let source = "// package a;\r\npackage boj.gold;\r\nimport boj.gold.상어;\r\n\
            public class 상어 { void main() { f(\"\\\"boj.gold.상어\", '\"', boj.gold.상어.x); } }";
        let text = "// package a;\r\n\r\n\r\n\
            class 상어 { void main() { f(\"\\\"boj.gold.상어\", '\"', 상어.x); } }";
        assert_eq!(submitted(source), (text.into(), "상어".into()));
    }

    #[test]
    fn the_class_that_the_users_java_would_run_is_called() {
        for (source, class) in [
            ("class A {} class B { void main() {} }", "B"),
            ("class Old { void main() {} } class Sol { void main() {} }", "Sol"),
            ("public class Sol {} class B { void main() {} }", "B"),
            ("class Main { void main() {} } class Sol { void main() {} }", "Sol"),
            ("class A { void main() {} } class Main { void main() {} }", ""),
            ("public class main { void main() {} }", "main_"),
            ("class A {} class Sol { static class In { void main() {} } }", "Sol.In"),
            ("class Sol { class In { void main() {} } } class B { void main() {} }", "B"),
        ] {
            assert_eq!(submitted(source).1, class, "{source}");
        }
    }

    #[test]
    fn a_library_whose_name_ends_like_the_package_is_still_imported() {
        let imports = "import java.math.*; import java.util.*; class Main {}";
        for package in ["math", "util"] {
            assert_eq!(submitted(&format!("package {package}; {imports}")).0, imports);
        }
    }

    #[test]
    fn a_broken_source_is_left_to_the_compiler() {
        for broken in ["", "package", "package a", "\"\\", "/*", "}}", "public class"] {
            assert!(submitted(broken).1.is_empty(), "{broken}");
        }
        assert_eq!(submitted("package a; class A { } import a.A.").1, "A");
    }
}
