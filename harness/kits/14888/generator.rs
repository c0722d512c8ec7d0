//! Small numbers make negative values to divide. Powers of ten reach the ends of the range.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = random.size(2, [5, 7, 11]);
    if random.is_longest() {
        return line([count]) + &random.list(count, 1..=100) + &line([3, 3, 2, 2]);
    }
    if !random.is_at_the_bounds() && random.percent(4) {
        let extremes = ["5\n100 100 100 100 10\n0 0 4 0\n", "7\n1 2 100 100 100 100 10\n0 1 5 0\n"];
        return random.pick(&extremes).into();
    }
    let mut operators = [0; 4];
    for _ in 1..count {
        operators[random.pick(&[0, 1, 1, 2, 3, 3])] += 1;
    }
    let largest = random.pick(&[3, 9, 100]);
    line([count]) + &random.list(count, 1..=largest) + &line(operators)
}
