//! Walls leave gaps that three more can close. An empty laboratory has the most places to try.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let [height, width] = [(); 2].map(|()| random.size(3, [4, 5, 8]));
    let walls = if random.is_longest() { 0 } else { random.pick(&[0, 20, 35, 55]) };
    let mut lab = random.grid(height, width, walls, 1..=1);
    let viruses = if random.is_longest() { 2 } else { random.size(2, [3, 5, 10]) };
    random.place(&mut lab, viruses, 2..=2);
    line([height, width]) + &grid_lines(&lab)
}
