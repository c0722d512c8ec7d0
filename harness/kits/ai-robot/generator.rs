//! Amounts near 20 make ties, and things shut robots in. Searches are longest where the only dust
//! lies behind things.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [4, 8, 30]);
    let (count, tests) =
        (random.size(1, [3, 10, 50]).min(size * size / 2), random.size(1, [4, 15, 50]));
    let (share, amounts) =
        (random.pick(&[15, 50, 90]), random.pick(&[1..=9, 18..=23, 20..=60, 1..=100]));
    let mut room = random.grid(size, size, if random.is_longest() { 0 } else { share }, amounts);
    let things = if random.is_longest() { 0 } else { random.pick(&[0, 15, 35]) };
    room.values_mut().filter(|_| random.percent(things)).for_each(|cell| *cell = -1);
    let robots = random.cleared(&mut room, count);
    if random.is_longest() {
        room.extend([((1, 1), 100), ((1, 2), -1), ((2, 1), -1)]);
    }
    line([size, count, tests]) + &grid_lines(&room) + &cell_lines(&robots)
}
