//! Obstacles on the faces force ways round the cube's edges, and even back over its top. Every way
//! leads over the cell just outside the way down, so anomalies are timed to meet the machine there.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

/// East, west, south and north. The faces and the anomalies' ways both come in this order.
const WAYS: [Cell; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const TOP: usize = 4;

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
    random.place(&mut floor, 1, 4..=4);

    // A way down on the floor's edge leads nowhere, so few inputs have one.
    let (face, column, gate) = loop {
        let (face, column) = (random.within(0..=3) as usize, random.within(1..=side));
        let gate = moved(ring[face][column as usize - 1], face);
        if floor.contains_key(&gate) || random.percent(5) {
            break (face, column, gate);
        }
    };
    let anomalies = anomalies(random, &floor, gate, side);
    floor.insert(ring[face][column as usize - 1], 0);

    let mut text = line([size, side, anomalies.len() as i32]) + &grid_lines(&floor);
    text.extend(faces(random, side, face, column).iter().map(grid_lines));
    text + &anomalies.concat()
}

/// The way down is below this column of this face.
fn faces(random: &mut Random, side: i32, face: usize, column: i32) -> [Grid; 5] {
    let needs_a_climb = side > 2 && !random.is_at_the_bounds() && random.percent(25);
    let obstacles = if random.is_longest() {
        0
    } else if needs_a_climb {
        70
    } else {
        random.pick(&[0, 10, 20, 35])
    };
    let mut faces = [(); 5].map(|()| random.grid(side, side, obstacles, 1..=1));
    let mut machine = (random.within(1..=side), random.within(1..=side));
    if needs_a_climb {
        // The machine is walled into a corner, and gets round those walls along one face's top row.
        let detour = random.within(0..=3) as usize;
        machine = [(1, side), (1, 1), (side, 1), (1, 1)][detour];
        faces[TOP] = filled(side, side, 0);
        for cell in neighbours(machine) {
            faces[TOP].entry(cell).and_modify(|kind| *kind = 1);
        }
        faces[detour].extend(filled(1, side, 0));
        faces[face].extend((1..=side).map(|row| ((row, column), 0)));
    }
    faces[face].insert((side, column), 0);
    faces[TOP].insert(machine, 2);
    faces
}

fn anomalies(random: &mut Random, floor: &Grid, gate: Cell, side: i32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut starts = random.shuffled(holding(floor, 0));
    starts.truncate(random.size(1, [2, 5, 10]) as usize);
    if random.percent(50) {
        starts.pop();
        let way = random.within(0..=3) as usize;
        let spreads = random.pick(&[1, 1, 2]);
        let (row, column) = (gate.0 - spreads * WAYS[way].0, gate.1 - spreads * WAYS[way].1);
        let arrival = side + 1 + random.within(1..=side + 1);
        lines.push(line([row - 1, column - 1, way as i32, arrival / spreads]));
    }
    for (row, column) in starts {
        let longest = random.pick(&[2, 2, 4 * side, 1000]);
        lines.push(line([row - 1, column - 1, random.within(0..=3), random.within(1..=longest)]));
    }
    lines
}

fn moved((row, column): Cell, way: usize) -> Cell {
    (row + WAYS[way].0, column + WAYS[way].1)
}
