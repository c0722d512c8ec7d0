//! Runs of two or three join into four once a bead between them goes. A full spiral overflows.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = 2 * random.size(1, [2, 4, 24]) + 1;
    let spells = random.size(1, [4, 15, 100]);
    let mut spiral = validator::spiral(size);
    if !random.is_at_the_bounds() && random.percent(50) {
        spiral.truncate(random.within(0..=size * size - 1) as usize);
    }
    let mut grid = filled(size, size, 0);
    let (kinds, longest_run) = (random.within(2..=3), random.pick(&[1, 2, 3, 3]));
    let (mut bead, mut left_in_the_run) = (random.within(1..=kinds), 0);
    for cell in spiral {
        if left_in_the_run == 0 {
            bead = (bead + random.within(0..=kinds - 2)) % kinds + 1;
            left_in_the_run = random.within(1..=longest_run);
        }
        grid.insert(cell, bead);
        left_in_the_run -= 1;
    }
    let mut text = line([size, spells]) + &grid_lines(&grid);
    for _ in 0..spells {
        text += &line([random.within(1..=4), random.within(1..=size / 2)]);
    }
    text
}
