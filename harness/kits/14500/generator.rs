//! Most sheets have one tetromino of high numbers, and each of its 19 positions is as likely.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(4, [5, 8, 500]));
    // Equal numbers leave a search nothing to cut off.
    let numbers = if random.is_longest() {
        999..=1000
    } else {
        random.pick(&[1..=1, 1..=5, 1..=9, 1..=1000])
    };
    let mut sheet = random.grid(height, width, 100, numbers.clone());
    if !random.is_at_the_bounds() && random.percent(80) {
        for cell in tetromino(random, height, width) {
            sheet.insert(cell, (numbers.end() + 1).min(1000));
        }
    }
    line([height, width]) + &grid_lines(&sheet)
}

fn tetromino(random: &mut Random, height: i32, width: i32) -> Vec<Cell> {
    loop {
        let mut marks = filled(height, width, 0);
        random.place(&mut marks, 4, 1..=1);
        let chosen = holding(&marks, 1);
        if lump(&marks, chosen[0]).len() == 4 {
            return chosen;
        }
    }
}
