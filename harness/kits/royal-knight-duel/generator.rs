//! The knights stand close together, and orders often keep to one way, so that pushes form chains.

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
    let (count, orders, usual_way) =
        (knights.len() as i32, random.size(1, [6, 40, 100]), random.within(0..=3));
    let mut text = line([size, count, orders]) + &grid_lines(&board) + &knights.concat();
    for _ in 0..orders {
        let way = if random.percent(30) { usual_way } else { random.within(0..=3) };
        text += &line([random.within(1..=count.max(1)), way]);
    }
    text
}
