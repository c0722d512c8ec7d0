//! The answer is only a round, so K is high enough for small errors to add up, and low enough to
//! be reached. The longest input is full of heaters, with a checked cell that stays cold.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(2, [5, 8, 20]));
    let mut room = filled(height, width, 0);
    let checked = if random.is_longest() { 1 } else { random.size(1, [2, 4, 20]) };
    random.place(&mut room, checked, 5..=5);
    let heaters = if random.is_longest() { height * width } else { random.size(1, [4, 8, 40]) };
    let mut kept_open = Vec::new();
    for cell in random.shuffled(holding(&room, 0)).into_iter().take(heaters as usize) {
        let kind = random.within(1..=4);
        let wall = validator::wall_before(cell, kind).unwrap();
        if validator::is_inside(wall, height, width) {
            room.insert(cell, kind);
            kept_open.push(wall);
        }
    }
    let mut walls = Vec::new();
    for (row, column) in cells(height, width) {
        walls.extend([[row, column, 0], [row, column, 1]]);
    }
    walls.retain(|wall| validator::is_inside(*wall, height, width) && !kept_open.contains(wall));
    walls = random.shuffled(walls);
    walls.truncate(
        if random.is_longest() { 0 } else { random.size(0, [6, 20, height * width]) } as usize
    );
    let wanted = random.size(1, [40, 150, 1000]);
    let mut text = line([height, width, wanted]) + &grid_lines(&room) + &line([walls.len() as i32]);
    text.extend(walls.into_iter().map(line));
    text
}
