//! The knights stand close together, and orders often keep to one way, so that pushes form chains.
//! Some start in a ring, where a push forks and joins again.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(3, [5, 8, 40]);
    let traps = random.pick(&[30, 60, 100]);
    let mut board = random.grid(size, size, traps, 1..=1);
    let walls = if size > 8 { 0 } else { random.pick(&[0, 0, 5, 15]) };
    board.values_mut().filter(|_| random.percent(walls)).for_each(|cell| *cell = 2);
    let (wanted, longest_side) = (random.size(2, [5, 10, 30]), random.size(1, [2, 3, 7]));
    let health =
        if random.is_longest() { 100..=100 } else { random.pick(&[1..=2, 1..=6, 1..=100]) };
    let (mut free, mut knights) = (board.clone(), Vec::new());
    let usual_way = random.within(0..=3);
    let has_a_ring = size > 3 && random.percent(15);
    if has_a_ring {
        for [top, left, height, width] in ring(usual_way, size) {
            for (row, column) in cells(height, width) {
                free.remove(&(top + row - 1, left + column - 1));
            }
            knights.push(line([top, left, height, width, random.within(3..=9)]));
        }
    }
    for _ in 0..10 * wanted {
        let [top, left] = [(); 2].map(|()| (random.within(1..=size) + random.within(1..=size)) / 2);
        let [height, width] = [(); 2].map(|()| random.within(1..=longest_side));
        let covered = Vec::from_iter(
            cells(height, width).map(|(row, column)| (top + row - 1, left + column - 1)),
        );
        if knights.len() < wanted as usize
            && covered.iter().all(|cell| matches!(free.get(cell), Some(0 | 1)))
        {
            free.retain(|cell, _| !covered.contains(cell));
            knights.push(line([top, left, height, width, random.within(health.clone())]));
        }
    }
    let (count, orders) = (knights.len() as i32, random.size(1, [6, 40, 100]));
    let mut text = line([size, count, orders]) + &grid_lines(&board) + &knights.concat();
    for order in 0..orders {
        if has_a_ring && order == 0 {
            text += &line([1, usual_way]);
            continue;
        }
        let way = if random.percent(30) { usual_way } else { random.within(0..=3) };
        text += &line([random.within(1..=count.max(1)), way]);
    }
    text
}

/// A wide knight, two small ones ahead of it, and a wide one ahead of both, from the board's edge on.
fn ring(way: i32, size: i32) -> [[i32; 4]; 4] {
    [(1, 2, 2), (2, 2, 1), (2, 3, 1), (3, 2, 2)].map(|(ahead, aside, width)| match way {
        0 => [size + 1 - ahead, aside, 1, width],
        1 => [aside, ahead, width, 1],
        2 => [ahead, aside, 1, width],
        _ => [aside, size + 1 - ahead, width, 1],
    })
}
