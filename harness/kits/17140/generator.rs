//! Only a small k near the top left corner is likely to turn up. The array grows for all 100 seconds
//! where none does.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [row, column] = [(); 2].map(|()| random.size(1, [5, 24, 100]));
    let wanted = random.size(1, [4, 9, 100]);
    let largest = if random.is_longest() { 100 } else { random.pick(&[2, 3, 9, 100]) };
    let mut array = random.grid(3, 3, 100, 1..=largest);
    let highest = random.pick(&[0, 0, 15]);
    random.sprinkle(&mut array, highest, 100);
    line([row, column, wanted]) + &grid_lines(&array)
}
