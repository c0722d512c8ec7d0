//! One strong person keeps the teams from being equal, so that no search can stop early.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let count = 2 * random.size(2, [3, 5, 10]);
    let strongest = random.pick(&[3, 9, 100]);
    let mut table = random.grid(count, count, 100, 1..=strongest);
    if random.is_longest() || random.percent(20) {
        table = random.grid(count, count, 100, 1..=3);
        let star = random.within(1..=count);
        for other in 1..=count {
            table.extend([((star, other), 100), ((other, star), 100)]);
        }
    }
    for person in 1..=count {
        table.insert((person, person), 0);
    }
    line([count]) + &grid_lines(&table)
}
