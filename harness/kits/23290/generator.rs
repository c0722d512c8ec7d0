//! The fish nearly double in each round, so an input at the bounds has as many rounds as stay legal.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = random.size(1, [5, 10, 10]);
    let mut places = String::new();
    for _ in 0..count {
        places += &line([random.within(1..=4), random.within(1..=4), random.within(1..=8)]);
    }
    places += &random.list(2, 1..=4);
    let mut rounds = random.size(1, [6, 12, 100]);
    while !validator::has_few_enough_fish(&(line([count, rounds]) + &places)) {
        rounds -= 1;
    }
    line([count, rounds]) + &places
}
