//! Composes the commands that a report offers, with the flags of this call.

use super::arguments::{command_named, lists};
use super::flags::*;
use super::Call;
use crate::judge::Language;
use crate::problem::{Evidence, Label};
use crate::report::command_line;
use crate::search::{Input, RememberedFailures};
use crate::target::Target;
use std::ffi::OsStr;
use std::io::{stdin, IsTerminal};

impl Call {
    /// The command that finds the first wrong step on the input that these words name, if the
    /// problem has steps.
    pub fn trace(&self, target: &Target, input: &[&OsStr]) -> Option<String> {
        if !target.roles.steps.exists() {
            return None;
        }
        // Without a source, `trace` would only draw the steps. A variant needs its flag.
        let names_the_source = target.is_stand_in || !target.problem.is_variant;
        let mut input = input;
        if let ([_, case_name], true) = (input, names_the_source) {
            RememberedFailures::of(&self.judge.cache, target).note_the_newest(case_name);
            // In a terminal, `trace` takes the newest failure by itself.
            if stdin().is_terminal() {
                input = &[];
            }
        }
        Some(self.command("trace", target, names_the_source, input))
    }

    /// The command that judges just one case or remembered input again.
    pub fn rerun(&self, target: &Target, input: &Input) -> String {
        let command = if input.is_remembered() { "run" } else { "test" };
        let name = input.case_name().unwrap_or_default();
        self.again(command, target, &[CASE.text.name.as_ref(), &name])
    }

    /// A command that judges the same program in the same way.
    pub fn again(&self, command: &str, target: &Target, more: &[&OsStr]) -> String {
        self.command(command, target, target.is_stand_in, more)
    }

    fn command(
        &self,
        command: &str,
        target: &Target,
        names_the_source: bool,
        more: &[&OsStr],
    ) -> String {
        let mut words = vec![OsStr::new(command)];
        let plainly =
            Label { problems: vec![target.problem.name.clone()], evidence: Evidence::Plain };
        let is_in_the_files_name = names_the_source
            && *target.problem.name == target.problem.operand
            && self.label(&target.problem.file).is_ok_and(|label| label == plainly);
        if !is_in_the_files_name {
            words.push(target.problem.operand.as_ref());
        }
        let file = &target.problem.file;
        let file = file.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(file);
        if names_the_source {
            // A file that is no source could be taken for an input, or for a problem.
            let is_plain = Language::of(file).is_some()
                && !file.as_os_str().as_encoded_bytes().starts_with(b"-");
            if !is_plain {
                words.push(SOURCE.text.name.as_ref());
            }
            words.push(file.as_os_str());
        }
        if let Some(language) = target.chosen_language {
            words.extend([LANGUAGE.text.name, language.name].map(OsStr::new));
        }
        let taken =
            command_named(command.as_ref()).map_or(Vec::new(), |command| command.flags.concat());
        let mut flags = [&[&CASES as _, &CHECKED as _, &NO_BOUNDS as _], RULES, SUPPLY].concat();
        flags.retain(|flag| lists(&taken, flag.text().name));
        let flags = self.arguments.words_of(&flags);
        words.extend(flags.iter().map(|word| word.as_os_str()).chain(more.iter().copied()));
        command_line(words)
    }
}
