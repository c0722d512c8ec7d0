//! Little fuel runs out just at a goal, and on a small map goals fall on other starts. In the longest
//! input, a maze makes each way about 200 cells long.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [4, 7, 20]);
    if random.is_longest() {
        let mut text = line([size, 10, 500_000]) + &grid_lines(&maze(size, 1)) + &line([1, 1]);
        for column in 1..=10 {
            text += &line([size - 1, column, 1, column + 1]);
        }
        return text;
    }
    let count = random.size(1, [4, 12, size * size]);
    let walls = random.pick(&[0, 10, 25]);
    let mut map = random.grid(size, size, walls, 1..=1);
    let starts = random.cleared(&mut map, count);
    let roads = holding(&map, 0);
    let fuel = if random.percent(50) {
        random.size(1, [8, 14, 500_000])
    } else {
        random.size(1, [50, 500, 500_000])
    };
    let mut text =
        line([size, count, fuel]) + &grid_lines(&map) + &cell_lines(&[random.pick(&roads)]);
    for start in starts {
        let mut goal = start;
        while goal == start && roads.len() > 1 {
            goal = random.pick(&roads);
        }
        text += &line([start.0, start.1, goal.0, goal.1]);
    }
    text
}
