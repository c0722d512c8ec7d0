//! A track is the rim of one or two rectangles. Many teams fill theirs, or all but one cell of it.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(3, [5, 10, 20]);
    let mut grid = random.grid(size, size, 0, 0..=0);
    let wanted = random.size(1, [2, 5, 5]);
    let mut count = 0;
    for _ in 0..200 {
        if count < wanted && add_a_team(random, &mut grid, size) {
            count += 1;
        }
    }
    let rounds = if random.percent(40) {
        random.size(1, [9 * size, 9 * size, 1000])
    } else {
        random.size(1, [4, 30, 1000])
    };
    line([size, count, rounds]) + &grid_lines(&grid)
}

/// Returns whether there was room for it.
fn add_a_team(random: &mut Random, grid: &mut Grid, size: i32) -> bool {
    let (top, left) = (random.within(1..=size - 2), random.within(1..=size - 2));
    let mut shape = Vec::new();
    for _ in 0..random.within(1..=2) {
        let [height, width] = [top, left].map(|start| random.within(3..=(size + 1 - start).min(9)));
        shape.extend(cells(height, width).map(|(row, column)| (top + row - 1, left + column - 1)));
    }
    let is_inside = |(row, column): Cell| {
        cells(3, 3).all(|(down, right)| shape.contains(&(row + down - 2, column + right - 2)))
    };
    let rim: Grid = shape.iter().filter(|&&cell| !is_inside(cell)).map(|&cell| (cell, 4)).collect();
    let touches = |&cell: &Cell| neighbours(cell).iter().any(|other| grid.get(other) > Some(&0));
    let track = validator::track_from(&rim, (top, left)).filter(|_| !rim.keys().any(touches));
    let Some(mut track) = track else { return false };
    let length = track.len() as i32;
    track.rotate_left(random.within(0..=length - 1) as usize);
    if random.percent(50) {
        track.reverse();
    }
    let any = random.within(3..=length);
    let people = random.pick(&[3, length - 1, length, length, any, any]);
    let kinds = [vec![1], vec![2; people as usize - 2], vec![3], vec![4; track.len()]].concat();
    grid.extend(track.into_iter().zip(kinds));
    true
}
