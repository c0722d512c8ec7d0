#[path = "../helper.rs"]
pub mod helper;

use helper::*;

fn main() {
    validate(check)
}

pub fn check(input: &mut Reader) -> Check {
    let [size, count, _] = input.line([("n", 3..=20), ("m", 1..=5), ("k", 1..=1000)])?;
    let grid = input.grid(size, size, 0..=4)?;
    let heads = holding(&grid, 1);
    require(heads.len() == count as usize, "the number of heads is not m")?;
    let mut on_tracks = 0;
    for head in heads {
        let track = track_from(&grid, head).ok_or("a track is no simple loop")?;
        let mut kinds = Vec::from_iter(track.iter().map(|cell| grid[cell]));
        let tails = kinds.iter().filter(|&&kind| kind == 3).count();
        let is_a_team = kinds[1] == 2 && tails == 1 && kinds.windows(2).all(|two| two[0] <= two[1]);
        require(is_a_team, "a team is not a head, one or more others and a tail")?;
        on_tracks += std::mem::take(&mut kinds).len();
    }
    require(on_tracks + holding(&grid, 0).len() == grid.len(), "a track has no team")
}

/// There is none unless each of its cells has exactly two neighbours on it. A 2 comes second.
pub fn track_from(grid: &Grid, start: Cell) -> Option<Vec<Cell>> {
    let mut track = vec![start];
    loop {
        let mut next = neighbours(track[track.len() - 1]).to_vec();
        next.retain(|cell| grid.get(cell).is_some_and(|&kind| kind != 0));
        if next.len() != 2 {
            return None;
        }
        match next.into_iter().filter(|cell| !track.contains(cell)).min_by_key(|cell| grid[cell]) {
            Some(cell) => track.push(cell),
            None => return Some(track),
        }
    }
}
