//! A narrow range of populations makes differences of exactly L and R. Random inputs end within a
//! few days. In the longest, a country of 0 takes in the next country of 1 on each of 1,274 days.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(1, [4, 7, 50]);
    if random.is_longest() {
        let mut people = maze(size, 50);
        for cell in holding(&people, 0) {
            people.insert(cell, 1);
        }
        people.extend([((1, 1), 0), ((size, 1), 1)]);
        return line([size, 1, 1]) + &grid_lines(&people);
    }
    let fullest = if random.is_at_the_bounds() { 100 } else { random.pick(&[5, 9, 30, 100]) };
    let least = random.within(1..=fullest / 3);
    let most = if random.is_at_the_bounds() { 100 } else { random.within(least..=fullest) };
    line([size, least, most]) + &grid_lines(&random.grid(size, size, 100, 0..=fullest))
}
