//! What `trace` says of a program. It says "if" wherever it has had to guess what a board means.

use super::say;
use super::steps::{drawings, side_by_side, too_long};
use super::terminal::Style;
use super::text::*;
use super::verdict::ending;
use crate::base::limits::MIB;
use crate::base::text::last_words;
use crate::judge::Verdict;
use crate::os::{Ending, Resource};
use crate::search::Printout;
use crate::steps::{Comparison, Departure, Landmark, Legend, Phase, MAX_BYTES};
use crate::target::Target;

const SHOWN_STEP_LINES: usize = 30;
const SHOWN_LINES_OF_ALL_STEPS: usize = 120;

pub struct Traced<'a> {
    pub target: &'a Target,
    pub printout: &'a Printout,
    pub phases: &'a [Phase<'a>],
    /// The boards that a program's could be compared with.
    pub ours: &'a [Landmark<'a>],
}

struct Report {
    first_line: String,
    details: Vec<String>,
}

impl Traced<'_> {
    /// The comparison that differs first comes first.
    pub fn print(&self, comparisons: &[Comparison]) {
        let Report { first_line, mut details } = match comparisons.first() {
            first if self.printout.is_right => self.right_answer(first),
            None => self.no_board(),
            Some(first @ Comparison { departure: Some(departure), .. }) => {
                wrong_board(first, departure)
            }
            Some(first) => self.agreeing_boards(first, comparisons),
        };
        details.extend(self.how_it_ended());
        say(format!("{:7}  {first_line}", safe_line(&self.target.problem.operand)).trim_start());
        if !details.is_empty() {
            say(indent(&details.join("\n")));
        }
    }

    fn right_answer(&self, comparison: Option<&Comparison>) -> Report {
        let details = match comparison.filter(|comparison| comparison.is_confirmed) {
            Some(first @ Comparison { departure: Some(departure), .. }) => {
                let Report { first_line, details } = wrong_board(first, departure);
                [vec!["but a mistake did not reach the answer:".into(), first_line], details]
                    .concat()
            }
            Some(Comparison { right_until: Some(last), .. }) => {
                vec![format!("your boards agree with ours up to step {}", last.phase.step)]
            }
            _ if self.ours.is_empty() => self.our_steps(),
            _ => Vec::new(),
        };
        Report { first_line: Style::Good.paint("your answer is right"), details }
    }

    fn no_board(&self) -> Report {
        let wrong = Style::Bad.paint("your answer is wrong");
        let mut details = self.our_steps();
        let Some(&legend) = Legend::all_in(self.ours).first() else {
            return Report {
                first_line: format!("{wrong}; these steps can only be drawn"),
                details,
            };
        };
        details.push(format!("to find the step, print {} at the end of each one", what(legend)));
        if let Some((language, Landmark { board, .. })) =
            self.target.language().zip(self.ours.iter().find(|ours| ours.legend == legend))
        {
            let code = language.print_a_board.replace("HEIGHT", &board.height.to_string());
            details.push(labelled(
                "with your own name for YOUR_BOARD",
                &code.replace("WIDTH", &board.width.to_string()),
            ));
        }
        Report {
            first_line: format!("{wrong}, and no board could be read from your prints"),
            details,
        }
    }

    fn agreeing_boards(&self, first: &Comparison, all: &[Comparison]) -> Report {
        let wrong = Style::Bad.paint("your answer is wrong");
        let first_line = match first.right_until.map(|last| last.phase.step) {
            None => format!("{wrong}, and it came before your first print"),
            Some(step) if first.is_confirmed => {
                format!("{wrong}, but your boards agree with ours up to step {step}")
            }
            Some(step) => format!(
                "{wrong}; if your board holds {}, it is right up to step {step}",
                what(first.legend)
            ),
        };
        let mut details = vec![
            "the mistake is in something that they do not show, or after the last print".into(),
        ];
        details.extend(marks(first));
        let mut others = Legend::all_in(self.ours);
        others.retain(|legend| all.iter().all(|comparison| comparison.legend != *legend));
        if !others.is_empty() {
            details.push(labelled(
                "you could print next",
                &Vec::from_iter(others.into_iter().map(what)).join("\n"),
            ));
        }
        if self.printout.steps.is_cut_off {
            details.push(too_long(self.phases.last().map_or(0, |last| last.step) + 1));
        } else if let Some(Phase { step, .. }) = first.unprinted {
            let drawing = self.drawn(|phase| phase.step == step, SHOWN_STEP_LINES);
            details.push(format!(
                "our board changes again after your last print:\n{}",
                indent(&drawing)
            ));
        }
        Report { first_line, details }
    }

    fn our_steps(&self) -> Vec<String> {
        vec![self.drawn(|_| true, SHOWN_LINES_OF_ALL_STEPS)]
    }

    fn drawn(&self, is_wanted: impl Fn(&Phase) -> bool, max_lines: usize) -> String {
        let mut drawings = drawings(self.phases, is_wanted);
        let mut text = drawings.next().unwrap_or_default();
        for next in drawings {
            if text.lines().count() + next.lines().count() > max_lines {
                return text + "\n…; `trace` with no source draws every step";
            }
            text = text + "\n" + &next;
        }
        text
    }

    fn how_it_ended(&self) -> Option<String> {
        let Printout { steps, run, is_right } = self.printout;
        match run.ending.failure() {
            None => (!is_right).then(|| block("the answer should be", &steps.answer, 4)),
            Some(Verdict::RuntimeError) => {
                let words = last_words(&run.stderr);
                let told = words.lines().skip_while(|line| !line.contains(char::is_alphabetic));
                let told = safe_text(Vec::from_iter(told).join("\n"));
                Some(
                    format!("your program crashed: {}\n{}", run.ending, indent(&told))
                        .trim_end()
                        .into(),
                )
            }
            Some(_) if run.ending == Ending::Exceeded(Resource::Output) => {
                Some(format!("your program was stopped after printing {} MiB", MAX_BYTES / MIB))
            }
            Some(_) => {
                Some(format!("your program was stopped: {}", ending(run, self.target.limits())))
            }
        }
    }
}

fn wrong_board(comparison: &Comparison, departure: &Departure) -> Report {
    let (phase, holds) = (departure.phase, what(comparison.legend));
    let mut details = side_by_side(departure);
    details.extend(marks(comparison));
    let first_line =
        if comparison.is_confirmed {
            details.insert(0, format!("{holds}:"));
            details.extend(comparison.right_until.map(|last| {
                format!("your boards were right until {}", safe_line(last.phase.heading))
            }));
            let cells = count(departure.cells.len(), "cell");
            format!(
                "{}: {} in {cells}",
                safe_line(phase.heading),
                Style::Bad.paint("your board differs")
            )
        } else {
            details.insert(0, format!("{}:", safe_line(phase.heading)));
            format!(
                "{} your board holds {holds}, it first differs at step {}",
                Style::Changed.paint("if"),
                phase.step
            )
        };
    Report { first_line, details }
}

/// A legend, without the key to its symbols.
fn what(legend: Legend) -> String {
    match legend {
        Legend::Stated(text) => safe_line(text.split(" (").next().unwrap_or(text)),
        Legend::Unstated(place) => format!("what our board {} does", place + 1),
    }
}

fn marks(comparison: &Comparison) -> Option<String> {
    let marks = comparison
        .marks
        .listed()
        .into_iter()
        .map(|(ours, theirs)| format!("your {theirs} for our {ours}"));
    let marks = Vec::from_iter(marks).join(", ");
    (!marks.is_empty()).then(|| safe_line(format!("as on the inputs that it gets right, {marks}")))
}
