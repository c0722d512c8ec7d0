//! Obstacles on the faces force ways round the cube's edges. Periods near the length of the way
//! make anomalies come just before or after the machine.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(5, [7, 10, 20]);
    let side = random.size(2, [3, 5, 10]).min(size - 3);
    let corner = (random.within(2..=size - side), random.within(2..=size - side));
    let obstacles = if size == 20 { 5 } else { random.pick(&[0, 0, 15]) };
    let mut floor = random.grid(size, size, obstacles, 1..=1);
    floor.extend(
        cells(side, side).map(|(row, column)| ((corner.0 + row - 1, corner.1 + column - 1), 3)),
    );
    let ring = validator::ring(corner, side);
    floor.extend(
        ring.concat().into_iter().chain(validator::corners(corner, side)).map(|cell| (cell, 1)),
    );
    let mut free = random.shuffled(holding(&floor, 0));
    floor.extend(free.pop().map(|exit| (exit, 4)));
    free.truncate(random.size(1, [2, 6, 10]) as usize);

    let obstacles = if random.is_longest() { 0 } else { random.pick(&[0, 10, 20, 35]) };
    let mut faces = [(); 5].map(|()| random.grid(side, side, obstacles, 1..=1));
    let (face, column) = (random.within(0..=3) as usize, random.within(1..=side));
    floor.insert(ring[face][column as usize - 1], 0);
    faces[face].insert((side, column), 0);
    faces[4].insert((random.within(1..=side), random.within(1..=side)), 2);

    let mut text = line([size, side, free.len() as i32]) + &grid_lines(&floor);
    text.extend(faces.iter().map(grid_lines));
    for (row, column) in free {
        let longest = random.pick(&[3, 2 * size, 2 * size, 1000]);
        text += &line([row - 1, column - 1, random.within(0..=3), random.within(1..=longest)]);
    }
    text
}
