//! 14891 톱니바퀴 (Gears).

use super::{board, edits, Model, Reader, Rng, Scale, Scenario, Trace};
use crate::base::limits::Limits;
use crate::base::Result;
use crate::shrink::{lower, Reduction};
use std::fmt::{self, Display};

pub const MODEL: Model = Model {
    name: "14891",
    title: "톱니바퀴 (Gears)",
    rules: "\
Four gears stand in a row. Each has eight teeth, numbered 0 to 7 clockwise from the
top. Tooth 2 touches tooth 6 of the next gear. A command turns one gear by a tooth:
1 is clockwise, and -1 anticlockwise. A gear that turns makes its neighbour turn the
other way, if their touching poles differed before the command, and so on outwards.
Print the sum of 1, 2, 4 and 8 for the gears whose top tooth is 1.",
    limits: Limits::new(2, 512),
    is_lone_cell: |_, _| false,
    read: |reader| Ok(Box::new(read(reader)?)),
    generate: |rng, scale| Box::new(generate(rng, scale)),
};

const MAX_COMMANDS: usize = 100;

/// The poles, 0 or 1, clockwise from the top.
type Gear = [u8; 8];

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy)]
struct GearTurn {
    /// From 0.
    gear: usize,
    turn: Turn,
}

#[derive(Clone)]
struct Gears {
    gears: [Gear; 4],
    commands: Vec<GearTurn>,
}

fn read(reader: &mut Reader) -> Result<Gears> {
    let mut gears = [[0; 8]; 4];
    for gear in &mut gears {
        *gear = reader.value("a gear", "eight digits, each 0 or 1", |word| {
            let poles = word.chars().map(|digit| Some(digit.to_digit(2)? as u8));
            poles.collect::<Option<Vec<u8>>>()?.try_into().ok()
        })?;
    }
    let mut commands = Vec::new();
    for _ in 0..reader.number("K", 1..=MAX_COMMANDS)? {
        let gear = reader.number("the gear number", 1..=4)? - 1;
        let turn = reader.value("the direction", "1 or -1", |word| match word {
            "1" => Some(Turn::Clockwise),
            "-1" => Some(Turn::Anticlockwise),
            _ => None,
        })?;
        commands.push(GearTurn { gear, turn });
    }
    Ok(Gears { gears, commands })
}

impl Display for Gears {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for gear in &self.gears {
            writeln!(out, "{}", digits(gear))?;
        }
        writeln!(out, "{}", self.commands.len())?;
        for command in &self.commands {
            let direction = if command.turn == Turn::Clockwise { 1 } else { -1 };
            writeln!(out, "{} {direction}", command.gear + 1)?;
        }
        Ok(())
    }
}

fn teeth(poles: &[impl Display]) -> String {
    format!("each gear's teeth (clockwise from the top):\n{}", board(poles, 8))
}

impl Scenario for Gears {
    fn simulate(&self, trace: &mut Trace) -> String {
        let mut gears = self.gears;
        trace.phase(0, "at the start", || teeth(&gears.concat()));
        for (step, &command) in (1..).zip(&self.commands) {
            let before = gears;
            let turns = apply(&mut gears, command);
            trace.phase(step, "who turns", || {
                let names =
                    turns.map(|turn| format!("{:16}", turn.map_or("still", Turn::name))).concat();
                let (gear, way) = (command.gear + 1, command.turn.name());
                let mut text = format!("gear {gear} is turned {way}\n{}{names}", rings(&before));
                for (other, turn) in (1..).zip(turns) {
                    match turn {
                        Some(turn) if other != gear => {
                            text += &format!(
                                "\ngear {other} follows {}, since the poles differed",
                                turn.name()
                            )
                        }
                        _ => {}
                    }
                }
                text
            });
            trace.phase(step, "after turning", || teeth(&gears.concat()));
        }
        let score = gears[0][0] + 2 * gears[1][0] + 4 * gears[2][0] + 8 * gears[3][0];
        format!("{score}\n")
    }

    fn simplifications(&self) -> Vec<Reduction<'static>> {
        // Starts from the state after some commands.
        vec![edits(self, lower(self.commands.len(), 1), |input, kept| {
            for command in input.commands.drain(..input.commands.len() - kept) {
                apply(&mut input.gears, command);
            }
        })]
    }
}

/// Returns how each gear turned.
fn apply(gears: &mut [Gear; 4], command: GearTurn) -> [Option<Turn>; 4] {
    let mut turns = [None; 4];
    turns[command.gear] = Some(command.turn);
    for gear in command.gear + 1..4 {
        if gears[gear - 1][2] != gears[gear][6] {
            turns[gear] = turns[gear - 1].map(Turn::opposite);
        }
    }
    for gear in (0..command.gear).rev() {
        if gears[gear][2] != gears[gear + 1][6] {
            turns[gear] = turns[gear + 1].map(Turn::opposite);
        }
    }
    for (gear, turn) in gears.iter_mut().zip(turns) {
        let [a, b, c, d, e, f, g, h] = *gear;
        match turn {
            Some(Turn::Clockwise) => *gear = [h, a, b, c, d, e, f, g],
            Some(Turn::Anticlockwise) => *gear = [b, c, d, e, f, g, h, a],
            None => {}
        }
    }
    turns
}

impl Turn {
    fn opposite(self) -> Self {
        match self {
            Turn::Clockwise => Turn::Anticlockwise,
            Turn::Anticlockwise => Turn::Clockwise,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Turn::Clockwise => "clockwise",
            Turn::Anticlockwise => "anticlockwise",
        }
    }
}

fn generate(rng: &mut Rng, scale: Scale) -> Gears {
    let count = match scale {
        Scale::Tiny => rng.within(1..=3),
        Scale::Short => rng.within(1..=17),
        Scale::Medium => rng.often_an_end(10..=MAX_COMMANDS),
        Scale::Largest => MAX_COMMANDS,
    };
    let mut gears = [[0; 8]; 4];
    for gear in &mut gears {
        let ones = rng.pick(&[0, 15, 50, 50, 50, 50, 85, 100]);
        gear.fill_with(|| u8::from(rng.percent(ones)));
    }
    // Random poles set all four gears turning only one time in eight.
    if rng.percent(30) {
        for left in 0..3 {
            gears[left + 1][6] = 1 - gears[left][2];
        }
    }
    // Repeats wind a gear round and round, which offsets and counters must survive.
    let repeats = rng.pick(&[0, 0, 70, 100]);
    let mut commands: Vec<GearTurn> = Vec::new();
    while commands.len() < count {
        let gear = rng.within(0..=3);
        let turn = rng.pick(&[Turn::Clockwise, Turn::Anticlockwise]);
        match commands.last() {
            Some(&last) if rng.percent(repeats) => commands.push(last),
            _ => commands.push(GearTurn { gear, turn }),
        }
    }
    Gears { gears, commands }
}

/// Rings side by side. Between touching teeth, `!=` passes motion on and `==` does not.
fn rings(gears: &[Gear; 4]) -> String {
    let mut lines = [String::new(), String::new(), String::new()];
    for (index, &[a, b, c, d, e, f, g, h]) in gears.iter().enumerate() {
        let contact =
            gears.get(index + 1).map_or("  ", |next| if next[6] == c { "==" } else { "!=" });
        lines[0] += &format!(" {h}  {a}  {b}        ");
        lines[1] += &format!("{g}  ({})  {c}  {contact}   ", index + 1);
        lines[2] += &format!(" {f}  {e}  {d}        ");
    }
    let [top, middle, bottom] = lines;
    format!("{top}teeth 7 0 1\n{middle}teeth 6   2\n{bottom}teeth 5 4 3\n")
}

fn digits(gear: &Gear) -> String {
    gear.iter().map(u8::to_string).collect()
}
