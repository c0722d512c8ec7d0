//! Crashes on the inputs that its file's name describes, and hands the rest to `right.exe`.

use std::collections::HashMap;
use std::env;
use std::io::{self, Write};
use std::process::{self, Command, Stdio};

include!("name.rs");

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    if is_described(&own_name(), &numbers) {
        process::exit(3);
    }
    let mut right = Command::new(env::current_exe().unwrap().with_file_name("right.exe"));
    let mut right = right.stdin(Stdio::piped()).spawn().unwrap();
    right.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    right.wait().unwrap();
}

fn is_described(description: &str, numbers: &[i64]) -> bool {
    let balls: Vec<&[i64]> = numbers[3..].chunks(5).collect();
    match description {
        "third-gear-backwards" => numbers[5..].chunks(2).any(|command| command == [3, -1]),
        "heavy-fireball" => balls.iter().any(|ball| ball[2] >= 700),
        "meeting" => largest_crowd(numbers[0], &balls) >= 2,
        "thick-ice" => numbers[2..].iter().any(|&amount| amount >= 70),
        "convoy" => balls.len() >= 20 && balls.iter().all(|ball| ball[3..] == balls[0][3..]),
        "pile-up" => largest_crowd(numbers[0], &balls) > 60,
        "funnel" => {
            let is_full = balls.len() as i64 == numbers[0].pow(2);
            let reaches_the_top = |ball: &&[i64]| (ball[0] - 1 - ball[3]) % numbers[0] == 0;
            is_full && balls.iter().all(reaches_the_top)
        }
        unknown => panic!("no description {unknown}"),
    }
}

/// The most fireballs that land on one cell in the first move.
fn largest_crowd(side: i64, balls: &[&[i64]]) -> usize {
    let mut crowds = HashMap::new();
    for ball in balls {
        let down = [-1, -1, 0, 1, 1, 1, 0, -1][ball[4] as usize] * ball[3];
        let right = [0, 1, 1, 1, 0, -1, -1, -1][ball[4] as usize] * ball[3];
        let cell = ((ball[0] + down).rem_euclid(side), (ball[1] + right).rem_euclid(side));
        *crowds.entry(cell).or_insert(0) += 1;
    }
    crowds.into_values().max().unwrap_or(0)
}
