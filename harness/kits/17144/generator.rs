//! Dust must go all the way round a loop to change the answer, so many inputs last that long.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(6, [7, 9, 50]));
    let seconds = if random.percent(40) {
        random.size(1, [25, 50, 1000])
    } else {
        random.size(1, [4, 10, 1000])
    };
    let share = if random.is_longest() { 100 } else { random.pick(&[5, 20, 60, 100]) };
    let amounts = if random.is_longest() {
        1000..=1000
    } else {
        random.pick(&[1..=4, 1..=12, 1..=60, 1..=1000])
    };
    let mut room = random.grid(height, width, share, amounts);
    let upper = random.within(3..=height - 3);
    room.extend([((upper, 1), -1), ((upper + 1, 1), -1)]);
    line([height, width, seconds]) + &grid_lines(&room)
}
