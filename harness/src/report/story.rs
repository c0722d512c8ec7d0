//! Tells what happens in some steps by their headings and sentences alone.

use super::text::{cut_to, safe_line, width, LINE_COLUMNS};
use crate::steps::Phase;

const MAX_LINES: usize = 12;
/// A story stands two levels deep in a report.
const COLUMNS: usize = LINE_COLUMNS - 4;

/// Where they are too long, the last phases are told, since the answer most often goes wrong there.
pub fn story(phases: &[Phase]) -> String {
    let mut lines: Vec<String> = Vec::new();
    let first = phases.iter().position(|phase| !phase.sentences().is_empty()).unwrap_or(0);
    for (index, phase) in phases.iter().enumerate().skip(first).rev() {
        let mut own = lines_of(phase);
        let is_the_first = index == first;
        let room = MAX_LINES - lines.len() - usize::from(!is_the_first);
        if own.len() <= room {
            lines.splice(..0, own);
            continue;
        }
        // One long phase keeps its heading and its end.
        if room > 2 {
            let left_out = own.len() + 1 - room;
            own.splice(1..=left_out, [format!("  … {left_out} more lines")]);
            lines.splice(..0, own);
        }
        if room <= 2 || !is_the_first {
            lines.insert(0, "…".into());
        }
        break;
    }
    lines.join("\n")
}

/// A phase with no sentence has nothing to tell.
fn lines_of(phase: &Phase) -> Vec<String> {
    let heading = safe_line(phase.heading);
    let sentences = Vec::from_iter(phase.sentences().into_iter().map(safe_line));
    match &sentences[..] {
        [] => Vec::new(),
        [only] if width(&heading) + width(only) + 2 <= COLUMNS => {
            vec![format!("{heading}: {only}")]
        }
        _ => {
            let mut lines = vec![cut_to(&heading, COLUMNS)];
            lines
                .extend(sentences.iter().map(|sentence| cut_to(&format!("  {sentence}"), COLUMNS)));
            lines
        }
    }
}

#[test]
fn a_long_story_keeps_its_end_within_twelve_lines() {
    let told = |text: &str| story(&crate::steps::phases(text));
    let short = "step 0, at the start\nthe dust:\n1 2\n3 4\nstep 1, after moving\nit falls\n";
    assert_eq!(told(short), "step 1, after moving: it falls");
    for sentences in 1..30 {
        let phase =
            |step| format!("step {step}, after it\n{}the end\n", "it falls\n".repeat(sentences));
        let story = told(&String::from_iter((1..=9).map(phase)));
        assert!(story.lines().count() <= MAX_LINES && story.starts_with("…\nstep "), "{story}");
        assert!(story.contains("step 9, after it") && story.ends_with("the end"), "{story}");
    }
}
