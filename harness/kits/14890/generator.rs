//! Random heights block every road. So each road is made of level stretches about as long as a ramp.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [6, 10, 100]);
    let length = if random.is_longest() {
        size
    } else {
        random.pick(&[1, 2, 2, 3, size / 2, size]).min(size)
    };
    let is_by_rows = random.percent(50);
    let mut map = Grid::new();
    let mut heights = road(random, size, length);
    for line in 1..=size {
        if random.percent(60) {
            heights = road(random, size, length);
        }
        for (place, &height) in (1..).zip(&heights) {
            map.insert(if is_by_rows { (line, place) } else { (place, line) }, height);
        }
    }
    line([size, length]) + &grid_lines(&map)
}

fn road(random: &mut Random, size: i32, length: i32) -> Vec<i32> {
    let mut heights = Vec::new();
    let mut height = random.pick(&[1, 2, 2, 3, 10]);
    while heights.len() < size as usize {
        let stretch = random.pick(&[1, length - 1, length, length + 1, 2 * length - 1, 2 * length]);
        heights.extend(vec![height; stretch as usize]);
        height = (height + random.pick(&[-1, -1, -1, 1, 1, 1, -2, 2])).clamp(1, 10);
    }
    heights.truncate(size as usize);
    heights
}
