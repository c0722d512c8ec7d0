//! What `trace` says of a program. It claims only what the program's right runs have confirmed.

use super::say;
use super::steps::{drawings, side_by_side, too_long};
use super::story::story;
use super::terminal::Style;
use super::text::*;
use super::verdict::ending;
use crate::base::text::last_words;
use crate::judge::Verdict;
use crate::os::{Ending, Resource};
use crate::search::Printout;
use crate::steps::{Departure, Finding, Findings, Landmark, Legend, Phase};
use crate::target::Target;

/// Longer steps are drawn from the last back, as far as this.
const SHOWN_LINES_OF_STEPS: usize = 120;
const SHOWN_ANSWER_LINES: usize = 4;

pub struct Traced<'a> {
    pub target: &'a Target,
    pub printout: &'a Printout,
    pub phases: &'a [Phase<'a>],
    /// The boards that a program's could be compared with.
    pub ours: &'a [Landmark<'a>],
    pub findings: Findings<'a>,
    pub has_boards_on_stdout: bool,
    pub has_more_steps_than_ours: bool,
}

pub fn right_answer(target: &Target) {
    first_line(target, &Style::Good.paint("your answer is right"));
}

fn first_line(target: &Target, line: &str) {
    say(format!("{:7}  {line}", safe_line(&target.problem.operand)).trim_start());
}

impl Traced<'_> {
    pub fn print(&self) {
        let mut details = Vec::new();
        if let Some(Finding::Differs(departure)) = &self.findings.first {
            let heading = safe_line(departure.landmark.phase.heading);
            let differs = Style::Bad.paint("your board differs");
            let cells = count(departure.cells.len(), "cell");
            first_line(self.target, &format!("{heading}: {differs} in {cells}"));
            details.extend(self.wrong_board(departure));
            details.extend(self.how_it_ended());
        } else {
            first_line(self.target, &Style::Bad.paint(self.verdict()));
            if let Some(Finding::Skipped { print, later }) = &self.findings.first {
                details.push(format!(
                    "your print {print} is our board of {},\nso a print or a step was skipped",
                    safe_line(later.heading)
                ));
            }
            details.push(self.our_steps());
            details.extend(self.how_it_ended());
            details.extend(self.what_to_print_next());
        }
        say(indent(&details.join("\n")));
    }

    fn verdict(&self) -> &'static str {
        match self.printout.verdict {
            _ if self.has_more_steps_than_ours => "your program printed more steps than there are",
            Verdict::RuntimeError => "your program crashed",
            verdict if !verdict.is_about_the_output() => "your program was stopped",
            _ if self.has_boards_on_stdout => "your answer was not compared",
            Verdict::PresentationError => "your answer is spaced wrongly",
            _ => "your answer is wrong",
        }
    }

    fn wrong_board(&self, departure: &Departure) -> Vec<String> {
        let mut lines = vec![format!("{}:", what(departure.landmark.legend))];
        lines.extend(side_by_side(departure));
        let mut marks = Vec::new();
        for (ours, theirs) in departure.marks.worth_telling() {
            marks.push(format!("your {theirs} is our {ours}"));
        }
        if !marks.is_empty() {
            lines.push(safe_line(format!("as in your right runs, {}", marks.join(", "))));
        }

        let start = match departure.right_until {
            Some(last) => {
                lines.push(format!("your last right print is {}", safe_line(last.heading)));
                self.index_of(last) + 1
            }
            None => self.phases.iter().take_while(|phase| phase.step == 0).count(),
        };
        let end = self.index_of(departure.landmark.phase);
        let since = &self.phases[start.min(end)..=end];
        if since.len() > 1 {
            let headings = Vec::from_iter(since.iter().map(|phase| phase.heading)).join("\n");
            lines.push(block("the mistake is in one of these", &headings, SHOWN_ANSWER_LINES + 2));
        }
        let story = story(since);
        if !story.is_empty() {
            lines.push(labelled("what should happen", &story));
        }
        lines
    }

    /// Two phases may have the same heading, but not the same place in the text.
    fn index_of(&self, phase: Phase) -> usize {
        self.phases.iter().position(|own| std::ptr::eq(own.heading, phase.heading)).unwrap_or(0)
    }

    fn our_steps(&self) -> String {
        let (mut start, mut lines) = (self.phases.len(), 0);
        let last_step = self.phases.last().map_or(0, |last| last.step);
        // Whole steps are taken from the last back, and the last one however long it is.
        for step in self.phases.chunk_by(|one, next| one.step == next.step).rev() {
            lines +=
                step.iter().map(|phase| 1 + phase.body.trim_end().lines().count()).sum::<usize>();
            if lines > SHOWN_LINES_OF_STEPS && step[0].step < last_step {
                break;
            }
            start -= step.len();
        }
        let first_step = self.phases.get(start).map_or(0, |first| first.step);
        let mut parts = Vec::new();
        if start > 0 {
            parts.push("…; `trace` with no source draws the earlier steps".into());
        }
        parts.extend(drawings(self.phases, first_step));
        if self.printout.steps.is_cut_off {
            parts.push(too_long(last_step + 1));
        }
        parts.join("\n")
    }

    fn what_to_print_next(&self) -> Vec<String> {
        let mut unprinted = Legend::all_in(self.ours);
        if unprinted.is_empty() || self.has_more_steps_than_ours {
            return Vec::new();
        }
        unprinted.retain(|legend| !self.findings.printed.contains(legend));
        let mut lines = Vec::new();
        match unprinted.first() {
            Some(&legend) if self.findings.printed.is_empty() => {
                lines.push(format!(
                    "to find the step, print {} at the end of each one",
                    what(legend)
                ));
                lines.extend(self.code_that_prints(legend));
            }
            Some(_) => {
                let boards = Vec::from_iter(unprinted.into_iter().map(what));
                lines.push(labelled("you could print next", &boards.join("\n")));
            }
            None => lines
                .push("next, print what the sentences tell, such as positions and scores".into()),
        }
        lines.push("a `break` or a `continue` can skip a print".into());
        lines
    }

    fn code_that_prints(&self, legend: Legend) -> Option<String> {
        let board = self.ours.iter().find(|ours| ours.legend == legend)?.board;
        let code = self.target.language()?.print_a_board;
        let code = code
            .replace("HEIGHT", &board.height.to_string())
            .replace("WIDTH", &board.width.to_string());
        Some(labelled("with your own name for YOUR_BOARD", &code))
    }

    fn how_it_ended(&self) -> Vec<String> {
        let Printout { steps, run, verdict } = self.printout;
        let expected = block("the answer should be", &steps.answer, SHOWN_ANSWER_LINES);
        if *verdict == Verdict::RuntimeError {
            let words = last_words(&run.stderr);
            let told = words.lines().skip_while(|line| !line.contains(char::is_alphabetic));
            let told = safe_text(Vec::from_iter(told).join("\n"));
            vec![format!("your program crashed: {}\n{}", run.ending, indent(&told))
                .trim_end()
                .into()]
        } else if run.ending == Ending::Exceeded(Resource::Output) {
            vec!["your program was stopped, since it went on printing".into()]
        } else if !verdict.is_about_the_output() {
            vec![format!("your program was stopped: {}", ending(run, self.target.limits()))]
        } else if self.has_boards_on_stdout {
            let advice =
                "your answer was not compared, since stdout holds boards too; print them on stderr";
            vec![expected, advice.into()]
        } else {
            vec![
                expected,
                block("yours is", &String::from_utf8_lossy(&run.stdout), SHOWN_ANSWER_LINES),
            ]
        }
    }
}

/// A legend, without the key to its symbols.
fn what(legend: Legend) -> String {
    match legend {
        Legend::Stated(text) => safe_line(text.split(" (").next().unwrap_or(text)),
        Legend::Unstated(place) => format!("what our board {} does", place + 1),
    }
}
