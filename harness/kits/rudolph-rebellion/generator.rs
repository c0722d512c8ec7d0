//! Short flights on a crowded board make chains, and keep the Santas in the game. On a wide
//! board with few Santas, the way of measuring decides who is nearest.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let is_sparse = !random.is_at_the_bounds() && random.percent(20);
    let size = if is_sparse { random.within(9..=16) } else { random.size(3, [5, 9, 50]) };
    let (turns, count) =
        (random.size(1, [5, 40, 1000]), random.size(1, [6, 20, 30]).min(size * size - 1));
    let count = if is_sparse { random.within(3..=8) } else { count };
    let strongest = if random.is_longest() { 1 } else { random.pick(&[1, 2, 2, 3, size]) };
    let [rudolphs_force, santas_force] = [(); 2].map(|()| random.within(1..=strongest));
    let starts = random.shuffled(cells(size, size));
    let mut text =
        line([size, turns, count, rudolphs_force, santas_force]) + &cell_lines(&starts[..1]);
    for (number, &(row, column)) in random.shuffled(1..=count).into_iter().zip(&starts[1..]) {
        text += &line([number, row, column]);
    }
    text
}
