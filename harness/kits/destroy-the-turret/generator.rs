//! Powers in a narrow band make ties, and high ones last long enough for the later tie-breaks.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(4, [5, 7, 10]));
    let turns = random.size(1, [5, 60, 1000]);
    let share = if random.is_longest() { 100 } else { random.pick(&[15, 30, 45, 60, 100]) };
    let bands = [1..=3, 1..=30, 20..=22, 1..=100, 60..=75, 1..=5000, 4998..=5000];
    let band = if random.is_longest() { 1..=5000 } else { random.pick(&bands) };
    line([height, width, turns]) + &grid_lines(&random.grid(height, width, share, band))
}
