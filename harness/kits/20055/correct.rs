//! 20055 컨베이어 벨트 위의 로봇 (Robots on a Conveyor Belt)
//!
//! A belt of 2N cells goes round, and each cell has a durability. Robots get on at place 1, and get
//! off the moment that they reach place N. In each stage:
//!
//! 1. The belt turns by one place, with its robots.
//! 2. From the front one back, each robot walks one place on, if that is free and has durability
//!    left.
//! 3. A robot gets on, if place 1 has durability left.
//!
//! Walking onto a cell or getting on there costs it 1. Print the stage after which K cells are at
//! 0.

use std::collections::VecDeque;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (length, most_worn) = (next(), next());
    let mut belt: VecDeque<usize> = (0..2 * length).map(|_| next()).collect();
    // The places of the robots, from 0, with the front one first.
    let mut robots: Vec<usize> = Vec::new();
    trace(0, || format!("step 0, at the start\n{}", picture(&belt)));

    let (mut stage, mut worn) = (0, 0);
    let wear = |durability: &mut usize| {
        *durability -= 1;
        usize::from(*durability == 0)
    };
    while worn < most_worn {
        stage += 1;
        belt.rotate_right(1);
        robots.iter_mut().for_each(|place| *place += 1);
        trace(stage, || format!("step {stage}, after the belt turns"));
        unload(&mut robots, length, stage);
        trace(stage, || picture(&belt));

        trace(stage, || format!("step {stage}, after the robots walk"));
        let mut taken = length;
        for place in &mut robots {
            let number = *place + 1;
            if number == taken {
                trace(stage, || format!("the robot at place {number} waits behind another"));
            } else if belt[number] == 0 {
                trace(stage, || {
                    format!("the robot at place {number} waits, since the next is at 0")
                });
            } else {
                trace(stage, || format!("a robot walks to place {}", number + 1));
                *place += 1;
                worn += wear(&mut belt[*place]);
            }
            taken = *place;
        }
        unload(&mut robots, length, stage);
        trace(stage, || picture(&belt));

        let deed = if belt[0] > 0 { "a robot gets on" } else { "no robot can get on" };
        if belt[0] > 0 {
            robots.push(0);
            worn += wear(&mut belt[0]);
        }
        trace(stage, || {
            format!(
                "step {stage}, after loading\n{}{deed}, and {worn} cells are at 0",
                picture(&belt)
            )
        });
    }
    println!("{stage}");
}

fn unload(robots: &mut Vec<usize>, length: usize, stage: usize) {
    if robots.first() == Some(&(length - 1)) {
        trace(stage, || format!("a robot gets off at place {length}"));
        robots.remove(0);
    }
}

fn picture(belt: &VecDeque<usize>) -> String {
    format!("the durability of each place:\n{belt:?}\n")
}

/// Prints on stderr under `--trace`. A number after that leaves out the steps before it.
fn trace(step: usize, text: impl FnOnce() -> String) {
    static FIRST: std::sync::OnceLock<Option<usize>> = std::sync::OnceLock::new();
    let first = FIRST.get_or_init(|| {
        let mut words = std::env::args().skip_while(|word| word != "--trace");
        words.next().map(|_| words.next().map_or(0, |first| first.parse().unwrap()))
    });
    if first.is_some_and(|first| step >= first) {
        eprintln!("{}", text());
    }
}
