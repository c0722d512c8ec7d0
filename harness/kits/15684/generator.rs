//! Few rungs on many levels can often be mended. The longest input is a nearly empty ladder that
//! needs four rungs, so that a search tries every three in vain.

#[allow(dead_code)]
#[path = "validator.rs"]
mod validator;

use validator::helper::*;

fn main() {
    generate(draw, validator::check)
}

fn draw(random: &mut Random) -> String {
    if random.is_longest() {
        return line([10, 4, 30]) + &cell_lines(&[(1, 1), (1, 3), (1, 5), (1, 7)]);
    }
    let (posts, levels) = (random.size(2, [5, 6, 10]), random.size(1, [5, 8, 30]));
    let wanted = random.size(0, [5, 10, 270]);
    let mut rungs: Vec<Cell> = Vec::new();
    for (level, post) in random.shuffled(cells(levels, posts - 1)) {
        let touches = rungs.contains(&(level, post - 1)) || rungs.contains(&(level, post + 1));
        if !touches && rungs.len() < wanted as usize {
            rungs.push((level, post));
        }
    }
    line([posts, rungs.len() as i32, levels]) + &cell_lines(&rungs)
}
