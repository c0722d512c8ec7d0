//! A crowded sea makes sharks meet, and soon thins out. In the longest input every shark swims whole
//! round trips, so none is ever eaten.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(2, [4, 7, 100]));
    let count = random.size(0, [8, 30, height * width]);
    let fastest = if random.is_at_the_bounds() { 1000 } else { random.pick(&[2, 5, 12, 1000]) };
    let largest = random.pick(&[count, count, 10_000]);
    let sizes = random.shuffled(1..=largest);
    let places = random.shuffled(cells(height, width));
    let mut text = line([height, width, count]);
    for (&(row, column), size) in places[..count as usize].iter().zip(sizes) {
        let (speed, way) = match random.is_longest() {
            true => (10 * (width - 1), 3),
            false => (random.within(0..=fastest), random.within(1..=4)),
        };
        text += &line([row, column, speed, way, size]);
    }
    text
}
