//! The rails grow backwards from the loading places, so they join often. Bags that are due close
//! together queue at those joins.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [3, 5, 8]);
    let mut grid = filled(size, size, 0);
    let places = random.pick(&[1, 1, 2]);
    random.place(&mut grid, places, 9..=9);
    let mut rails = Vec::new();
    let wanted = random.size(1, [8, 20, size * size]);
    for _ in 0..50 * wanted {
        let (cell, rail) =
            ((random.within(1..=size), random.within(1..=size)), random.within(1..=4));
        let leads_on = grid.get(&validator::after(cell, rail)) > Some(&0);
        if grid[&cell] == 0 && leads_on && rails.len() < wanted as usize {
            grid.insert(cell, rail);
            rails.push(cell);
        }
    }
    let latest = if random.scale == Scale::Largest { 100 } else { random.pick(&[1, 3, 6]) };
    let mut entries = random.shuffled(cells(latest, rails.len() as i32));
    entries.truncate(random.size(1, [8, 20, 30]) as usize);
    let heaviest = random.pick(&[2, 5, 100]);
    let mut text = line([size]) + &grid_lines(&grid) + &line([entries.len() as i32]);
    for (turn, rail) in entries {
        let (row, column) = rails[rail as usize - 1];
        text += &line([turn, row, column, random.within(1..=heaviest)]);
    }
    text
}
