//! A number reaches the top only after two more rolls, so even small maps get many commands.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(1, [3, 6, 20]));
    let commands = random.size(1, [14, 60, 1000]);
    let share = random.pick(&[40, 80, 100]);
    let mut map = random.grid(height, width, share, 1..=9);
    let (row, column) = random.cleared(&mut map, 1)[0];
    line([height, width, row - 1, column - 1, commands])
        + &grid_lines(&map)
        + &random.list(commands, 1..=4)
}
