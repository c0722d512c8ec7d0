//! Names the cause of a failure where it is plain.

use crate::base::limits::MIB;
use crate::judge::{Judgement, Source, Submission, Verdict, JAVA, PYTHON};
use crate::os;

#[derive(Clone, Copy, PartialEq)]
pub enum Advice {
    JavaClass,
    JavaPackage,
    TryPyPy,
    SmallStack { mib: u64 },
}

impl Advice {
    pub fn on(submission: &Submission, judgement: &Judgement) -> Option<Self> {
        let Submission { program, limits, .. } = submission;
        let source = program.source.as_ref();
        let is_python = source.is_some_and(|source| source.language.name == PYTHON.name);
        let stack_mib = os::stack_ceiling() / MIB;
        match judgement.verdict {
            Verdict::TimeLimit if is_python => Some(Advice::TryPyPy),
            Verdict::RuntimeError => {
                let stderr = String::from_utf8_lossy(&judgement.run.stderr);
                let is_stack_small = stack_mib < limits.memory_mib;
                let stack = is_stack_small.then_some(Advice::SmallStack { mib: stack_mib });
                source.and_then(|source| Self::on_messages(source, &stderr)).or(stack)
            }
            _ => None,
        }
    }

    /// From what the compiler or the virtual machine said.
    pub fn on_messages(source: &Source, messages: &str) -> Option<Self> {
        let signs = ["should be declared in a file named", "main class Main"];
        if source.language.name != JAVA.name || !signs.iter().any(|sign| messages.contains(sign)) {
            return None;
        }
        let text = String::from_utf8_lossy(&source.text);
        let has_package = text.lines().any(|line| line.trim_start().starts_with("package "));
        Some(if has_package { Advice::JavaPackage } else { Advice::JavaClass })
    }
}
