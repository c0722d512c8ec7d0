//! With hardly more camps than people, the walks are long and closed cells get in their way.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    let size = random.size(2, [5, 8, 15]);
    let count = random.size(1, [6, 14, 30]).min(size * size / 3);
    let mut places = random.shuffled(cells(size, size));
    // Camps at the top and stores at the bottom make the longest walks.
    if random.is_longest() || random.percent(30) {
        places.sort_by_cached_key(|&(row, _)| row + random.within(0..=size));
    }
    let stores = places.split_off(places.len() - count as usize);
    let camps = if random.percent(70) { count } else { random.within(count..=places.len() as i32) };
    let mut town = random.grid(size, size, 0, 0..=0);
    town.extend(places[..camps as usize].iter().map(|&cell| (cell, 1)));
    line([size, count]) + &grid_lines(&town) + &cell_lines(&random.shuffled(stores))
}
