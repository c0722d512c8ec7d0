//! Thresholds near 20 and 40 decide whether heat kills. Turtles that wait for each other in a
//! winding sea take all 100 turns.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(3, [5, 9, 20]);
    let [count, volcano_count] = [(); 2].map(|()| random.size(1, [3, 8, 10]));
    let coral = random.pick(&[0, 15, 30]);
    let mut sea = random.grid(size, size, coral, 1..=1);
    if random.is_longest() {
        let is_coral = |(row, column): Cell| {
            row % 4 == 3 && (column - 1) / 2 != if row % 8 == 3 { 9 } else { 0 }
        };
        sea = cells(size, size).map(|cell| (cell, is_coral(cell).into())).collect();
    }
    let mut places = random.shuffled(holding(&sea, 0)).into_iter();
    let mut text = line([size, count, volcano_count]) + &grid_lines(&sea);
    for (row, column) in places.by_ref().take(count as usize) {
        text += &line([row - 1, column - 1]);
    }
    for (row, column) in places.take(volcano_count as usize) {
        let band = if random.is_longest() {
            10..=15
        } else {
            random.pick(&[10..=21, 19..=45, 30..=90, 10..=1000])
        };
        text += &line([row - 1, column - 1, random.within(band)]);
    }
    text
}
